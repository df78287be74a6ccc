import HTML
import KeepFitCore
import Services

/// One facility's past counts, for admins.
func busynessScreen(
  _ services: Services, of campus: Campus, showing chosen: Facility.ID?, for member: Member
) async throws -> Screen {
  let title = manageHeading("Busyness", of: campus)
  let facilities = try await services.facilities.list(of: campus.id, as: member.viewer)
  guard let facility = facilities.first(where: { $0.id == chosen }) ?? facilities.first else {
    return Screen("Busyness", tab: .campus, "\(title)\(noFacilities(in: campus, for: member))")
  }
  let days = try await services.countHistory.days(of: facility.id, as: member.viewer)
  let usual = try await services.countHistory.busyness(of: facility.id, as: member.viewer)
  func path(_ facility: Facility) -> String {
    "/campuses/\(campus.id)/busyness?facility=\(facility.id)"
  }
  let series = [
    Chart.Series("Peak", .line, days.map { ($0.date, Double($0.peak)) }),
    Chart.Series("Average", .bars, colour: .blue, days.map { ($0.date, $0.average) }),
  ]
  let drawing = days.max { $0.peak < $1.peak }.map { fullest in
    let summary =
      "The highest count was \(fullest.peak) of \(facility.capacity), on \(fullest.date.long(seenFrom: member.today))."
    return chart(Chart(series: series, unit: "people"), summary: summary, for: member)
  }
  return Screen(
    "Busyness", tab: .campus,
    """
    \(title)
    \(chips("Facility", facilities.map { (name: $0.name.rawValue, path: path($0)) }, current: path(facility)))
    <div class="columns">
      <section class="card">
        <h2>The last \(CountHistory.chartedDays) days</h2>
        \(drawing ?? #"<p class="muted">There are no counts yet. Put up the poster, or count at the front desk.</p>"#)
        <a class="button" href="\(FacilityEndpoints.history.path(facility.id))" download>Download hourly counts (CSV)</a>
      </section>
      <section class="card">
        <h2>A usual week</h2>
        \(usual.hours.isEmpty ? tooFewCounts : usualWeekTable(usual, for: member))
      </section>
    </div>
    """)
}
