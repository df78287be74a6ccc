import HTML
import KeepFitCore
import Services

/// A campus's facilities, for its staff.
func facilitiesScreen(
  _ facilities: [Facility], of campus: Campus, at now: Instant, for member: Member
)
  -> Screen
{
  let isAdmin = member.viewer.role(in: campus.id) == .admin
  let cards: [HTML] = facilities.map { facility in
    let path = "/facilities/\(facility.id)"
    return """
      <section class="card facility" data-key="\(facility.id)">
        \(occupancyHead(#"<a class="plain" href="\#(path)">\#(facility.name)</a>"#, facility.occupancy, at: now, in: facility.timeZone))
        <div class="actions fill">
          <a class="button" href="\(path)/desk">Front desk</a>
          <a class="button" href="\(path)/poster">Poster</a>
          \(if: isAdmin, #"<a class="button" href="\#(path)/edit">Edit</a>"#)
        </div>
      </section>
      """
  }
  let add: HTML =
    #"<a class="button primary" href="/campuses/\#(campus.id)/facilities/new">\#(icon(.add)) Add</a>"#
  let board = linkRow(
    .lobbyBoard, "Public board", detail: "For a lobby screen. It needs no sign-in.",
    to: "/campuses/\(campus.id)/board")
  let hasBoard = facilities.contains(where: \.isOnBoard)
  let boardAdvice: HTML =
    #"<p class="muted">For a lobby screen, edit a facility and switch on “Show it on the public board”.</p>"#
  return Screen(
    "Facilities", tab: .campus,
    """
    \(manageHeading("Facilities", of: campus, action: isAdmin && !cards.isEmpty ? add : nil))
    \(cards.isEmpty ? noFacilities(in: campus, for: member) : #"<div class="columns cards">\#(cards)</div>"#)
    \(if: hasBoard, #"<ul class="card list">\#(board)</ul>"#)
    \(if: isAdmin && !hasBoard && !cards.isEmpty, boardAdvice)
    \(live(.facilities))\(keepingCountsFresh())
    """)
}

/// What anyone may see of a campus, large enough for a screen on a wall.
func boardScreen(_ board: Facility.Board, at now: Instant) -> Screen {
  let cards: [HTML] = board.facilities.map {
    """
    <section class="card facility">
      \(occupancyHead("\($0.name)", $0.occupancy, at: now, in: board.timeZone))
      \(fullnessBar($0.occupancy))
    </section>
    """
  }
  return Screen(
    board.campusName.rawValue,
    """
    <div class="lobby-board stack">
      \(heading(board.campusName.rawValue, under: "How busy it is at \(now.local(in: board.timeZone).clock)"))
      \(keepingCountsFresh(everySeconds: 10))
      <div class="lobby-cards">\(cards)</div>
    </div>
    """)
}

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
