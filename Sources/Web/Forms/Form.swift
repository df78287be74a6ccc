import HTML
import KeepFitCore

/// A form that the page's script sends to the API. Errors appear beside their fields, and what was
/// typed stays.
struct Form {
  /// What happens once the API has agreed.
  enum Outcome {
    /// The page is read again, and may say a word.
    case refresh(saying: String?)
    /// A `{name}` in the path stands for that field of the reply.
    case go(to: String)
    /// A field of the reply is the address to go to, which may be another site's.
    case follow(String)
    /// A field of the reply is shown once, to be copied.
    case reveal(String, title: String, advice: String)
    /// Someone else is now using this device, or nobody.
    case changeMember(goingTo: String)
  }

  private let method: Method
  private var path: String
  private let outcome: Outcome
  private var confirmation: HTML?
  /// Sends only the fields that were touched, so that it cannot undo a change made elsewhere.
  private var sendsOnlyChanges: Bool { method == .patch }

  init<Input, Output>(_ endpoint: Endpoint<Nothing, Input, Output>, then outcome: Outcome) {
    (method, path, self.outcome) = (endpoint.method, endpoint.pattern, outcome)
  }

  init<Path: CustomStringConvertible, Input, Output>(
    _ endpoint: Endpoint<Path, Input, Output>, _ value: Path, then outcome: Outcome
  ) {
    (method, path, self.outcome) = (endpoint.method, endpoint.path(value), outcome)
  }

  /// A form whose path value is one of its own fields, of the name that the pattern gives it.
  init<Path, Input, Output>(filling endpoint: Endpoint<Path, Input, Output>, then outcome: Outcome)
  {
    (method, path, self.outcome) = (endpoint.method, endpoint.pattern, outcome)
  }

  /// The form with a choice in its query string, for a method that has no body.
  func choosing(_ name: String, _ choice: some Choice) -> Form { choosing(name, choice.rawValue) }

  /// The same for a word that needs no escaping, such as an id.
  func choosing(_ name: String, _ word: String) -> Form {
    var form = self
    form.path += "?\(name)=\(word)"
    return form
  }

  /// The form with a question before it is sent, for what cannot be undone.
  func confirming(_ question: String, _ consequence: String, button: String) -> Form {
    var form = self
    form.confirmation =
      #"data-question="\#(question)" data-consequence="\#(consequence)" data-answer="\#(button)""#
    return form
  }

  /// The form around some fields, with its button.
  func asking(_ fields: HTML, button: String, look: String = "primary") -> HTML {
    wrapping(
      """
      \(fields)
      <div class="submit">
        <p class="error" role="alert" data-form-error></p>
        <button class="button wide \(look)">\(button)</button>
      </div>
      """)
  }

  /// The form as a lone button. `label` names it for a screen reader where its text is not enough.
  func button(_ text: HTML, look: String = "", label: String? = nil) -> HTML {
    wrapping(
      """
      <button class="button \(look)"\(label.map { #" aria-label="\#($0)""# as HTML })>\(text)</button>
      """)
  }

  /// It is a POST so that, should the script fail to load, no password lands in an address.
  func wrapping(_ content: HTML) -> HTML {
    let then: HTML =
      switch outcome {
      case .refresh(let message): #"data-message="\#(message)""#
      case .go(let path): #"data-go="\#(path)""#
      case .follow(let field): #"data-follow="\#(field)""#
      case .changeMember(let path): #"data-go="\#(path)" data-changes-member"#
      case .reveal(let field, let title, let advice):
        #"data-reveal="\#(field)" data-title="\#(title)" data-message="\#(advice)""#
      }
    return """
      <form method="post" data-method="\(method.rawValue)" data-path="\(path)" \(then)
        \(confirmation) \(if: sendsOnlyChanges, "data-only-changes")>\(content)</form>
      """
  }
}
