import HTML
import KeepFitCore
import Services

/// Where a campus's staff and admins start from.
func manageScreen(_ campus: Campus, _ services: Services, reports: HTML?, for member: Member)
  async throws -> Screen
{
  let role = member.viewer.role(in: campus.id) ?? .member
  let lead: HTML? =
    if role == .admin {
      try await firstSteps(services, in: campus, for: member)
    } else {
      try await shiftCards(services, in: campus, for: member)
    }
  let path = "/campuses/\(campus.id)"
  let people: HTML = """
    <ul class="card list">
      \(linkRow(.campus, "Members", detail: "Roles and memberships", to: "\(path)/members"))
      \(linkRow(.invite, "Invitations", detail: "One person, or a roster", to: "\(path)/invitations"))
      \(if: member.viewer.features.contains(.community), linkRow(.mentor, "Mentors", detail: "Approve offers to mentor", to: "\(path)/mentors"))
      \(linkRow(.auditLog, "Audit log", to: "\(path)/audit-log"))
    </ul>
    """
  let isOwn = member.viewer.campus == campus.id
  return Screen(
    campus.name.rawValue, tab: .campus,
    """
    \(heading(campus.name.rawValue, backTo: isOwn ? "/campus" : "/campuses", isOwn ? "Campus" : "Campuses"))
    <div class="columns">
      <div class="stack">
        \(lead)
        <ul class="card list">\(facilityManageRows(of: campus, as: role))\(classManageRows(of: campus, as: role))</ul>
        \(if: role == .admin, people)
        \(isOwn ? reports : nil)
      </div>
      <div class="stack">
        \(campus.joinCode.map { joinCard($0, of: campus, as: role, services.policy) })
        \(if: role == .admin, settingsCard(campus))
        \(member.viewer.isServerAdmin ? singleSignOnCard(campus, services) : nil)
        \(if: member.viewer.isServerAdmin, deletion(of: campus))
      </div>
    </div>
    """)
}

private func joinCard(_ code: JoinCode, of campus: Campus, as role: Campus.Role, _ policy: Policy)
  -> HTML
{
  let link = policy.link(toJoinBy: code)
  let replace = Form(CampusEndpoints.replaceCode, campus.id, then: .refresh(saying: "Replaced"))
    .confirming(
      "Replace the code?", "The old code, link and posters stop working. Members stay.",
      button: "Replace")
  let reach =
    policy.signUp == .closed
    ? "Sign-up is closed, so only people who have an account can use it."
    : "Whoever has it can make an account and join."
  return """
    <section class="card empty">
      <h2>Join code</h2>
      \(HTML(qrCode: link, label: "QR code of the join link"))
      <span class="join-code">\(code)</span>
      <p>\(reach)</p>
      <div class="actions">
        \(copyButton(link))
        <a class="button" href="/campuses/\(campus.id)/poster">Poster</a>
        \(if: role == .admin, replace.button("Replace"))
      </div>
    </section>
    """
}

private func settingsCard(_ campus: Campus) -> HTML {
  let zone = Field("timeZone", "Time zone", hint: "Classes keep their time on the clock.")
  let domain = Field(
    "emailDomain", "Email domain", hint: "A verified address there joins without the code.",
    clears: true)
  let isOpen = Field(
    "isOpen", "Open to outsiders",
    hint: "Others on this server can find its members, and see what they share with everyone.")
  let form = Form(CampusEndpoints.change, campus.id, then: .refresh(saying: "Saved")).asking(
    """
    \(Field("name", "Name").text(campus.name, attributes: "required"))
    \(zone.timeZone(campus.timeZone))
    \(domain.text(campus.emailDomain, attributes: #"placeholder="example.edu" autocapitalize="none""#))
    \(isOpen.toggle(campus.isOpen))
    """, button: "Save", look: "")
  return #"<section class="card"><h2>Settings</h2>\#(form)</section>"#
}

private func singleSignOnCard(_ campus: Campus, _ services: Services) -> HTML? {
  let issuers = services.providerSignIns.faces.filter(\.isOrganisation)
  guard !issuers.isEmpty else { return nil }
  let field = Field(
    "providerId", "Admit everyone from",
    hint: "They join at their sign-in, and need no invitation.",
    clears: true)
  let options = [("", "Nowhere")] + issuers.map { ($0.id.rawValue, $0.name.rawValue) }
  let form = Form(CampusEndpoints.change, campus.id, then: .refresh(saying: "Saved"))
    .asking(field.select(options, campus.providerId?.rawValue), button: "Save", look: "")
  return #"<section class="card"><h2>Single sign-on</h2>\#(form)</section>"#
}

private func deletion(of campus: Campus) -> HTML {
  Form(CampusEndpoints.delete, campus.id, then: .go(to: "/campuses"))
    .confirming(
      "Delete \(campus.name)?",
      "Its facilities, classes and records go for good. Members keep their accounts and logs.",
      button: "Delete the campus"
    )
    .button("Delete this campus", look: "danger")
}
