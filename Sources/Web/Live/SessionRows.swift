import HTML
import KeepFitCore
import Services

/// The few sessions that are under way, or start within some hours.
func sessionsOn(_ services: Services, withinHours hours: Int, for member: Member) async throws
  -> HTML?
{
  guard member.uses(.live) else { return nil }
  let latest = services.clock.now.adding(seconds: hours * 3_600)
  let sessions = try await services.liveSessions.list(.init(limit: 3), as: member.viewer).items
  return sessionList(
    sessions.filter { $0.state != .scheduled || $0.startsAt <= latest }, for: member)
}

/// A class's session or, for staff, the way to give it one.
func sessionOffer(_ services: Services, of gymClass: GymClass, for member: Member) async throws
  -> HTML?
{
  guard member.uses(.live), member.viewer.campus == gymClass.campusId else { return nil }
  var query = LiveSession.Query()
  query.classId = gymClass.id
  let sessions = try await services.liveSessions.list(query, as: member.viewer).items
  let mayStream =
    member.viewer.role(in: gymClass.campusId) != .member && !gymClass.isCancelled
    && services.clock.now < gymClass.endsAt
  let stream = linkRow(
    .onAir, "Stream this class", detail: "For members who cannot come",
    to: "/live/new?classId=\(gymClass.id)")
  return sessionList(sessions, for: member)
    ?? (mayStream ? #"<ul class="card list">\#(stream)</ul>"# : nil)
}

func sessionList(_ sessions: [LiveSession], for member: Member) -> HTML? {
  guard !sessions.isEmpty else { return nil }
  let rows: [HTML] = sessions.map { session in
    let join: HTML =
      #"<a class="button" href="\#(session.id.page)#join" aria-label="Join \#(session.title)">Join</a>"#
    let mayJoin = session.state == .live && session.host.id != member.viewer.id
    return """
      <li class="row" data-key="\(session.id)">
        \(avatar(session.host))
        <a class="grow" href="\(session.id.page)">
          <strong>\(session.title)</strong>
          <span class="muted">\(session.standing(for: member)) · \(session.host.name)</span>
        </a>
        \(if: mayJoin, join)
      </li>
      """
  }
  return #"<ul class="card list" aria-label="Live workouts" data-key="live">\#(rows)</ul>"#
}

extension LiveSession {
  /// Such as `Live now · 14 watching` or `Live on Friday 12 March, 18:00`.
  func standing(for member: Member) -> String {
    switch state {
    case .scheduled:
      let start = startsAt.local(in: member.settings.timeZone)
      let day =
        start.date == member.today ? "today" : "on \(start.date.long(seenFrom: member.today))"
      return "Live \(day), \(start.clock)"
    case .live: return viewers > 0 ? "Live now · \(viewers.grouped) watching" : "Live now"
    case .interrupted, .ended: return label
    }
  }

  var badge: HTML {
    #"<span class="badge\#(if: state == .live, " on-air")">\#(label)</span>"#
  }

  private var label: String {
    switch state {
    case .scheduled: "Upcoming"
    case .live: "Live"
    case .interrupted: "Paused"
    case .ended: isCancelled ? "Cancelled" : "Ended"
    }
  }
}
