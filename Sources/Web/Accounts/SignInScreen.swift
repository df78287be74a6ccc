import HTML
import HTTP
import KeepFitCore
import Services

private let handle: HTML = #"required autocapitalize="none" autocorrect="off" spellcheck="false""#

func signInScreen(_ others: OtherWays, isOpen: Bool) -> Screen {
  let signIn = Form(AccountEndpoints.signIn, then: .changeMember(goingTo: others.next ?? "/"))
  let form = signIn.asking(
    """
    \(Field.login)
    \(Field("password", "Password").password())
    """, button: "Sign in", look: others.demoAccounts.isEmpty ? "primary" : "")
  let joining: HTML =
    isOpen
    ? #"New here? <a href="/register">Create an account</a>."#
    : "New here? Ask this server’s admin for an invitation link."
  let ways = others.around(
    #"\#(form)<a class="forgot-link" href="/forgot-password">Forgot your password?</a>"#,
    offeringPasskey: true)
  return doorScreen(
    "Sign in", lead: "Your lifting log, on your own server.",
    "\(demoButtons(others.demoAccounts, sending: signIn))\(ways)", footer: joining
  ).allowing(others.sources)
}

private func demoButtons(_ accounts: [Policy.DemoAccount], sending signIn: Form) -> HTML? {
  guard !accounts.isEmpty else { return nil }
  let buttons = accounts.enumerated().map { position, account in
    signIn.wrapping(
      """
      \(Field.hidden("login", account.username))
      \(Field.hidden("password", account.password))
      <button class="button wide\(if: position == 0, " primary")">\(account.label)</button>
      """)
  }
  return """
    <p class="muted">This is a demo. Everyone in it is made up, and you can change anything.</p>
    <div class="providers">\(buttons)</div>
    <p class="or">or</p>
    """
}

func registerScreen(_ admission: Admission, _ others: OtherWays) -> Screen {
  let onward = others.next.map { ["next": $0] } ?? [:]
  let path = Request(method: "GET", path: "/sign-in", query: onward).target
  let signIn: HTML = #"Have an account? <a href="\#(path)">Sign in</a>."#
  if case .refused(let reason) = admission {
    return doorScreen("Join KeepFit", lead: nil, "<p>\(reason)</p>", footer: signIn)
  }
  let form = Form(AccountEndpoints.register, then: .changeMember(goingTo: "/welcome")).asking(
    """
    \(Field("name", "Name").text(attributes: #"required autocomplete="name""#))
    \(Field("username", "Username").text(attributes: #"autocomplete="username" \#(handle)"#))
    \(Field("email", "Email").text(attributes: #"type="email" autocomplete="email" required"#))
    \(Field("password", "Password").newPassword())
    \(Field.hidden("invitation", others.invitation?.rawValue))
    \(Field.hidden("timeZone", nil))
    """, button: "Create account")
  let ways = others.around(form, offeringPasskey: false)
  let screen =
    admission == .first
    ? doorScreen(
      "Set up KeepFit", lead: "The first account is this server’s admin.", ways, footer: nil)
    : doorScreen(
      "Join KeepFit", lead: "A minute from now you can be training.", ways, footer: signIn)
  return screen.allowing(others.sources)
}

/// A page for someone who is on their way in.
func doorScreen(_ title: String, lead: String?, _ content: HTML, footer: HTML?) -> Screen {
  Screen(
    title, isNarrow: true,
    """
    \(brand)
    <header class="page-head">
      <h1>\(title)</h1>
      \(lead.map { #"<p class="muted">\#($0)</p>"# as HTML })
    </header>
    <div class="card">\(content)</div>
    <footer class="muted door-links">
      <p>\(footer)</p>
      <p>The <a href="/calculators">calculators</a> need no account.</p>
    </footer>
    """)
}

extension Field {
  static var login: HTML {
    Field("login", "Email or username").text(attributes: #"autocomplete="username" \#(handle)"#)
  }

  func password() -> HTML {
    text(attributes: #"type="password" autocomplete="current-password" required"#)
  }

  func newPassword() -> HTML {
    var field = self
    field.hint = "At least \(Accounts.shortestPassword) characters."
    return field.text(attributes: #"type="password" autocomplete="new-password" required"#)
  }
}
