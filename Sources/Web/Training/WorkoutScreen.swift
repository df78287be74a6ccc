import HTML
import KeepFitCore
import Services

func workoutScreen(_ entry: History.Entry, activity: Activity?, sharing: HTML?, for member: Member)
  -> Screen
{
  let workout = entry.workout
  let edit: HTML = #"<a class="button" href="/train#/edit/\#(workout.id)">\#(icon(.edit)) Edit</a>"#
  let reuse: HTML = """
    <a class="button primary" href="/train#/repeat/\(workout.id)">\(icon(.again)) Repeat</a>
    <a class="button" href="/train#/routine-from/\(workout.id)">\(icon(.save)) Save as routine</a>
    """
  let delete = Form(
    WorkoutEndpoints.delete, workout.id, then: .go(to: "/history?undo=\(workout.id)"))
  let exercises: [HTML] = workout.exercises.compactMap { done in
    entry.exercises[done.exerciseId].map { exerciseCard(done, $0, for: member) }
  }
  let deleteButton =
    exercises.isEmpty
    ? delete.button("\(icon(.trash)) Delete workout", look: "danger")
    : delete.button(icon(.trash), look: "danger square", label: "Delete workout")
  return Screen(
    workout.title.rawValue, tab: .me,
    """
    \(heading(workout.title.rawValue, backTo: "/history", "History", action: edit))
    <div class="columns">
      <div class="stack">
        \(overviewCard(entry, activity: activity, for: member))
        \(recordsCard(entry, for: member))
        <div class="actions fill">
          \(if: !exercises.isEmpty, reuse)
          \(deleteButton)
        </div>
        \(sharing)
      </div>
      <div class="stack">\(exercises)</div>
    </div>
    """)
}

private func overviewCard(_ entry: History.Entry, activity: Activity?, for member: Member) -> HTML {
  let workout = entry.workout
  let isElsewhere =
    workout.timeZone.offset(at: workout.startedAt)
    != member.settings.timeZone.offset(at: workout.startedAt)
  let effort: HTML? = workout.activity.map { "<p>\(activity?.name), \($0.intensity.rawValue)</p>" }
  let calories: HTML =
    entry.summary.calories == nil
    ? #"<a href="/me/weight">Add your body weight</a> to see calories."#
    : "Calories are a gross estimate from time and body weight."
  let hasWarmups = workout.exercises.contains { $0.sets.contains { $0.type == .warmup } }
  let hint: HTML = """
    <p class="hint">
      \(if: hasWarmups, "Warm-ups count towards neither volume nor records.")
      \(if: !member.settings.logOnly, calories)
    </p>
    """
  return """
    <section class="card">
      <div>
        <h2>\(workout.localDate.long(seenFrom: member.today))</h2>
        \(workout.times.map { #"<p class="muted">\#($0)\#(if: isElsewhere, " (\(workout.timeZone))")</p>"# as HTML })
      </div>
      \(effort)
      \(workoutStats(entry, for: member, inFull: true))
      \(workout.notes.map { #"<p class="note">\#($0)</p>"# as HTML })
      \(if: workout.wasLeftRunning, #"<p class="notice">This looks left running, so its time is not in your totals. Edit it to give its real length.</p>"#)
      \(if: hasWarmups || !member.settings.logOnly, hint)
    </section>
    """
}

private func recordsCard(_ entry: History.Entry, for member: Member) -> HTML? {
  let rows: [HTML] = entry.workout.exerciseIds.compactMap { entry.exercises[$0] }.compactMap {
    exercise in
    let lines: [HTML] = entry.summary.records.filter { $0.exerciseId == exercise.id }.map {
      record in
      let wording = record.wording(for: exercise, in: member.settings.unit)
      return #"<span class="muted">\#(record.label(for: exercise)): <b>\#(wording)</b></span>"#
    }
    guard !lines.isEmpty else { return nil }
    return """
      <li>
        <a class="row trophy" href="/exercises/\(exercise.id)">
          \(icon(.record))<span class="grow"><strong>\(exercise.name)</strong>\(lines)</span>
        </a>
      </li>
      """
  }
  return rows.isEmpty
    ? nil : #"<section class="card"><h2>Records</h2><ul class="list">\#(rows)</ul></section>"#
}

/// Another member's own exercise has no page for this one, so it is not linked.
func exerciseCard(
  _ done: Entry<WorkoutSet>, _ exercise: Exercise, isLinked: Bool = true, for member: Member
)
  -> HTML
{
  """
  <section class="card done\(if: done.superset != nil, " in-superset")">
    <div class="spread">
      <h2>\(isLinked ? exerciseLink(exercise) : "\(exercise.name)")</h2>
      \(if: done.superset != nil, #"<span class="badge">Superset</span>"#)
    </div>
    \(done.note.map { #"<p class="muted note">\#($0)</p>"# as HTML })
    \(setList(done.sets, of: exercise, for: member))
    \(if: exercise.perHand, #"<p class="hint">Weight per hand, counted twice in volume.</p>"#)
  </section>
  """
}

/// Sets as they were done. Only work sets are numbered.
func setList(_ sets: [WorkoutSet], of exercise: Exercise, for member: Member) -> HTML {
  var number = 0
  let rows: [HTML] = sets.map { set in
    if set.type != .warmup { number += 1 }
    let mark: HTML =
      switch set.type {
      case .normal: "\(number)"
      case .warmup: #"<abbr class="record" title="Warm-up">W</abbr>"#
      case .drop: #"<abbr title="Drop set">D</abbr>"#
      case .failure: #"<abbr title="To failure">F</abbr>"#
      }
    let effort = set.rpe.map {
      member.settings.effort == .rir ? "\((10 - $0.rawValue).decimal()) left" : "RPE \($0)"
    }
    return
      #"<li><b>\#(mark)</b><span>\#(set.wording(for: exercise.kind))</span><span class="muted">\#(effort)</span></li>"#
  }
  return #"<ol class="done-sets">\#(rows)</ol>"#
}
