import HTML
import KeepFitCore

func securityScreen(
  _ tokens: [Token], _ cards: WaysInCards, verification: HTML?, for member: Member
) -> Screen {
  func rows(_ kind: Token.Kind) -> [HTML] {
    tokens.filter { $0.kind == kind }.map { tokenRow($0, for: member) }
  }
  let createToken = Form(
    AccountEndpoints.createToken,
    then: .reveal("token", title: "Your new token", advice: "Copy it now: it is not shown again."))
  return Screen(
    "Sign-in and devices", tab: .me,
    """
    \(heading("Sign-in and devices", backTo: "/me", "Me"))
    <div class="columns">
      <div class="stack">
        \(verification)
        <section class="card">
          <h2>Devices</h2>
          <ul class="list">\(rows(.device))</ul>
        </section>
        \(passwordCard(cards))
        \(emailCard(member.profile, cards))
      </div>
      <div class="stack">
        \(cards.identities)
        \(cards.passkeys)
        <section class="card">
          <h2>API tokens</h2>
          <p class="muted">
            A token lets a program act as you, through <a href="/api-docs">the API</a>.
          </p>
          <ul class="list">\(rows(.api))</ul>
          \(createToken.asking(
            Field("name", "Token name").text(attributes: "required"), button: "Create token", look: ""))
        </section>
      </div>
    </div>
    """)
}

private func tokenRow(_ token: Token, for member: Member) -> HTML {
  let rename = Form(AccountEndpoints.renameToken, token.id, then: .refresh(saying: "Renamed"))
    .asking(
      Field("name", "Name", scope: "token-\(token.id)").text(token.name, attributes: "required"),
      button: "Rename", look: "")
  let (verb, done) = token.kind == .device ? ("Sign out", "Signed out") : ("Revoke", "Revoked")
  let revoke = Form(AccountEndpoints.revokeToken, token.id, then: .refresh(saying: done))
    .button("\(verb)", look: "danger", label: "\(verb) \(token.name)")
  return editableRow(
    key: token.id.rawValue, title: token.name.rawValue, detail: member.lastUse(token.lastUsedAt),
    form: rename,
    action: token.isCurrent ? #"<span class="badge">This device</span>"# : revoke)
}

private func passwordCard(_ cards: WaysInCards) -> HTML {
  let (has, new) = (cards.ways.hasPassword, Field("newPassword", "New password").newPassword())
  let form = Form(
    AccountEndpoints.changePassword,
    then: .refresh(saying: has ? "Password changed" : "Password set"))
  let current = Field("password", "Current password")
  return """
    <section class="card">
      <h2>Password</h2>
      <p class="muted">
        \(has ? "Changing it" : "You have none. Setting one") signs out your other devices and revokes
        your API tokens.
      </p>
      \(cards.confirming(form, button: has ? "Change password" : "Set a password", current) { "\($0)\(new)" })
    </section>
    """
}

private func emailCard(_ profile: Profile, _ cards: WaysInCards) -> HTML {
  let address = Field("email", "Address").text(profile.email, attributes: #"type="email" required"#)
  let form = cards.confirming(
    Form(AccountEndpoints.changeEmail, then: .refresh(saying: "Email changed")),
    button: "Change email", Field("password", "Your password", scope: "email")
  ) { "\(address)\($0)" }
  return """
    <section class="card">
      <div class="spread">
        <h2>Email</h2>
        \(if: profile.isEmailVerified, #"<span class="badge is-on">Verified</span>"#)
      </div>
      \(form)
    </section>
    """
}

/// A row that opens to a form for changing it, with one action beside it.
func editableRow(key: String, title: String, detail: String, form: HTML, action: HTML) -> HTML {
  """
  <li class="row editable" data-key="\(key)">
    <details class="grow">
      <summary class="grow">
        <strong>\(title) \(icon(.edit))</strong>
        <span class="muted">\(detail)</span>
      </summary>
      \(form)
    </details>
    \(action)
  </li>
  """
}
