import HTML
import KeepFitCore
import Services

func newFacilityScreen(in campus: Campus, _ services: Services, for member: Member) -> Screen {
  let finder = placeIdFinder(services, in: campus.id, for: member)
  let form = Form(FacilityEndpoints.create, campus.id, then: .go(to: "/facilities/{id}"))
    .asking(facilityFields(nil, in: campus.timeZone, finder: finder), button: "Add facility")
  return Screen(
    "New facility", tab: .campus, isNarrow: true,
    """
    \(heading("New facility", backTo: "/campuses/\(campus.id)/facilities", "Facilities"))
    <div class="long-form">\(form)</div>
    """)
}

func editFacilityScreen(_ facility: Facility, _ services: Services, for member: Member) -> Screen {
  let list = "/campuses/\(facility.campusId)/facilities"
  let finder = placeIdFinder(services, in: facility.campusId, for: member)
  let form = Form(FacilityEndpoints.replace, facility.id, then: .refresh(saying: "Saved"))
    .asking(facilityFields(facility, in: facility.timeZone, finder: finder), button: "Save")
  let deletion = Form(FacilityEndpoints.delete, facility.id, then: .go(to: list))
    .confirming(
      "Delete \(facility.name)?", "Its past counts go with it, and its posters stop working.",
      button: "Delete"
    ).button("Delete facility", look: "danger wide")
  return Screen(
    "Edit \(facility.name)", tab: .campus,
    """
    \(heading(facility.name.rawValue, backTo: list, "Facilities"))
    <div class="columns">
      <div class="long-form">\(form)</div>
      <div class="stack">
        \(closuresCard(facility, today: services.clock.today(in: facility.timeZone)))
        \(doorCard(facility, services.policy))
        \(deletion)
      </div>
    </div>
    """)
}

private func facilityFields(_ facility: Facility?, in zone: TimeZoneID, finder: HTML?) -> HTML {
  let equipment = Field("equipment", "Equipment", hint: "Such as “4 squat racks”, one a line.")
  let expiry = Field(
    "checkInMinutes", "A check-in lasts (minutes)", hint: "For those who forget to check out.")
  let gym = Field("isGym", "Suggest its quiet times for workouts")
  let board = Field(
    "isOnBoard", "Show it on the public board",
    hint: "Anyone with the board’s link then sees its name, whether it is open, and its count.")
  return """
    <section class="card form">
      \(Field("name", "Name").text(facility?.name, attributes: "required"))
      \(Field("capacity", "Capacity", hint: "How many people make it full.").whole(facility?.capacity))
      \(equipment.lines(facility?.equipment, attributes: #"rows="3""#))
    </section>
    \(hoursFields(facility, in: zone))
    <section class="card form">
      <h2>Where it is</h2>
      <p class="hint">An address gives members directions. A position also puts it on the map.</p>
      \(Field("address", "Address").text(facility?.address))
      \(Field("postalCode", "Postal code").text(facility?.postalCode))
      <div class="fields">
        \(Field("latitude", "Latitude").degrees(facility?.latitude?.rawValue))
        \(Field("longitude", "Longitude").degrees(facility?.longitude?.rawValue))
      </div>
      \(Field("googlePlaceId", "Google place id").text(facility?.googlePlaceId))
      \(finder)
    </section>
    <section class="card form">
      <h2>Counting</h2>
      \(expiry.whole(facility?.checkInMinutes ?? Facility.usualCheckInMinutes))
      \(gym.toggle(facility?.isGym ?? true))
      \(board.toggle(facility?.isOnBoard ?? false))
    </section>
    """
}

private func hoursFields(_ facility: Facility?, in zone: TimeZoneID) -> HTML {
  let days: [HTML] = Weekday.allCases.enumerated().map { position, weekday in
    let times = facility.map { $0.hours.first { $0.weekday == weekday }?.times.rawValue ?? "" }
    let field = Field("hours-\(position)-times", weekday.rawValue.sentence)
    return """
      \(Field.hidden("hours-\(position)-weekday", weekday.rawValue))
      \(field.text(times ?? "06:00-22:00", attributes: #"placeholder="Closed" autocomplete="off""#))
      """
  }
  return """
    <section class="card hours-fields">
      <h2>Opening hours</h2>
      <p class="hint">
        Write 6-22, or 7-12, 16-1:30 for a break and a late night. Leave a day empty to close it,
        or every day if the place never closes. The time zone is \(zone).
      </p>
      \(days)
      <button type="button" class="button" data-script="same-hours">Use Monday’s hours until Friday</button>
    </section>
    """
}

extension Field {
  /// With every digit, and on a keyboard that has a minus sign.
  fileprivate func degrees(_ degrees: Double?) -> HTML {
    labelled(
      .signed, #"<input \#(control) value="\#(degrees?.decimal(places: 7))" autocomplete="off">"#)
  }
}
