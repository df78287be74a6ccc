import HTML
import KeepFitCore
import Services

/// What to do about an empty log.
let waysToBegin: HTML = """
  <a class="button primary" href="/train">Start a workout</a>
  <a class="button quiet" href="/import">Import from another app</a>
  """

/// An exercise's name, which leads to its page wherever it stands.
func exerciseLink(_ exercise: Exercise) -> HTML {
  #"<a href="/exercises/\#(exercise.id)">\#(exercise.name)</a>"#
}

/// A workout in a list. One that a search found by a note quotes it.
func workoutCard(_ entry: History.Entry, matching search: Line? = nil, for member: Member) -> HTML {
  let workout = entry.workout
  let time = workout.startedAt.local(in: workout.timeZone).clock
  return """
    <a class="card" href="/workouts/\(workout.id)" data-key="\(workout.id)">
      <div>
        <h3>\(workout.title)</h3>
        <p class="muted">\(workout.localDate.long(seenFrom: member.today))\(if: workout.hasTimeOfDay, " · \(time)")</p>
      </div>
      \(search.flatMap { excerpt(of: workout.allNotes, matching: $0) })
      \(workoutStats(entry, for: member, inFull: false))
    </a>
    """
}

/// A workout's figures. A card has room for three, so it gives calories only in place of volume.
func workoutStats(_ entry: History.Entry, for member: Member, inFull: Bool) -> HTML {
  let summary = entry.summary
  var stats = entry.workout.hasLength ? [stat("Time", "\(summary.seconds.asDuration)")] : []
  if summary.volumeKg > 0 {
    stats.append(stat("Volume", "\(summary.volumeKg.kilograms(in: member.settings.unit))"))
  }
  if summary.sets > 0, inFull || summary.records.isEmpty {
    stats.append(stat("Sets", "\(summary.sets)"))
  }
  if let calories = summary.calories, calories > 0, !member.settings.logOnly,
    inFull || summary.volumeKg == 0
  {
    stats.append(stat("Calories, est.", "\(calories.grouped()) kcal"))
  }
  if !summary.records.isEmpty {
    stats.append(
      stat("Records", #"<span class="record">\#(icon(.record)) \#(summary.records.count)</span>"#))
  }
  return #"<dl class="stats figures">\#(stats)</dl>"#
}

/// A day in the week's row or the calendar, filled if it has a workout.
func dayMark(
  _ date: LocalDate, showing text: String, count: Int?, isChosen: Bool = false, for member: Member
) -> HTML {
  let marks = [count != nil ? "trained" : nil, date == member.today ? "today" : nil].compactMap(
    \.self)
  return """
    <a class="day \(marks.joined(separator: " "))" href="/history/calendar?day=\(date)"
      \(if: isChosen, #"aria-current="date""#)>
      <span aria-hidden="true">\(text)</span>
      <span class="visually-hidden">\(date.long(seenFrom: member.today)): \((count ?? 0).counting("workout"))</span>
    </a>
    """
}
