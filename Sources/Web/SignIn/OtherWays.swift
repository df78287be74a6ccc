import HTML
import KeepFitCore
import Services

/// The ways to sign in, or to join, that need no password.
struct OtherWays {
  private let providers: [SignInProvider]
  private let oneTap: (clientId: String, origin: String)?
  private let failure: HTML?
  /// The page that was asked for.
  let next: String?
  let invitation: Secret?
  let demoAccounts: [Policy.DemoAccount]

  init(_ services: Services, _ visit: Visit) {
    providers = services.providerSignIns.faces
    // After a failure it could only lead to the same one.
    failure = signInFailure(in: visit, among: providers)
    oneTap = failure == nil ? services.providerSignIns.oneTap : nil
    next = visit.request.query["next"].flatMap(Link.init(local:))?.description
    invitation = visit.request.query["invitation"].flatMap { try? Secret(validating: $0) }
    demoAccounts = services.policy.demoAccounts
  }

  /// What a page that has these must be allowed to load.
  var sources: [String: [String]] {
    guard let base = oneTap.map({ "\($0.origin)/gsi/" }) else { return [:] }
    return [
      "script-src": ["\(base)client"], "style-src": ["\(base)style"], "frame-src": [base],
      "connect-src": [base],
    ]
  }

  /// The providers' buttons above a form, and under it a button for a passkey, if one can be of use.
  func around(_ form: HTML, offeringPasskey: Bool) -> HTML {
    let buttons = providers.map { provider in
      Form(ProviderEndpoints.begin, provider.id, then: .follow("url")).wrapping(
        """
        \(Field.hidden("next", next))
        \(Field.hidden("invitation", invitation?.rawValue))
        \(Field.hidden("timeZone", nil))
        <button class="button wide provider">\(icon(provider.id.icon)) Continue with \(provider.name)</button>
        """)
    }
    let prompt: HTML? = oneTap.map {
      #"<div hidden data-script="one-tap" data-client="\#($0.clientId)" data-source="\#($0.origin)/gsi/client"></div>"#
    }
    let passkey: HTML = """
      <button type="button" class="button wide passkey" disabled data-script="passkey" data-next="\(next ?? "/")">
        \(icon(.passkey)) Sign in with a passkey
      </button>
      """
    return """
      \(failure)
      \(if: !buttons.isEmpty, #"<div class="providers">\#(buttons)</div><p class="or">or</p>"#)
      \(prompt)
      \(form)
      \(if: offeringPasskey, passkey)
      """
  }
}

/// Asks a new person for what their provider did not give.
func arrivalScreen(ticket: String?) -> Screen {
  let email = Field("email", "Email", hint: "For getting back in. Other members do not see it.")
  let form = Form(ProviderEndpoints.complete, then: .changeMember(goingTo: "/welcome")).asking(
    """
    \(email.text(attributes: #"type="email" autocomplete="email" required"#))
    \(Field.hidden("ticket", ticket))
    """, button: "Create account")
  return doorScreen(
    "One more thing", lead: "That sign-in came without an email address.", form,
    footer: #"Have an account? <a href="/sign-in">Sign in</a>."#)
}

extension Icon {
  static let passkey = Icon("fingerprint")
  fileprivate static let organisation = Icon("building")
  fileprivate static let brands: [SignInProvider.ID: Icon] = [
    .google: Icon("google"), .apple: Icon("apple"), .facebook: Icon("facebook"),
  ]
}

extension SignInProvider.ID {
  var icon: Icon { Icon.brands[self] ?? .organisation }
}
