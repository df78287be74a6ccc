import HTML
import KeepFitCore
import Services

/// Figures through time. `parts/chart.js` draws them, and a table says the same in text.
struct Chart: Encodable {
  /// One kind of figure. Its points may come in any order, with at most one on a date.
  struct Series: Encodable {
    enum Style: String, Encodable {
      case line, dots, bars
    }

    /// Named as in the theme.
    enum Colour: String, Encodable {
      case accent, muted, good, blue
    }

    fileprivate struct Point: Encodable {
      let x: Int
      let y: Double
    }

    fileprivate let name: String
    fileprivate let style: Style
    fileprivate let colour: Colour
    fileprivate let points: [Point]

    init(
      _ name: String, _ style: Style, colour: Colour = .accent, _ points: [(LocalDate, Double)]
    ) {
      self.name = name
      self.style = style
      self.colour = colour
      self.points = points.filter(\.1.isFinite).sorted { $0.0 < $1.0 }
        .map { Point(x: $0.dayNumber, y: $1.rounded(places: 2)) }
    }
  }

  /// The first is drawn on top.
  var series: [Series]
  /// What follows each figure, such as `kg`. The figures are already in it.
  var unit: String
  /// The most decimal places that a figure is written with.
  var places = 1
  /// Drawn as a dashed line.
  var goal: Double?
  /// What goes before a date that stands for more than a day, such as `Week of`.
  var datePrefix: String?
}

/// A chart for a card. The summary is one sentence, for whoever cannot see the drawing.
func chart(_ chart: Chart, summary: String, for member: Member) -> HTML {
  let columns = chart.series.map {
    Dictionary($0.points.map { ($0.x, $0.y) }) { _, last in last }
  }
  let rows: [HTML] = Set(columns.flatMap(\.keys)).sorted(by: >).map { day in
    let date = LocalDate(dayNumber: day).short(seenFrom: member.today).sentence
    let cells: [HTML] = columns.map { "<td>\($0[day]?.grouped(places: chart.places))</td>" }
    return #"<tr><th scope="row">\#(date)</th>\#(cells)</tr>"#
  }
  let unit = chart.unit.isEmpty ? "" : " (\(chart.unit))"
  let heads: [HTML] = chart.series.map { #"<th scope="col">\#($0.name)\#(unit)</th>"# }
  var keys: [HTML] = chart.series.map {
    #"<li class="\#($0.style.rawValue)" data-colour="\#($0.colour.rawValue)">\#($0.name)</li>"#
  }
  if chart.goal != nil { keys.append(#"<li class="goal" data-colour="good">Goal</li>"#) }
  return """
    <figure class="chart">
      <div class="chart-plot" role="img" aria-label="\(summary)" data-script="chart"
        data-chart="\(try? Encoded(chart).json)"></div>
      \(if: keys.count > 1, #"<ul class="chart-key" aria-hidden="true">\#(keys)</ul>"#)
      <details>
        <summary>Show the figures</summary>
        <p class="muted">\(summary)</p>
        <div class="chart-table" tabindex="0" role="group" aria-label="The chart’s figures">
          <table>
            <thead><tr><th scope="col">\(chart.datePrefix ?? "Date")</th>\(heads)</tr></thead>
            <tbody>\(rows)</tbody>
          </table>
        </div>
      </details>
    </figure>
    """
}
