import HTML
import KeepFitCore
import Services

/// The programme being followed: where the member is, what is coming, and what they can change.
func runCard(_ progress: ProgrammeProgress, _ overview: Plans.Overview, for member: Member) -> HTML
{
  let programme = progress.programme
  let days: [HTML] = overview.coming.map { session in
    """
    <div>
      <p class="eyebrow">\(session.wording(in: programme))</p>
      <h3>\(session.title)</h3>
      \(targetList(session.exercises, overview.exercises))
    </div>
    """
  }
  let reset = Form(PlanEndpoints.reset, then: .refresh(saying: "Back at the first day"))
    .confirming(
      "Reset this programme?",
      "You go back to the first day, with the training maxes you have now.",
      button: "Reset")
  let stop = Form(PlanEndpoints.stop, then: .refresh(saying: "Programme stopped"))
    .confirming(
      "Stop this programme?",
      "Your workouts stay in your log. Your place and training maxes are forgotten.", button: "Stop"
    )
  return """
    <section class="card" aria-label="Your programme">
      <h2><a class="plain" href="/programmes/\(programme.id)">\(programme.title)</a></h2>
      \(cycleBar(progress))
      \(days.first)
      <a class="button primary wide" href="/train#/next">\(icon(.start)) Start workout</a>
      \(skipButtons(progress))
    </section>
    <section class="card" aria-label="Coming up">
      <h2>Coming up</h2>
      <div class="list coming">\(Array(days.dropFirst()))</div>
    </section>
    \(if: !programme.liftIds.isEmpty, maxesCard(progress, overview.exercises, for: member))
    <div class="actions">
      \(reset.button("Reset programme"))
      \(stop.button("Stop programme", look: "danger"))
    </div>
    """
}

/// A mark for each day of the cycle, grouped by week. The text beside it says the same.
private func cycleBar(_ progress: ProgrammeProgress) -> HTML {
  let here = (progress.position.week, progress.position.day)
  let weeks: [HTML] = progress.programme.weeks.enumerated().map { number, week in
    let marks: [HTML] = week.days.indices.map { day in
      #"<i class="\#((number, day) < here ? "behind" : (number, day) == here ? "here" : "")"></i>"#
    }
    return "<span>\(marks)</span>"
  }
  return #"<div class="cycle" aria-hidden="true">\#(weeks)</div>"#
}

/// Each button names the step to go to, so that a second tap cannot skip a second day.
private func skipButtons(_ progress: ProgrammeProgress) -> HTML {
  func button(_ label: HTML, to step: Int, saying message: String) -> HTML {
    Form(PlanEndpoints.skip, progress.run.id, then: .refresh(saying: message)).wrapping(
      """
      \(Field.hidden("to", String(step), as: .number))
      <button class="button wide">\(label)</button>
      """)
  }
  let (step, hasSkipped) = (progress.nextStep, progress.run.skippedTo > progress.loggedTo)
  return """
    <div class="skips">
      \(button("\(icon(.skipDay)) Skip this day", to: step + 1, saying: "Day skipped"))
      \(if: hasSkipped, button("Undo skip", to: step - 1, saying: "Skip undone"))
    </div>
    """
}

private func maxesCard(
  _ progress: ProgrammeProgress, _ exercises: [Exercise.ID: Exercise], for member: Member
) -> HTML {
  let (programme, lifts) = (progress.programme, progress.lifts(inCycle: progress.position.cycle))
  func lift(_ id: Exercise.ID) -> ProgrammeRun.Lift? { lifts.first { $0.exerciseId == id } }
  let rows: [HTML] = programme.liftIds.map { id in
    let gain: HTML? = lift(id)?.increment.map { #"<span class="muted">+\#($0) a cycle</span>"# }
    return """
      <li class="row">
        <span class="grow">\(exercises[id]?.name)\(gain)</span>
        <strong>\(lift(id)?.trainingMax.description ?? "Not set")</strong>
      </li>
      """
  }
  let fields = liftFields(of: programme, exercises, for: member) {
    (lift($0)?.trainingMax, lift($0)?.increment)
  }
  let form = Form(PlanEndpoints.setMaxes, then: .refresh(saying: "Training maxes saved"))
  return """
    <section class="card" aria-label="Training maxes">
      <h2>Training maxes</h2>
      <ul class="list">\(rows)</ul>
      <details class="fold">
        <summary>Change training maxes</summary>
        \(form.asking("\(fields)", button: "Save training maxes"))
      </details>
    </section>
    """
}
