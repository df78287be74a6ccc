import HTML
import KeepFitCore

/// A campus's members. Ticking one or many brings up what can be changed about them.
func membersScreen(
  _ members: Page<CampusMember>, of campus: Campus, matching search: Line?, for member: Member,
  _ visit: Visit
) -> Screen {
  let invite: HTML = #"<a class="button" href="/campuses/\#(campus.id)/invitations">Invite</a>"#
  let none =
    search == nil
    ? emptyState(.campus, "No members yet", "Share the join code, or invite people by email.")
    : emptyState(.campus, "Nobody matches", "Try part of a name, a username or an email.")
  let list: HTML = """
    <div class="columns selection" data-script="selection">
      <div class="stack">
        <div class="card list">
          <label class="row muted"><input type="checkbox" data-selects-all> All on this page</label>
          <ul class="list" id="members">\(members.items.map { memberRow($0, today: member.today) })</ul>
        </div>
        \(older(members.next, from: visit, label: "More"))
      </div>
      <p class="muted selection-advice">Tick members to change their role or last day, or to remove them.</p>
      \(actions(in: campus))
    </div>
    """
  return Screen(
    "Members", tab: .campus,
    """
    \(manageHeading("Members", of: campus, action: invite))
    \(searchBox("Search members", visit))
    \(members.items.isEmpty ? none : list)
    """)
}

let rolesHint: HTML =
  #"<p class="hint">Staff run the front desk and take attendance. Admins also change everything else.</p>"#

private func memberRow(_ member: CampusMember, today: LocalDate) -> HTML {
  let expiry = member.expiresOn.map {
    " · \(member.isLapsed ? "ended" : "until") \($0.short(seenFrom: today))"
  }
  let badge = member.isLapsed ? "Lapsed" : member.role == .member ? nil : member.role.rawValue
  return """
    <li data-key="\(member.id)">
      <label class="row">
        <input type="checkbox" value="\(member.id)">
        <span class="grow">
          <strong>\(member.name)</strong>
          <span class="muted">\(member.email)\(expiry)</span>
        </span>
        \(badge.map { #"<span class="badge">\#($0.sentence)</span>"# as HTML })
      </label>
    </li>
    """
}

private func actions(in campus: Campus) -> HTML {
  let ticked: HTML = #"<div hidden data-list="userIds" data-boxes="members"></div>"#
  let change = Form(CampusEndpoints.changeMembers, campus.id, then: .refresh(saying: "Saved"))
  let roles = [("", "No change")] + Campus.Role.allCases.map { ($0.rawValue, $0.rawValue.sentence) }
  let fields: HTML = """
    \(ticked)
    <div class="fields">
      \(Field("role", "Role").select(roles, nil))
      \(Field("expiresOn", "Last day").text(attributes: #"type="date""#))
    </div>
    \(rolesHint)
    """
  let remove = Form(CampusEndpoints.removeMembers, campus.id, then: .refresh(saying: "Removed"))
    .confirming(
      "Remove from \(campus.name)?",
      "They keep their accounts and logs, and can come back only by a personal invitation.",
      button: "Remove")
  return """
    <section class="card selection-actions">
      <h2 data-selected>Selected</h2>
      \(change.asking(fields, button: "Apply"))
      <div class="actions">
        \(change.wrapping(#"\#(ticked)\#(Field.hidden("expiresOn", nil, as: .null))<button class="button">No last day</button>"#))
        \(remove.wrapping(#"\#(ticked)<button class="button danger">Remove</button>"#))
      </div>
    </section>
    """
}
