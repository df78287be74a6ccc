import HTML
import KeepFitCore
import Services

/// Today's classes on the Campus tab or, once there are no more, the next few.
func classesToday(_ services: Services, of campus: Campus, for member: Member) async throws -> HTML
{
  let query = GymClass.Query(to: services.clock.today(in: campus.timeZone), limit: 12)
  var classes = try await services.classes.list(campus.id, query, as: member.viewer).items
  let isLater = classes.isEmpty
  if isLater {
    classes = try await services.classes.list(campus.id, .init(limit: 3), as: member.viewer).items
  }
  let rows = bookableRows(classes, showingDay: isLater, at: services.clock.now)
  let none = emptyState(
    .classes, "No classes are planned", "Once an admin adds some, members book them here.",
    action: member.viewer.role(in: campus.id) == .admin ? addClassLink(campus) : nil)
  return """
    <div class="spread section-head"><h2>\(isLater ? "Next classes" : "Classes today")</h2><a href="/campus/classes">Timetable</a></div>
    \(classes.isEmpty ? none : #"<ul class="card list">\#(rows)</ul>"#)
    \(live(.classes))
    """
}

/// The card on Today with the member's coming classes.
func bookedClasses(_ services: Services, for member: Member) async throws -> HTML? {
  let classes = try await services.classes.mine(GymClass.Query(limit: 3), as: member.viewer).items
  return yourClasses(
    classes, more: #"<a href="/campus/classes">Timetable</a>"#, at: services.clock.now
  )
  .map { "\($0)\(live(.classes))" }
}

func yourClasses(_ classes: [GymClass], more: HTML? = nil, at now: Instant) -> HTML? {
  guard !classes.isEmpty else { return nil }
  return """
    <section class="card your-classes" aria-label="Your classes" data-key="your-classes">
      <div class="spread section-head"><h2>Your classes</h2>\(more)</div>
      <ul class="list">\(bookableRows(classes, showingDay: true, at: now))</ul>
    </section>
    """
}

private func bookableRows(_ classes: [GymClass], showingDay: Bool = false, at now: Instant)
  -> [HTML]
{
  classes.map { classRow($0, showingDay: showingDay, action: bookingButton($0, at: now), at: now) }
}
