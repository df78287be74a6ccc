import HTML
import KeepFitCore

/// A mentee's plan, the routines that their mentor has given them, and the way to give another.
struct MenteePlanView {
  let mentee: User.ID
  /// Nothing, unless they share their workouts.
  let plan: Mentee.Plan?
  let assignments: [Assignment]
  /// The mentor's own.
  let routines: [Routine]
  let member: Member

  var content: HTML {
    let given: HTML = """
      <section class="card" data-key="given">
        <h2>From you</h2>
        <ul class="list" aria-label="From you">\(assignments.map(row))</ul>
      </section>
      """
    return """
      <div class="columns">
        <div class="stack">
          <section class="card" aria-label="Their plan"><h2>Their plan</h2>\(outline)</section>
          \(if: !assignments.isEmpty, given)
        </div>
        \(form)
      </div>
      """
  }

  private var outline: HTML {
    guard let plan else { return #"<p class="muted">They do not share their plan with you.</p>"# }
    let days = plan.trainingDays.isEmpty ? "any day" : plan.trainingDays.inWords
    if let programme = plan.programme {
      return "<p>They follow the programme <strong>\(programme)</strong>, on \(days).</p>"
    }
    guard !plan.days.isEmpty else {
      let turns = plan.rotation.map(\.rawValue).joined(separator: ", ")
      return "<p>In rotation, on \(days): <strong>\(turns)</strong></p>"
    }
    let rows: [HTML] = plan.days.map {
      #"<li class="row"><span class="grow"><span class="muted">\#($0.weekday.rawValue.sentence)</span><strong>\#($0.title)</strong></span></li>"#
    }
    return #"<ul class="list">\#(rows)</ul>"#
  }

  private func row(_ assignment: Assignment) -> HTML {
    let update = Form(MenteeEndpoints.assign, mentee, then: .refresh(saying: "Sent")).wrapping(
      """
      \(Field.hidden("routineId", assignment.sourceId.rawValue))
      <button class="button">Send newer version</button>
      """)
    let remove = Form(MenteeEndpoints.unassign, assignment.id, then: .refresh(saying: "Taken off"))
      .confirming(
        "Take \(assignment.title) off their plan?",
        "Its days go back to what they held before. They keep the routine.", button: "Take it off"
      )
      .button("Take off plan", label: "Take off plan: \(assignment.title)")
    return """
      <li class="row assignment" data-key="\(assignment.id)">
        <span class="grow">
          <strong>\(assignment.title)</strong>
          <span class="muted">\(assignment.placeInPlan)</span>
        </span>
        <div class="actions">\(if: assignment.isOutdated, update)\(if: !assignment.days.isEmpty, remove)</div>
      </li>
      """
  }

  private var form: HTML {
    guard !routines.isEmpty else {
      return emptyState(
        .plan, "No routine to give", "Make a routine of your own, and then give them a copy.",
        action: #"<a class="button primary" href="/train">Go to Train</a>"#)
    }
    let days: [HTML] = member.weekdays.map { day in
      let held = plan?.days.first { $0.weekday == day }
      return """
        <label class="switch">
          <span class="grow">
            \(day.rawValue.sentence)
            \(held.map { #"<span class="muted">Replaces \#($0.title)</span>"# as HTML })
          </span>
          <input type="checkbox" role="switch" value="\(day.rawValue)">
        </label>
        """
    }
    let options = routines.map { (value: $0.id.rawValue, label: $0.title.rawValue) }
    let form = Form(MenteeEndpoints.assign, mentee, then: .refresh(saying: "On their plan")).asking(
      """
      \(Field("routineId", "Routine").select(options, nil))
      <fieldset class="choices" data-list="days"><legend>Days</legend>\(days)</fieldset>
      <p class="hint">\(consequence) They keep all their own routines.</p>
      """, button: "Add to their plan")
    return #"<section class="card" data-key="assign"><h2>Give a routine</h2>\#(form)</section>"#
  }

  private var consequence: String {
    guard let plan else { return "It replaces whatever those days hold, and they are told what." }
    if let programme = plan.programme {
      return "\(programme) goes on. These days count once they stop following it."
    }
    return plan.days.isEmpty
      ? "Their plan will go by day. Their rotation fills any other training days."
      : "A day holds one routine."
  }
}
