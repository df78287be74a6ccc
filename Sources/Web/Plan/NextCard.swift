import HTML
import KeepFitCore
import Services

/// The next workout. On a day that asks for none it says when, and can still be started.
func nextCard(
  _ routine: Routine, _ outlook: Plans.Outlook, hint: HTML?, from mentor: User?, for member: Member
) -> HTML {
  let (agenda, session) = (outlook.today.agenda, outlook.today.session)
  let size =
    routine.circuit?.rounds.rawValue.counting("round")
    ?? routine.exercises.count.counting("exercise")
  let length = routine.estimatedSeconds(resting: member.settings.restSeconds).asEstimate
  let source =
    if let session, let programme = outlook.programme {
      "\(programme.title) · \(session.wording(in: programme))"
    } else if let mentor {
      "From your mentor, \(mentor.name)"
    } else if routine.revision == 0 {
      "A starter routine for you"
    } else {
      "Next in your plan"
    }
  let (details, start) =
    session == nil
    ? ("/train#/routines/\(routine.id)", "/train#/start/\(routine.id)") : ("/plan", "/train#/next")
  return """
    <section class="card plan" aria-label="Next up">
      \(dayOff(agenda))
      <div>
        <p class="eyebrow">\(source)</p>
        <h2>
          <a href="\(details)">\(routine.title)</a>
          · \(size) · \(length)
        </h2>
      </div>
      <p class="muted">\(preview(of: routine, outlook))</p>
      \(agenda.status == .due ? hint : nil)
      <a class="button wide\(if: agenda.status == .due, " primary")" href="\(start)">\(icon(.start)) Start workout</a>
    </section>
    """
}

private func dayOff(_ agenda: Agenda) -> HTML? {
  guard agenda.status != .due else { return nil }
  let day = agenda.nextDate.weekday.rawValue.sentence
  let when =
    switch agenda.nextDate.dayNumber - agenda.date.dayNumber {
    case 1: "tomorrow"
    case 7: "next \(day)"
    default: "on \(day)"
    }
  let isDone = agenda.status == .done
  return """
    <p class="day-off \(agenda.status.rawValue)-today">
      \(icon(isDone ? .dayDone : .restDay))
      <span>
        <strong>\(isDone ? "Done for today" : "Rest day").</strong>
        \(if: !agenda.trainingDays.isEmpty, "You train again \(when).")
      </span>
    </p>
    """
}

/// A programme's main lift, or a load that goes up, or else the exercises.
private func preview(of routine: Routine, _ outlook: Plans.Outlook) -> HTML {
  let main = routine.exercises.first { $0.sets.contains { $0.percent != nil && $0.weight != nil } }
  if let main, let exercise = outlook.exercises[main.exerciseId] {
    return "\(exerciseLink(exercise)): <strong>\(main.sets.wording)</strong>"
  }
  if let suggestion = outlook.suggestions.first(where: \.advances),
    let exercise = outlook.exercises[suggestion.exerciseId]
  {
    let verb = exercise.kind == .assisted ? "drops to" : "goes up to"
    return
      "\(exerciseLink(exercise)) \(verb) <strong>\(suggestion.weight)</strong>. \(suggestion.reason)"
  }
  let names = routine.exercises.compactMap { outlook.exercises[$0.exerciseId] }.map(exerciseLink)
  return "\(Array(names.map { [$0] }.joined(separator: [", "])))"
}
