import HTML
import KeepFitCore

/// A day's exercises with their sets.
func targetList(_ entries: [Entry<SetTarget>], _ exercises: [Exercise.ID: Exercise]) -> HTML {
  let rows: [HTML] = entries.map { entry in
    """
    <li>\(exercises[entry.exerciseId]?.name) <span class="muted">\(entry.sets.wording)</span></li>
    """
  }
  return #"<ul class="targets">\#(rows)</ul>"#
}

/// The training max and the increment of each lift that a programme needs.
func liftFields(
  of programme: Programme, _ exercises: [Exercise.ID: Exercise], for member: Member,
  values: (Exercise.ID) -> (trainingMax: Weight?, increment: Weight?)
) -> [HTML] {
  programme.liftIds.enumerated().map { position, id in
    let (name, (trainingMax, increment)) = ("lifts-\(position)", values(id))
    let unit = trainingMax?.unit ?? member.settings.unit
    return """
      <fieldset class="lift">
        <legend>\(exercises[id]?.name)</legend>
        \(Field.hidden("\(name)-exerciseId", id.rawValue))
        <div class="fields">
          \(Field("\(name)-trainingMax", "Training max").weight(trainingMax, usualUnit: unit))
          \(Field("\(name)-increment", "Added each cycle").weight(
            increment ?? programme.increment(for: id, in: unit), usualUnit: unit))
        </div>
      </fieldset>
      """
  }
}

extension ProgrammeProgress.Session {
  /// Such as `Cycle 2, week 4, day 1 · Deload`. A programme of one week counts only weeks.
  func wording(in programme: Programme) -> String {
    let week =
      programme.weeks.count == 1
      ? "Week \(position.cycle + 1)" : "Cycle \(position.cycle + 1), week \(position.week + 1)"
    return "\(week), day \(position.day + 1)\(isDeload ? " · Deload" : "")"
  }
}

extension Programme.Brief {
  /// Such as `4 weeks · 16 workouts a cycle`.
  var wording: String {
    weeks == 1
      ? "\(days.counting("workout")) a week"
      : "\(weeks.counting("week")) · \(days.counting("workout")) a cycle"
  }
}

extension [SetTarget] {
  /// Such as `65% × 5, 75% × 5+` or `3 sets of 8–12`. Equal sets that follow each other are counted.
  var wording: String {
    var runs: [(text: String, count: Int)] = []
    for text in map(\.wording) {
      if runs.last?.text == text { runs[runs.count - 1].count += 1 } else { runs.append((text, 1)) }
    }
    return runs.map { text, count in
      text.isEmpty ? count.counting("set") : count == 1 ? text : "\(count) sets of \(text)"
    }.joined(separator: ", ")
  }
}

extension SetTarget {
  /// Its spaces do not break, so that a line never ends inside a set.
  var wording: String {
    let load = weight?.description ?? percent.map { "\($0)%" }
    let count = reps.map { "\($0)\(maxReps.map { "–\($0)" } ?? "")\(amrap == true ? "+" : "")" }
    return [load, count, distance?.description, seconds?.rawValue.asStopwatch].compactMap(\.self)
      .joined(separator: " × ").replacing(" ", with: "\u{A0}")
  }
}
