import HTML
import KeepFitCore
import Services

func closuresCard(_ facility: Facility, today: LocalDate) -> HTML {
  let rows: [HTML] = facility.closures.map { closure in
    let days = closure.wording(seenFrom: today)
    let edit = Form(FacilityEndpoints.replaceClosure, closure.id, then: .refresh(saying: "Saved"))
      .asking(closureFields(closure), button: "Save closure", look: "")
    let delete = Form(
      FacilityEndpoints.deleteClosure, closure.id, then: .refresh(saying: "Deleted")
    )
    .confirming("Delete this closure?", "The weekly hours then hold on \(days).", button: "Delete")
    .button(icon(.trash), look: "square quiet", label: "Delete the closure on \(days)")
    return """
      <li class="row editable" data-key="\(closure.id)">
        <details class="grow">
          <summary class="grow">
            <strong>\(days)\(icon(.edit))</strong><span class="muted">\(closure.reason)</span>
          </summary>
          \(edit)
        </details>
        \(delete)
      </li>
      """
  }
  let add = Form(FacilityEndpoints.addClosure, facility.id, then: .refresh(saying: "Added"))
    .asking(closureFields(nil), button: "Add closure", look: "")
  return """
    <section class="card" aria-label="Closures">
      <h2>Closures</h2>
      \(rows.isEmpty ? #"<p class="muted">None is planned. Add holidays and repairs here.</p>"# as HTML : #"<ul class="list">\#(rows)</ul>"#)
      <details><summary>Plan a closure</summary>\(add)</details>
    </section>
    """
}

private func closureFields(_ closure: Facility.Closure?) -> HTML {
  func field(_ name: String, _ label: String, hint: String? = nil) -> Field {
    Field(name, label, hint: hint, clears: true, scope: "closure-\(closure?.id.rawValue ?? "new")")
  }
  return """
    <div class="fields">
      \(field("firstDay", "First day").text(closure?.firstDay, attributes: #"type="date" required"#))
      \(field("startTime", "From", hint: "Empty for all day.").text(closure?.startTime, attributes: #"type="time""#))
    </div>
    <div class="fields">
      \(field("lastDay", "Last day", hint: "Empty for one day.").text(closure?.lastDay, attributes: #"type="date""#))
      \(field("endTime", "Until").text(closure?.endTime, attributes: #"type="time""#))
    </div>
    \(field("reason", "Reason", hint: "Shown to members, and on the public board.").text(closure?.reason))
    <p class="hint">A closure cancels no class. The staff’s timetable marks those that fall in it.</p>
    """
}

func doorCard(_ facility: Facility, _ policy: Policy) -> HTML {
  let advice = "Copy it into the door counter now: it is not shown again."
  let make = Form(
    FacilityEndpoints.replaceDoorToken, facility.id,
    then: .reveal("token", title: "Door token", advice: advice))
  let consequence = "Door counters that use the present one stop counting."
  let replace = make.confirming("Replace the door token?", consequence, button: "Replace")
    .button("Replace token")
  let revoke = Form(
    FacilityEndpoints.revokeDoorToken, facility.id, then: .refresh(saying: "Revoked")
  )
  .confirming("Revoke the door token?", consequence, button: "Revoke")
  .button("Revoke token", look: "danger")
  return """
    <section class="card">
      <h2>Door counter</h2>
      <p class="muted">
        A turnstile or a sensor posts <code>{"count": 42}</code> to this address, with the door token
        as its bearer token.
      </p>
      <code class="link-text muted">\(policy.origin)\(FacilityEndpoints.reportDoor.path(facility.id))</code>
      <div class="actions">\(facility.hasDoorToken ? [replace, revoke] : [make.button("Make a door token")])</div>
    </section>
    """
}
