import HTML
import KeepFitCore
import Services

/// Seven days of a campus's classes, from today or from the day that the address names.
struct ClassWeek {
  let now: Instant
  private let classes: Page<GymClass>
  private let first: LocalDate
  private let today: LocalDate
  private let visit: Visit
  private let zoneNote: HTML?
  private var conflicts: [GymClass.ID: ClassConflict] = [:]

  init(_ services: Services, of campus: Campus, _ visit: Visit, for member: Member) async throws {
    var query: GymClass.Query = try visit.query()
    let (now, zone) = (services.clock.now, campus.timeZone)
    today = now.local(in: zone).date
    first = query.from ?? today
    (query.from, query.to, query.limit) = (first, first.adding(days: 6), 300)
    classes = try await services.classes.list(campus.id, query, as: member.viewer)
    let isAway = zone.offset(at: now) != member.settings.timeZone.offset(at: now)
    zoneNote = isAway ? #"<p class="muted">Times are the campus’s (\#(zone)).</p>"# : nil
    self.now = now
    self.visit = visit
    if member.viewer.role(in: campus.id) != .member {
      conflicts = try await services.classes.conflicts(
        of: classes.items, in: campus.id, as: member.viewer)
    }
  }

  /// The classes under their days, or else `empty`. Days before today hide nothing.
  func days(hidingEnded: Bool = false, empty: HTML, action: (GymClass) -> HTML?) -> HTML {
    let shown = classes.items.filter { !hidingEnded || first < today || $0.endsAt > now }
    let byDay = Dictionary(grouping: shown, by: \.date).sorted { $0.key < $1.key }
    let days: [HTML] = byDay.map { date, classes in
      let rows = classes.map {
        classRow($0, conflict: conflicts[$0.id], action: action($0), at: now)
      }
      return """
        <section class="stack" data-key="\(date)">
          <h2 class="section-head">\(date.heading(seenFrom: today))</h2>
          <ul class="card list">\(rows)</ul>
        </section>
        """
    }
    return """
      <nav class="spread class-week" aria-label="Weeks">
        \(step(-7, .back, "Week before"))
        <strong>\(first.short(seenFrom: today).sentence) to \(first.adding(days: 6).short(seenFrom: today))</strong>
        \(step(7, .forward, "Week after"))
      </nav>
      \(zoneNote)
      \(days.isEmpty ? [empty] : days)
      \(older(classes.next, from: visit, label: "Later"))
      \(live(.classes))
      """
  }

  private func step(_ days: Int, _ symbol: Icon, _ label: String) -> HTML {
    let date = first.adding(days: days)
    let path = date == today ? visit.request.path : "\(visit.request.path)?from=\(date)"
    return #"<a class="button square" href="\#(path)" aria-label="\#(label)">\#(icon(symbol))</a>"#
  }
}
