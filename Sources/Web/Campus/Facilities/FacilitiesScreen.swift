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
