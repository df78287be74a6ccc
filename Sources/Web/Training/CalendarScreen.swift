import HTML
import KeepFitCore
import Services

/// What the calendar shows: one day in its month, or the whole month of a date.
struct CalendarChoice: Decodable {
  let month: LocalDate?
  let day: LocalDate?
}

func calendarScreen(
  _ month: ClosedRange<LocalDate>, day: LocalDate?, counts: [LocalDate: Int],
  _ entries: [History.Entry],
  for member: Member
) -> Screen {
  let title = day?.long(seenFrom: member.today) ?? counts.values.reduce(0, +).counting("workout")
  let add: HTML? = day.flatMap { day in
    day > member.today
      ? nil : #"<a class="button" href="/train#/past/\#(day)">Log a workout on this day</a>"#
  }
  let none = emptyState(
    .history, day == nil ? "Nothing this month" : "A rest day",
    day == nil
      ? "Pick a day to log a workout that you did then." : "No workout is logged on this day.")
  return Screen(
    "Calendar", tab: .me,
    """
    \(historyHeading(current: "/history/calendar"))
    <div class="columns">
      \(monthCard(month, chosen: day, counts: counts, for: member))
      <section class="stack">
        \(if: day != nil || !entries.isEmpty, #"<h2 class="section-head">\#(title)</h2>"#)
        \(entries.isEmpty ? [none] : entries.map { workoutCard($0, for: member) })
        \(add)
      </section>
    </div>
    """)
}

private func monthCard(
  _ month: ClosedRange<LocalDate>, chosen: LocalDate?, counts: [LocalDate: Int], for member: Member
) -> HTML {
  let corner = month.lowerBound.startOfWeek(on: member.settings.weekStart)
  let weekdays: [HTML] = (0..<7).map {
    #"<span class="muted" aria-hidden="true">\#(corner.adding(days: $0).weekday.rawValue.sentence.prefix(2))</span>"#
  }
  let days: [HTML] = (0...month.upperBound.dayNumber - corner.dayNumber).map(corner.adding(days:))
    .map { date in
      guard month.contains(date) else { return "<span></span>" }
      return dayMark(
        date, showing: String(date.parts.day), count: counts[date], isChosen: date == chosen,
        for: member)
    }
  func step(to date: LocalDate, _ symbol: Icon) -> HTML {
    guard LocalDate.years.contains(date.parts.year) else { return "<span></span>" }
    return """
      <a class="button quiet square" href="?month=\(date.firstOfMonth)" aria-label="\(date.monthAndYear)">
        \(icon(symbol))
      </a>
      """
  }
  return """
    <section class="card">
      <div class="spread">
        \(step(to: month.lowerBound.adding(days: -1), .back))
        <h2>\(month.lowerBound.monthAndYear)</h2>
        \(step(to: month.upperBound.adding(days: 1), .forward))
      </div>
      <div class="days month">\(weekdays)\(days)</div>
      \(datePicker(from: chosen ?? month.lowerBound, setting: "day", at: "/history/calendar"))
    </section>
    """
}
