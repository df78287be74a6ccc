import HTML
import KeepFitCore

/// What can be done about one person. In a list, each button's label says whom it is for.
struct BuddyButtons {
  private let person: User

  init(_ person: User) { self.person = person }

  /// They may have asked meanwhile, so the fresh page says what came of it.
  func ask(_ text: String) -> HTML {
    button(Form(BuddyEndpoints.ask, person.id, then: .refresh(saying: nil)), text)
  }

  func accept(_ text: String) -> HTML {
    button(Form(BuddyEndpoints.ask, person.id, then: .refresh(saying: nil)), text, look: "primary")
  }

  func withdraw(_ text: String) -> HTML { button(end(saying: "Request withdrawn"), text) }

  var decline: HTML {
    let form = end(saying: "Request declined").confirming(
      "Decline \(person.name)?",
      "They are not told, and you will not hear from them if they ask again. You can still add them from their profile.",
      button: "Decline")
    return button(form, "Decline")
  }

  var dismiss: HTML {
    let form = Form(
      BuddyEndpoints.dismiss, person.id, then: .refresh(saying: "They will not be suggested again"))
    return button(form, "Not interested", look: "quiet")
  }

  var plan: HTML {
    """
    <a class="button" href="/buddies/\(person.id)/meet-up"
      aria-label="Train together: \(person.name)">Train together</a>
    """
  }

  /// For the head of a chat, which has no room for the words.
  var smallPlan: HTML {
    """
    <a class="button quiet square" href="/buddies/\(person.id)/meet-up" title="Train together"
      aria-label="Train together: \(person.name)">\(icon(.trainTogether))</a>
    """
  }

  var remove: HTML { button(removal, "Remove buddy") }

  /// For a row, which has no room for the words.
  var smallRemove: HTML {
    removal.button(icon(.removeBuddy), look: "square quiet", label: "Remove buddy: \(person.name)")
  }

  private var removal: Form {
    end(saying: "Buddy removed").confirming(
      "Remove \(person.name) as a buddy?",
      "Any workouts that you have planned together are cancelled.", button: "Remove")
  }

  private func end(saying message: String) -> Form {
    Form(BuddyEndpoints.end, person.id, then: .refresh(saying: message))
  }

  private func button(_ form: Form, _ text: String, look: String = "") -> HTML {
    form.button("\(text)", look: look, label: "\(text): \(person.name)")
  }
}

extension Icon {
  fileprivate static let removeBuddy = Icon("person-dash")
  fileprivate static let trainTogether = Icon("calendar-plus")
}
