import HTML
import KeepFitCore
import Services

/// Finds people as their name is typed. Until then, it lists the member's campus or community.
func peopleScreen(_ services: Services, of campus: Campus?, for member: Member, _ visit: Visit)
  async throws -> Screen
{
  let query: NameQuery = try visit.query()
  let found = try await services.people.find(query, as: member.viewer)
  let list = try await followableList(services, found, for: member, visit)
  let requests = try await followRequests(services, for: member)
  let none =
    query.q?.rawValue.isEmpty == false
    ? emptyState(.campus, "Nobody matches", "Try part of a name or a username.")
    : nobodyElse(for: member)
  let own = member.viewer.id.page
  return Screen(
    .people, of: campus, for: member,
    """
    \(requests)
    <div class="columns">
      <div class="stack">
        \(searchBox("Find people by name", answersIn: "found", visit))
        <div class="stack" id="found">\(list ?? none)</div>
      </div>
      <ul class="card list">
        \(linkRow(.me, "Your page", to: own))
        \(linkRow(.campus, "Your followers", to: "\(own)/followers"))
        \(linkRow(.invite, "People you follow", to: "\(own)/following"))
        \(blockedRow)
        \(if: member.viewer.isServerAdmin && list != nil, linkRow(.invite, "Invite people", to: "/invitations"))
      </ul>
    </div>
    \(live(.people, .standing))
    """)
}

/// What a list of people says to the first member.
func nobodyElse(for member: Member) -> HTML {
  emptyState(
    .campus, "Nobody else is here yet", "People are listed here as they join.",
    action: inviteButton(for: member))
}

func inviteButton(for member: Member) -> HTML? {
  let button: HTML = #"<a class="button primary" href="/invitations">Invite people</a>"#
  return member.viewer.isServerAdmin ? button : nil
}

let blockedRow = linkRow(.blocked, "Blocked people", to: "/people/me/blocked")

func blockedScreen(_ blocked: Page<User>, _ visit: Visit) -> Screen {
  // These are not links, as their profiles are hidden.
  let rows: [HTML] = blocked.items.map { user in
    let unblock = Form(FollowEndpoints.unblock, user.id, then: .refresh(saying: "Unblocked"))
    return """
      <li class="row" data-key="\(user.id)">
        \(avatar(user))
        <span class="grow"><strong>\(user.name)</strong> <span class="muted">@\(user.username)</span></span>
        \(unblock.button("Unblock", label: "Unblock \(user.name)"))
      </li>
      """
  }
  let none = emptyState(
    .blocked, "Nobody is blocked", "Block someone from their profile, and neither sees the other.")
  return Screen(
    "Blocked people", tab: .campus,
    """
    \(heading("Blocked people", backTo: "/people", "People"))
    \(rows.isEmpty ? none : #"<ul class="card list">\#(rows)</ul>"#)
    \(older(blocked.next, from: visit, label: "More"))
    \(live(.standing))
    """)
}

extension Icon {
  fileprivate static let blocked = Icon("slash-circle")
}
