import HTML
import KeepFitCore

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
