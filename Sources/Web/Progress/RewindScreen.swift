import HTML
import KeepFitCore

func rewindScreen(_ rewind: Rewind, for member: Member) -> Screen {
  let period = rewind.current.period
  let title = "Your \(period.name)\(rewind.isUnderWay ? " so far" : "")"
  let none =
    rewind.months.isEmpty
    ? emptyState(
      .rewind, "Nothing to look back on yet", "Your first workout starts your month and your year.",
      action: waysToBegin)
    : emptyState(.rewind, "No workouts in \(period.name)", "Pick another year or month above.")
  return Screen(
    "Rewind", tab: .me,
    """
    \(heading(rewind.months.isEmpty ? "Rewind" : title, backTo: "/progress", "Progress"))
    \(periodChooser(among: rewind.months, current: period))
    \(rewind.current.tally.workouts == 0 ? none : deck(rewind, titled: title, for: member))
    """)
}

/// The years that have training, and the months that do in the current year. The latest come first.
private func periodChooser(among months: [CalendarPeriod], current: CalendarPeriod) -> HTML? {
  func chip(_ name: String, _ period: CalendarPeriod, isCurrent: Bool) -> HTML {
    #"<a class="chip" href="/rewind?period=\#(period)"\#(if: isCurrent, #" aria-current="true""#)>\#(name)</a>"#
  }
  guard !months.isEmpty else { return nil }
  let year = CalendarPeriod(yearOf: current.start)
  let byYear = Dictionary(grouping: months.reversed()) { CalendarPeriod(yearOf: $0.start) }
  let years = byYear.keys.sorted { $0.start > $1.start }.map {
    chip($0.name, $0, isCurrent: $0 == year)
  }
  let parts = byYear[year].map { [year] + $0 }?.map {
    chip($0.isYear ? "Whole year" : $0.start.shortMonth, $0, isCurrent: $0 == current)
  }
  return """
    <div>
      \(if: Array(byYear.keys) != [year], #"<nav class="chips" aria-label="Year" data-script="views">\#(years)</nav>"#)
      \(parts.map { #"<nav class="chips" aria-label="Month" data-script="views">\#($0)</nav>"# as HTML })
    </div>
    """
}

private func deck(_ rewind: Rewind, titled title: String, for member: Member) -> HTML {
  let cards = RewindCards(rewind: rewind, member: member).all
  return """
    <div class="stack" data-script="deck" data-key="\(rewind.current.period)">
      <div class="deck" tabindex="0" role="group" aria-label="Recap cards">\(cards)</div>
      <div class="deck-steps">
        <button class="button square" type="button" data-step="-1" aria-label="Previous card">\(icon(.back))</button>
        <p aria-hidden="true">\(cards.map { _ in "<i></i>" as HTML })</p>
        <button class="button square" type="button" data-step="1" aria-label="Next card">\(icon(.forward))</button>
      </div>
    </div>
    \(posterCard(RewindPoster(of: rewind, titled: title, unit: member.settings.unit)))
    """
}

extension CalendarPeriod {
  /// Such as `2026` or `March 2026`.
  var name: String { isYear ? rawValue : start.monthAndYear }
}

extension Rewind {
  /// The workouts of each month of a year, or each day of a month, as a share of the most.
  var bars: [(label: String, height: Double)] {
    let period = current.period
    let steps = sequence(first: period.start) {
      (period.isYear ? $0.lastOfMonth : $0).adding(days: 1)
    }
    .prefix(while: period.dates.contains)
    let counts = Dictionary(
      days.map { (period.isYear ? $0.date.firstOfMonth : $0.date, $0.tally.workouts) },
      uniquingKeysWith: +)
    let most = Double(counts.values.max() ?? 1)
    return steps.map { date in
      let day = date.parts.day % 7 == 1 ? String(date.parts.day) : ""
      return (
        period.isYear ? String(date.shortMonth.prefix(1)) : day, Double(counts[date] ?? 0) / most
      )
    }
  }
}
