import HTML
import KeepFitCore

extension Icon {
  static let health = Icon("heart-pulse")
  static let measure = Icon("rulers")
}

func healthScreen(
  _ summary: HealthSummary, trend: WeightTrend, goal: Weight?, over period: HealthPeriod,
  for member: Member
) -> Screen {
  let none = emptyState(
    .bodyWeight, "No weight yet",
    "Weigh yourself now and then, and see the trend through the ups and downs. Private, unless you show a mentor."
  )
  let weight: HTML? = summary.weighIn.map {
    "\(period.links) \(weightCard($0, trend, goal: goal, for: member))"
  }
  return Screen(
    "Health", tab: .me,
    """
    \(heading("Health", backTo: "/me", "Me"))
    <div class="columns">
      <div class="stack">\(weight ?? none)\(weighInCard(for: member))</div>
      <div class="stack">
        \(bodyMassCard(summary, for: member))
        \(measurementsCard(summary.measurements, for: member))
      </div>
    </div>
    """)
}

private func weightCard(_ latest: WeighIn, _ trend: WeightTrend, goal: Weight?, for member: Member)
  -> HTML
{
  let unit = member.settings.unit
  let shown = latest.weight.value(in: unit).grouped(places: latest.weight.unit == unit ? 2 : 1)
  return """
    <section class="card" aria-label="Weight">
      <div class="spread">
        <p class="headline">\(shown) \(unit.rawValue)</p>
        <p class="muted">\(latest.date.short(seenFrom: member.today).sentence)</p>
      </div>
      \(trendChart(trend, goal: goal, for: member))
    </section>
    """
}

func trendChart(_ trend: WeightTrend, goal: Weight? = nil, for member: Member) -> HTML {
  guard let first = trend.points.first, let last = trend.points.last, let moved = trend.changeKg
  else { return #"<p class="muted">The trend shows once this period has two weigh-ins.</p>"# }
  let unit = member.settings.unit
  func change(_ kilograms: Double, places: Int) -> String {
    "\((kilograms / unit.size).asChange(places: places)) \(unit.rawValue)"
  }
  let since = first.date.short(seenFrom: member.today)
  let now = last.trendKg.kilograms(in: unit, places: 1)
  let figures = Chart(
    series: [
      .init("Trend", .line, trend.points.map { ($0.date, $0.trendKg / unit.size) }),
      .init(
        "Scale", .dots, colour: .muted, trend.points.map { ($0.date, $0.weight.value(in: unit)) }),
    ], unit: unit.rawValue, goal: goal?.value(in: unit))
  let summary = "The trend has moved by \(change(moved, places: 1)) since \(since), to \(now)."
  return """
    <dl class="stats">
      \(stat("Trend", "\(now)"))
      \(trend.weeklyChangeKg.map { stat("Per week", "\(change($0, places: 2))") })
      \(stat("Since \(since)", "\(change(moved, places: 1))"))
    </dl>
    \(chart(figures, summary: summary, for: member))
    """
}

/// The server dates the weigh-in, so a page left open overnight cannot overwrite yesterday's.
private func weighInCard(for member: Member) -> HTML {
  let field = Field("bodyWeight", "Today’s weight")
    .weight(nil, usualUnit: member.settings.unit, attributes: "required")
  let form = Form(ProfileEndpoints.change, then: .refresh(saying: "Saved"))
  return """
    <div class="card" data-key="weigh-in">\(form.asking(field, button: "Save weight"))</div>
    <ul class="card list">
      \(linkRow(.history, "All weigh-ins", detail: "Add, correct or delete", to: "/me/weight"))
    </ul>
    """
}

private func measurementsCard(_ standings: [HealthSummary.Standing], for member: Member) -> HTML {
  let rows: [HTML] = standings.map { standing in
    """
    <li>
      <a class="row" href="/health/\(standing.latest.kind.rawValue)">
        <span class="grow">
          <strong>\(standing.latest.kind.label.sentence)</strong>
          <span class="muted">\(standing.changeWording(seenFrom: member.today))</span>
        </span>
        <strong>\(standing.latest.wording)</strong>
        \(icon(.forward))
      </a>
    </li>
    """
  }
  let measured = Set(standings.map(\.latest.kind))
  let others: [HTML] = BodyMeasurement.Kind.allCases.filter { !measured.contains($0) }.map {
    #"<a class="chip" href="/health/\#($0.rawValue)">\#(icon(.add)) \#($0.label.sentence)</a>"#
  }
  let links: HTML = #"<div class="more-kinds">\#(others)</div>"#
  let advice: HTML = #"<p class="muted">Nothing measured yet. Pick one to start.</p>"#
  return """
    <section class="card">
      <h2>Body fat and girths</h2>
      <ul class="list">\(rows)</ul>
      \(if: rows.isEmpty, "\(advice)\(links)")
      \(if: !rows.isEmpty && !others.isEmpty, "<details><summary>Measure something else</summary>\(links)</details>")
    </section>
    """
}
