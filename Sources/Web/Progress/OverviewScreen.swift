import HTML
import KeepFitCore

/// Which range and which charts the Progress page shows.
struct OverviewChoice: Decodable {
  let range: ProgressRange?
  let weekly: WeeklyFigure?
  let score: BigThreeScore?
}

func overviewScreen(
  _ overview: Overview, _ choice: OverviewChoice, for member: Member, _ visit: Visit
) -> Screen {
  guard overview.tally.workouts > 0 else {
    let none = emptyState(
      .progress, "Nothing to chart yet",
      "Log a workout, and your calendar, muscles and totals appear here.",
      action: waysToBegin)
    return Screen("Progress", tab: .me, "\(heading("Progress", backTo: "/me", "Me"))\(none)")
  }
  let rewind: HTML = #"<a class="button" href="/rewind">\#(icon(.rewind)) Rewind</a>"#
  return Screen(
    "Progress", tab: .me,
    """
    \(heading("Progress", backTo: "/me", "Me", action: rewind))
    \(rangeChips(ProgressRange.allCases, current: choice.range ?? .usual, visit))
    \(tallyCard(overview, for: member))
    \(heatMapCard(overview, for: member))
    <div class="columns">
      <div class="stack">
        \(weeklyCard(overview, choice, for: member, visit))
        \(musclesCard(overview))
      </div>
      <div class="stack">
        \(bigThreeCard(overview.bigThree, score: choice.score ?? .total, for: member, visit))
        \(exerciseList(overview.exercises, range: choice.range ?? .usual))
      </div>
    </div>
    """)
}

private func tallyCard(_ overview: Overview, for member: Member) -> HTML {
  let tally = overview.tally
  var stats = [
    stat("Workouts", "\(tally.workouts.grouped)"),
    stat("Sets", "\(tally.sets.grouped)"),
    stat("Reps", "\(tally.reps.grouped)"),
    stat("Hours", "\(tally.hours.grouped(places: 1))"),
  ]
  if tally.volumeKg > 0 {
    stats.append(stat("Volume", "\(tally.volumeKg.kilograms(in: member.settings.unit))"))
  }
  if let calories = tally.calories, !member.settings.logOnly {
    stats.append(stat("Calories, est.", "\(calories.grouped()) kcal"))
  }
  let span = Set([overview.from, overview.to]).sorted().map { $0.short(seenFrom: member.today) }
    .joined(separator: " to ").sentence
  return """
    <section class="card" aria-label="Totals">
      <p class="muted">\(span)\(if: overview.to < member.today, ", when you last trained")</p>
      <dl class="stats range-tally">\(stats)</dl>
    </section>
    """
}

private func exerciseList(_ tallies: [ExerciseTally], range: ProgressRange) -> HTML? {
  let shownAtFirst = 6
  let rows: [HTML] = tallies.map {
    """
    <li>
      <a class="row" href="/exercises/\($0.exercise.id)?range=\(range == .week ? "month" : range.rawValue)">
        <span class="grow">
          <strong>\($0.exercise.name)</strong>
          <span class="muted">\($0.sessions.counting("session")) · \($0.sets.counting("work set"))</span>
        </span>
        \(icon(.forward))
      </a>
    </li>
    """
  }
  guard !rows.isEmpty else { return nil }
  let rest = Array(rows.dropFirst(shownAtFirst))
  let more: HTML = """
    <details>
      <summary class="muted">\(rest.count.counting("more exercise"))</summary>
      <ul class="list">\(rest)</ul>
    </details>
    """
  return """
    <section class="card">
      <div class="spread section-head flush"><h2>Exercises</h2><a href="/records">Records</a></div>
      <div>
        <ul class="list">\(Array(rows.prefix(shownAtFirst)))</ul>
        \(if: !rest.isEmpty, more)
      </div>
    </section>
    """
}
