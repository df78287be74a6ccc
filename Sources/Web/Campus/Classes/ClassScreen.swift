import HTML
import KeepFitCore
import Services

/// One class, with its roster for staff.
func classScreen(
  _ gymClass: GymClass, otherDays: [GymClass], roster: HTML?, conflict: HTML?, session: HTML?,
  for member: Member,
  at now: Instant
) -> Screen {
  let (zone, isOwnCampus) = (gymClass.timeZone, member.viewer.campus == gymClass.campusId)
  let isAdmin = member.viewer.role(in: gymClass.campusId) == .admin
  let (start, end) = (gymClass.startsAt.local(in: zone), gymClass.endsAt.local(in: zone))
  let list = roster == nil ? "/campus/classes" : "/campuses/\(gymClass.campusId)/classes"
  let edit: HTML = #"<a class="button" href="/classes/\#(gymClass.id)/edit">Edit</a>"#
  let weekly = gymClass.series.map { series in
    let end = series.repeatsUntil.map { " until \($0.short(seenFrom: member.today))" }
    return " · Weekly\(end ?? "")"
  }
  let isAway = zone.offset(at: now) != member.settings.timeZone.offset(at: now)
  let place: HTML? = gymClass.facilityId.map {
    #"<a href="/facilities/\#($0)">\#(gymClass.facilityName)</a>"#
  }
  let another: HTML =
    #"<a class="button" href="\#(list)/new?like=\#(gymClass.id)">Add another like it</a>"#
  let facts: [HTML?] = [
    gymClass.instructor.rawValue.isEmpty ? nil : stat("Instructor", "\(gymClass.instructor)"),
    place.map { stat("Where", $0) },
    stat("Booked", "\(gymClass.booked) of \(gymClass.capacity)"),
    gymClass.waiting > 0 ? stat("Waiting", "\(gymClass.waiting)") : nil,
  ]
  return Screen(
    gymClass.title.rawValue, tab: .campus,
    """
    \(heading(gymClass.title.rawValue, backTo: list, "Classes", action: isAdmin ? edit : nil))
    <div class="columns">
      <div class="stack">
        \(conflict)
        <section class="card class-facts" aria-label="The class">
          <div>
            <h2>\(start.date.long(seenFrom: member.today))</h2>
            <p class="muted">\(start.clock)–\(end.clock)\(if: isAway, " (\(zone))")\(weekly)</p>
            \(if: !otherDays.isEmpty, #"<p class="muted">Also on \#(weekdayLinks(otherDays))</p>"#)
          </div>
          \(if: !gymClass.about.rawValue.isEmpty, "<p>\(gymClass.about)</p>")
          <dl class="stats">\(facts.compactMap(\.self))</dl>
          \(standing(in: gymClass, at: now))
          \(isOwnCampus ? bookingButton(gymClass, isWide: true, at: now) : nil)
          \(deadline(of: gymClass, at: now).map { #"<p class="hint">\#($0)</p>"# as HTML })
        </section>
        \(session)
      </div>
      <div class="stack">\(roster)\(if: isAdmin, another)</div>
    </div>
    \(live(.classes, .live))
    """)
}

private func weekdayLinks(_ classes: [GymClass]) -> [HTML] {
  classes.enumerated().map { position, gymClass in
    #"\#(if: position > 0, ", ")<a href="/classes/\#(gymClass.id)">\#(gymClass.date.weekday.rawValue.sentence)</a>"#
  }
}

private func standing(in gymClass: GymClass, at now: Instant) -> HTML {
  if gymClass.isCancelled {
    return #"<p class="notice" role="status">This class is cancelled. \#(gymClass.reason)</p>"#
  }
  if gymClass.myStatus == .booked, now < gymClass.endsAt {
    return #"<p class="good" role="status"><strong>\#(icon(.dayDone)) You are booked</strong></p>"#
  }
  return #"<p role="status"><strong>\#(gymClass.availability(at: now))</strong></p>"#
}

/// The next limit in time that matters to the member.
private func deadline(of gymClass: GymClass, at now: Instant) -> String? {
  guard !gymClass.isCancelled, now < gymClass.startsAt else { return nil }
  func until(_ time: Instant) -> String {
    time == gymClass.startsAt
      ? "until it starts" : "until \(time.inWords(in: gymClass.timeZone, seenFrom: now))"
  }

  let mayCancel = now < gymClass.cancellingClosesAt
  switch gymClass.myStatus {
  case .waitlisted: return "If a place comes free, you are booked and told."
  case .booked where mayCancel: return "You can cancel \(until(gymClass.cancellingClosesAt))."
  case .booked: return "It is too late to cancel here. If you cannot come, tell the staff."
  case nil where now >= gymClass.bookingClosesAt:
    return "If there is room, the staff can let you in at the door."
  case nil:
    let cancelling = mayCancel ? gymClass.cancellingClosesAt : gymClass.startsAt
    return cancelling == gymClass.bookingClosesAt
      ? "Book or cancel \(until(cancelling))."
      : "Book \(until(gymClass.bookingClosesAt)). Cancel \(until(cancelling))."
  }
}
