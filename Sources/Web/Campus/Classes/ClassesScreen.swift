import HTML
import KeepFitCore
import Services

/// The timetable as a member sees it, beside their own classes.
func classesScreen(
  _ week: ClassWeek, mine: [GymClass], pause: String?, hasCalendarLink: Bool, of campus: Campus,
  for member: Member
) -> Screen {
  let isAdmin = member.viewer.role(in: campus.id) == .admin
  let none = emptyState(
    .classes, "No classes on these days", "Try the week after, or look again later.",
    action: isAdmin ? addClassLink(campus) : nil)
  let days = week.days(hidingEnded: true, empty: none) { bookingButton($0, at: week.now) }
  return Screen(
    .classes, of: campus, for: member,
    """
    <div class="columns">
      <div class="stack">
        \(pause.map { #"<p class="notice">\#($0)</p>"# as HTML })
        \(days)
      </div>
      <div class="stack">
        \(yourClasses(mine, at: week.now))
        \(calendarCard(hasLink: hasCalendarLink))
      </div>
    </div>
    """)
}

/// The timetable as staff and admins see it: each class leads to its roster.
func timetableScreen(_ week: ClassWeek, of campus: Campus, for member: Member) -> Screen {
  let isAdmin = member.viewer.role(in: campus.id) == .admin
  let none = emptyState(
    .classes, "No classes on these days",
    isAdmin
      ? "Add a class, or load a whole timetable from a spreadsheet." : "An admin can add them.")
  let days = week.days(empty: none, action: bookedBadge)
  let adding: HTML = """
    <div class="actions fill">
      \(addClassLink(campus))
      <a class="button" href="/campuses/\(campus.id)/timetable">\(icon(.upload)) Load a timetable</a>
    </div>
    """
  return Screen(
    "Classes", tab: .campus,
    """
    \(manageHeading("Classes", of: campus))
    <div class="columns"><div class="stack">\(if: isAdmin, adding)\(days)</div></div>
    """)
}

func addClassLink(_ campus: Campus) -> HTML {
  #"<a class="button primary" href="/campuses/\#(campus.id)/classes/new">\#(icon(.add)) Add a class</a>"#
}

private func calendarCard(hasLink: Bool) -> HTML {
  let make = Form(
    ClassEndpoints.makeCalendar,
    then: .reveal(
      "url", title: "Your calendar link",
      advice:
        "Subscribe to it in your calendar app. It is shown only now, and whoever has it can see your classes."
    ))
  let replace = make.confirming(
    "Replace the link?", "Calendars that use the old one stop updating.", button: "Replace")
  let drop = Form(ClassEndpoints.dropCalendar, then: .refresh(saying: "The link is off"))
    .confirming("Turn off the link?", "Calendars that use it stop updating.", button: "Turn off")
  let buttons: HTML =
    hasLink
    ? "\(replace.button("Replace link"))\(drop.button("Turn off", look: "danger"))"
    : make.button("Get a link")
  return """
    <section class="card" aria-label="Calendar" data-key="calendar">
      <h2>In your calendar</h2>
      <p class="muted">A private link keeps your classes up to date in Apple, Google or Outlook calendars.</p>
      <div class="actions">\(buttons)</div>
    </section>
    """
}
