import HTML
import KeepFitCore

/// The week around a day of the journal, from which the other days are reached.
struct JournalWeek {
  let first: LocalDate
  /// The dates that have meals or notes.
  let written: Set<LocalDate>
  let workouts: [LocalDate: Int]

  func card(showing date: LocalDate, today: LocalDate) -> HTML {
    let days = (0..<7).map { mark(first.adding(days: $0), chosen: date, today: today) }
    return """
      <nav class="card" aria-label="Days">
        <div class="day-steps">
          \(step(to: date.adding(days: -1), .back, "Previous day"))
          <h2>\(date.long(seenFrom: today))</h2>
          \(step(to: date.adding(days: 1), .forward, "Next day"))
        </div>
        <div class="days month journal-week">\(days)</div>
        \(datePicker(from: date, setting: "date", at: "/journal"))
      </nav>
      """
  }

  private func step(to date: LocalDate, _ symbol: Icon, _ label: String) -> HTML {
    guard LocalDate.years.contains(date.parts.year) else { return "<span></span>" }
    return """
      <a class="button quiet square" href="/journal/\(date)" aria-label="\(label)">\(icon(symbol))</a>
      """
  }

  private func mark(_ date: LocalDate, chosen: LocalDate, today: LocalDate) -> HTML {
    guard LocalDate.years.contains(date.parts.year) else { return "<span></span>" }
    let (count, isWritten) = (workouts[date] ?? 0, written.contains(date))
    return """
      <a class="day\(if: count > 0, " trained")\(if: date == today, " today")\(if: isWritten, " written")"
        href="/journal/\(date)" \(if: date == chosen, #"aria-current="date""#)>
        <span aria-hidden="true">\(date.parts.day)</span>
        <small aria-hidden="true">\(date.weekday.rawValue.sentence.prefix(2))</small>
        <span class="visually-hidden">
          \(date.long(seenFrom: today)): \(count.counting("workout"))\(if: isWritten, ", written in")
        </span>
      </a>
      """
  }
}
