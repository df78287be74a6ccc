import HTML
import KeepFitCore

/// The front desk's counter, and who is checked in.
func deskScreen(
  _ facility: Facility, inside: Page<Facility.CheckIn>, at now: Instant, _ visit: Visit
)
  -> Screen
{
  let rows = inside.items.map { checkInRow($0, in: facility.timeZone) }
  let nobody = emptyState(
    .scanCode, "Nobody is checked in", "Members check in from the Campus tab, or with the poster.",
    action: #"<a class="button" href="/facilities/\#(facility.id)/poster">Print the poster</a>"#)
  let correction = Form(FacilityEndpoints.correct, facility.id, then: .refresh(saying: "Count set"))
    .asking(
      Field("count", "People inside", hint: "Takes the place of the count, whatever its source.")
        .whole(), button: "Set the count", look: "")
  return Screen(
    "Front desk", tab: .campus,
    """
    \(heading("Front desk", backTo: "/campuses/\(facility.campusId)/facilities", "Facilities"))
    \(keepingCountsFresh())
    <div class="columns">
      <div class="stack">
        <section class="card facility">
          \(occupancyHead("\(facility.name)", facility.occupancy, at: now, in: facility.timeZone))
          \(if: facility.occupancy.state != .closed, deskCounter(facility))
        </section>
        \(if: facility.occupancy.state != .closed, #"<div class="card">\#(correction)</div>"#)
      </div>
      <section class="stack">
        <h2 class="section-head">Checked in</h2>
        \(rows.isEmpty ? nobody : #"<ul class="card list">\#(rows)</ul>"#)
        \(older(inside.next, from: visit, label: "Earlier"))
      </section>
    </div>
    \(live(.facilities))
    """)
}

private func deskCounter(_ facility: Facility) -> HTML {
  """
  <div class="desk-counter" data-script="desk-counter" data-facility="\(facility.id)">
    <p>
      <output aria-label="The count">\(facility.occupancy.count?.description ?? "–")</output>
      <span class="muted">of \(facility.capacity.rawValue.grouped)</span>
    </p>
    <button class="button" value="-1">\(icon(.oneFewer)) One out</button>
    <button class="button primary" value="1">\(icon(.add)) One in</button>
  </div>
  """
}

private func checkInRow(_ checkIn: Facility.CheckIn, in zone: TimeZoneID) -> HTML {
  let user = checkIn.user
  let end = Form(FacilityEndpoints.endCheckIn, user.id, then: .refresh(saying: "Checked out"))
    .confirming("Check out \(user.name)?", "They can check in again.", button: "Check out")
    .button("Check out", label: "Check out \(user.name)")
  return """
    <li class="row" data-key="\(user.id)">
      <span class="grow">
        <strong>\(user.name)</strong>
        <span class="muted">Since \(checkIn.since.local(in: zone).clock) · @\(user.username)</span>
      </span>
      \(end)
    </li>
    """
}
