import HTML
import KeepFitCore

/// Which chart an exercise's page shows.
struct ExerciseChoice: Decodable {
  let range: ProgressRange?
  let measure: ExerciseProgress.Measure?
}

func exerciseCharts(
  _ progress: ExerciseProgress, of exercise: Exercise, _ choice: ExerciseChoice, for member: Member,
  _ visit: Visit
) -> HTML? {
  let chosen = progress.series.first { $0.measure == choice.measure }
  guard let series = chosen ?? progress.series.first else { return nil }
  let (name, scale) = (series.measure.label(for: exercise), Scale(of: series, for: member.settings))
  let points = series.points.map { (date: $0.date, value: $0.value) }
  let isHelp = series.measure == .heaviest && exercise.kind == .assisted
  let best = points.max { isHelp ? $0.value > $1.value : $0.value < $1.value }
  let drawing = Chart(
    series: [.init(name, .line, points.map { ($0, $1 / scale.size) })], unit: scale.unit,
    places: scale.places)
  let measures = viewChips(
    "Measure", setting: "measure", among: progress.series.map(\.measure), current: series.measure,
    visit
  ) { $0.label(for: exercise) }
  let note = best.map {
    "Best in this range: \(scale.wording($0.value)), \($0.date.short(seenFrom: member.today))."
  }
  let ending = "It ends with your last session, \(progress.to.short(seenFrom: member.today))."
  let summary = trendSummary(name, points, for: member, wording: scale.wording)
  return """
    \(measures)
    <section class="card" aria-label="\(name)">
      <div>
        \(trendHeadline(points, lowerIsBetter: isHelp, for: member, wording: scale.wording))
        <p class="muted">\(note) \(progress.to < member.today ? ending : nil)</p>
      </div>
      \(rangeChips([.month, .quarter, .year, .all], current: choice.range ?? .usual, visit))
      \(chart(drawing, summary: summary, for: member))
    </section>
    """
}

/// The unit that a series is shown in.
private struct Scale {
  let unit: String
  /// Its size in the series' own unit.
  let size: Double
  let places: Int
  let isTime: Bool

  init(of series: ExerciseProgress.Series, for settings: Settings) {
    let most = series.points.map(\.value).max() ?? 0
    let (weight, distance) = (settings.unit, most < 1_000 ? .m : settings.distanceUnit)
    isTime = series.measure == .longestTime
    (unit, size, places) =
      switch series.measure {
      case .estimatedMax: (weight.rawValue, weight.size, 1)
      case .heaviest: (weight.rawValue, weight.size, 2)
      case .volume: (weight.rawValue, weight.size, 0)
      case .mostReps, .totalReps: ("reps", 1, 0)
      case .longestDistance: (distance.rawValue, distance.size, 2)
      case .longestTime: most < 300 ? ("s", 1, 0) : ("min", 60, 1)
      }
  }

  func wording(_ value: Double) -> String {
    if isTime { return (Int(exactly: value.rounded()) ?? 0).asStopwatch }
    return unit == "reps" && value == 1
      ? "1 rep" : "\((value / size).grouped(places: places)) \(unit)"
  }
}

extension ExerciseProgress.Measure {
  fileprivate func label(for exercise: Exercise) -> String {
    switch self {
    case .estimatedMax: "Estimated max"
    case .heaviest: exercise.kind == .assisted ? "Least help" : "Heaviest"
    case .volume: "Volume"
    case .mostReps: "Most reps"
    case .totalReps: "Total reps"
    case .longestDistance: "Farthest"
    case .longestTime: "Longest"
    }
  }
}
