import HTML
import KeepFitCore
import Services

/// Personal invitations: making them, one or a roster at a time, and those that are still open.
func campusInvitationsScreen(
  _ invitations: Page<CampusInvitation>, of campus: Campus, _ services: Services,
  for member: Member,
  _ visit: Visit
) -> Screen {
  let upload = sheetUpload(
    CampusEndpoints.inviteRoster, campus.id, title: "Choose or drop a roster",
    advice: "A CSV with the column Email and, if you like, Name, Role and Last day.",
    verb: "Invite", done: "Invited", noun: ("person", "people"))
  let email = Field("email", "Email").text(attributes: #"type="email" required"#)
  let outcome: Form.Outcome =
    services.sendsMail
    ? .refresh(saying: "Invited")
    : .reveal(
      "url", title: "Their link",
      advice: "Send it to them yourself. It works once, within \(CampusInvitations.validDays) days."
    )
  let invite = Form(CampusEndpoints.invite, campus.id, then: outcome)
    .asking("\(email)\(terms(of: nil))\(rolesHint)", button: "Invite")
  let delivery =
    (services.sendsMail
      ? "Each person is mailed their own link."
      : "This server sends no mail, so pass each link on yourself.")
    + (services.policy.signUp == .closed ? " Sign-up is closed: they need an account already." : "")
  let rows = invitations.items.map { invitationRow($0, to: campus, today: member.today) }
  let isSearch = visit.request.query["q"] != nil
  let none =
    isSearch
    ? emptyState(.invite, "Nobody matches", "Try part of a name or an email.")
    : emptyState(
      .invite, "No open invitations",
      "A link works once, within \(CampusInvitations.validDays) days.")
  let download: HTML =
    #"<a href="\#(CampusEndpoints.invitationLinks.path(campus.id))" download>Download the links</a>"#
  return Screen(
    "Invitations", tab: .campus,
    """
    \(manageHeading("Invitations", of: campus))
    <div class="columns">
      <div class="stack">
        \(upload)
        <section class="card"><h2>Invite one person</h2><p class="muted">\(delivery)</p>\(invite)</section>
      </div>
      <section class="stack">
        <div class="spread section-head"><h2>Open</h2>\(if: !rows.isEmpty, download)</div>
        \(if: !rows.isEmpty || isSearch, searchBox("Search invitations", visit))
        \(rows.isEmpty ? none : #"<ul class="card list">\#(rows)</ul>"#)
        \(older(invitations.next, from: visit, label: "More"))
      </section>
    </div>
    """)
}

private func invitationRow(_ invitation: CampusInvitation, to campus: Campus, today: LocalDate)
  -> HTML
{
  let lastDay = invitation.validUntil.local(in: campus.timeZone).date.short(seenFrom: today)
  let fields: HTML = """
    <p class="muted link-text">\(invitation.url)</p>
    \(copyButton(invitation.url))
    \(Field.hidden("email", invitation.email.rawValue))
    \(terms(of: invitation))
    """
  let revoke = Form(
    CampusEndpoints.revokeInvitation, invitation.id, then: .refresh(saying: "Revoked"))
  return editableRow(
    key: invitation.id.rawValue, title: invitation.email.rawValue,
    detail: "\(invitation.role.rawValue.sentence) · link works until \(lastDay)",
    form: Form(CampusEndpoints.invite, campus.id, then: .refresh(saying: "Saved"))
      .asking(fields, button: "Save", look: ""),
    action: revoke.button("Revoke", look: "danger", label: "Revoke \(invitation.email)"))
}

private func terms(of invitation: CampusInvitation?) -> HTML {
  let scope = "invitation-\(invitation?.id.rawValue ?? "new")"
  let lastDay = Field("expiresOn", "Last day", clears: true, scope: scope)
  return """
    \(Field("name", "Name", scope: scope).text(invitation?.name))
    <div class="fields">
      \(Field("role", "Role", scope: scope).select(invitation?.role ?? .member))
      \(lastDay.text(invitation?.expiresOn, attributes: #"type="date""#))
    </div>
    """
}
