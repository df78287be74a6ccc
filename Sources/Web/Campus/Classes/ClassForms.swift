import HTML
import KeepFitCore

typealias Venues = [(id: Facility.ID, name: Title)]

func newClassScreen(
  in campus: Campus, like model: GymClass?, venues: Venues, today: LocalDate, for member: Member
) -> Screen {
  let days = Field(
    "repeatsOn", "Repeat every week on",
    hint: "It repeats from the date above. With no day chosen, it is held once.")
  let chosen = model.flatMap { $0.series == nil ? nil : [$0.date.weekday] } ?? []
  let repeats: HTML = "\(days.weekdays(chosen, for: member))\(lastDayField(nil))"
  let fields = classFields(
    model, on: today, zone: campus.timeZone, venues: venues, repeats: repeats)
  return Screen(
    "Add a class", tab: .campus, isNarrow: true,
    """
    \(heading("Add a class", backTo: "/campuses/\(campus.id)/classes", "Classes"))
    \(Form(ClassEndpoints.create, campus.id, then: .go(to: "/classes/{id}")).asking(fields, button: "Add the class"))
    """)
}

func editClassScreen(_ gymClass: GymClass, venues: Venues, for member: Member) -> Screen {
  let fields = classFields(
    gymClass, on: gymClass.date, zone: gymClass.timeZone, venues: venues,
    repeats: gymClass.series.map { lastDayField($0.repeatsUntil) })
  let scope: HTML? = gymClass.series.map { _ in
    #"<div class="card form">\#(scopeField("Change"))</div>"#
  }
  let back = "/classes/\(gymClass.id)"
  return Screen(
    "Edit class", tab: .campus,
    """
    \(heading("Edit class", backTo: back, "\(gymClass.title), \(gymClass.date.short(seenFrom: member.today))"))
    <div class="columns">
      \(Form(ClassEndpoints.change, gymClass.id, then: .go(to: back)).asking("\(fields)\(scope)", button: "Save"))
      <div class="stack">\(endings(of: gymClass))</div>
    </div>
    """)
}

private func classFields(
  _ model: GymClass?, on date: LocalDate, zone: TimeZoneID, venues: Venues, repeats: HTML?
)
  -> HTML
{
  let rooms =
    [(value: "", label: "None")] + venues.map { (value: $0.id.rawValue, label: $0.name.rawValue) }
  return """
    <div class="card form">
      \(Field("title", "Name").text(model?.title, attributes: #"required maxlength="200""#))
      <div class="fields">
        \(Field("instructor", "Instructor").text(model?.instructor, attributes: #"maxlength="300""#))
        \(Field("facilityId", "Facility", clears: true).select(rooms, model?.facilityId?.rawValue))
      </div>
      \(Field("about", "Description").text(model?.about, attributes: #"maxlength="300""#))
    </div>
    <div class="card form class-times">
      <div class="fields">
        \(Field("date", "Date").text(date, attributes: #"type="date" required"#))
        \(Field("time", "Start", hint: "In \(zone)").text(model?.time, attributes: #"type="time" required"#))
      </div>
      <div class="fields">
        \(Field("minutes", "Minutes").whole(model?.minutes.rawValue ?? 45))
        \(Field("capacity", "Places").whole(model?.capacity.rawValue ?? 20))
      </div>
      \(repeats)
    </div>
    <div class="card form">
      \(Field("opensDaysBefore", "Booking opens (days before)").whole(model?.opensDaysBefore.rawValue ?? 7))
      \(Field("closesMinutesBefore", "Booking closes (minutes before)").whole(model?.closesMinutesBefore.rawValue ?? 0))
      \(Field("cancelMinutesBefore", "Cancelling closes (minutes before)").whole(model?.cancelMinutesBefore.rawValue ?? 0))
    </div>
    """
}

private func lastDayField(_ day: LocalDate?) -> HTML {
  Field(
    "repeatsUntil", "Last day of the series", hint: "Leave it empty to go on without end.",
    clears: true
  )
  .text(day, attributes: #"type="date""#)
}

private func scopeField(_ verb: String) -> HTML {
  Field("scope", verb, hint: "Later ones are those on the same weekday.", scope: verb.lowercased())
    .segments(
      GymClass.Scope.thisOne, [.thisOne: "Only this one", .thisAndLater: "This and later ones"])
}

/// Cancelling, putting back and deleting.
private func endings(of gymClass: GymClass) -> HTML {
  let (page, list) = ("/classes/\(gymClass.id)", "/campuses/\(gymClass.campusId)/classes")
  let cancel = Form(ClassEndpoints.cancel, gymClass.id, then: .go(to: page))
    .confirming(
      "Cancel \(gymClass.title)?", "Everyone who is booked or waiting is told.",
      button: "Yes, cancel it"
    )
    .asking(
      """
      \(Field("reason", "Reason", hint: "Members see it.").text(attributes: #"maxlength="200""#))
      \(if: gymClass.series != nil, scopeField("Cancel"))
      """, button: "Cancel the class", look: "danger")
  let reinstate = Form(ClassEndpoints.reinstate, gymClass.id, then: .go(to: page)).button(
    "Put it back on", look: "wide")
  let delete = Form(ClassEndpoints.delete, gymClass.id, then: .go(to: list))
    .confirming(
      "Delete this class?", "Its bookings and attendance go with it, for good.", button: "Delete")
  return """
    <section class="card form" aria-label="Cancelling">
      <h2>\(gymClass.isCancelled ? "This class is cancelled" : "Call it off")</h2>
      \(gymClass.isCancelled ? reinstate : cancel)
    </section>
    \(delete.button("Delete this class", look: "wide quiet danger"))
    """
}
