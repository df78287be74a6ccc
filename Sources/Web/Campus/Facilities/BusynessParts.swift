import HTML
import KeepFitCore

/// One day's usual counts as bars. The present hour's shows the live count, where there is one.
func hourBars(
  _ usual: [Busyness.Hour], now: Int? = nil, at percent: Int? = nil, quietest: Int? = nil
)
  -> HTML?
{
  guard let first = usual.first?.hour, let last = usual.last?.hour, usual.count > 2,
    let busiest = usual.max(by: { $0.count < $1.count })
  else { return nil }
  var percents = Dictionary(usual.map { ($0.hour, $0.percent) }) { first, _ in first }
  if let now, let percent, (first...last).contains(now) { percents[now] = percent }
  let (step, top) = (100 / Double(last - first + 1), Double(percents.values.reduce(50, max)))
  func share(_ percent: Double) -> String { "\(percent.decimal(places: 1))%" }
  let bars: [HTML] = percents.sorted { $0.key < $1.key }.map { hour, percent in
    let height = max(4, Double(percent) / top * 74)
    let look = hour == now ? "now" : hour == quietest ? "quietest" : ""
    return """
      <rect class="\(look)" rx="4" x="\(share((Double(hour - first) + 0.08) * step))"
        y="\(share(74 - height))" width="\(share(step * 0.84))" height="\(share(height))"/>
      """
  }
  let labels: [HTML] = stride(from: first, through: last, by: last - first > 12 ? 4 : 2).map {
    #"<text x="\#(share((Double($0 - first) + 0.5) * step))" y="96%">\#($0.padded(to: 2))</text>"#
  }
  let summary =
    "Usually busiest at \(TimeOfDay(minutes: busiest.hour * 60))"
    + (quietest.map { ", and from now on quietest at \(TimeOfDay(minutes: $0 * 60))" } ?? "")
  return #"<svg class="hour-bars" role="img" aria-label="\#(summary)">\#(bars)\#(labels)</svg>"#
}

/// The usual week in figures, shaded by how full each hour is.
func usualWeekTable(_ busyness: Busyness, for member: Member) -> HTML {
  let weekdays = member.weekdays
  let heads: [HTML] = weekdays.map {
    #"<th scope="col">\#(String($0.rawValue.prefix(3)).sentence)</th>"#
  }
  let byHour = Dictionary(grouping: busyness.hours, by: \.hour)
  let rows: [HTML] = byHour.sorted { $0.key < $1.key }.map { hour, days in
    let cells: [HTML] = weekdays.map { weekday in
      let percent = days.first { $0.weekday == weekday }?.percent
      return #"<td data-shade="\#(percent.map { min(4, $0 / 20) })">\#(percent)</td>"#
    }
    return #"<tr><th scope="row">\#(TimeOfDay(minutes: hour * 60))</th>\#(cells)</tr>"#
  }
  return """
    <table class="usual-week">
      <caption class="muted">Per cent of the capacity</caption>
      <thead><tr><td></td>\(heads)</tr></thead>
      <tbody>\(rows)</tbody>
    </table>
    """
}

let tooFewCounts: HTML =
  #"<p class="muted">This appears once the same hours have been counted in two different weeks.</p>"#
