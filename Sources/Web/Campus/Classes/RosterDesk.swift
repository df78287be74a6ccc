import HTML
import KeepFitCore

/// The rows and buttons of a roster, which depend on how near the class is.
struct RosterDesk {
  let gymClass: GymClass
  let now: Instant

  var isOpen: Bool { !gymClass.isCancelled && now >= gymClass.doorsOpenAt }
  var hasStarted: Bool { isOpen && now >= gymClass.startsAt }

  func row(_ user: User, note: String?, _ buttons: HTML) -> HTML {
    """
    <li class="row" data-key="\(user.id)">
      <span class="grow"><strong>\(user.name)</strong><span class="muted">\(note ?? "@\(user.username)")</span></span>
      <div class="actions">\(buttons)</div>
    </li>
    """
  }

  func marks(for entry: ClassRoster.Entry) -> HTML {
    func toggle(_ mark: ClassRoster.Mark, _ text: String) -> HTML {
      let isOn = entry.mark == mark
      return marking(
        entry.user, isOn ? nil : mark,
        #"<button class="chip" aria-pressed="\#(isOn)" aria-label="\#(text): \#(entry.user.name)">\#(text)</button>"#
      )
    }
    return """
      \(if: isOpen, toggle(.present, "Here"))
      \(if: hasStarted && !entry.isWalkIn, toggle(.noShow, "No-show"))
      \(if: !hasStarted && !entry.isWalkIn, remove(entry.user))
      """
  }

  func letIn(_ user: User) -> HTML {
    let button: HTML = #"<button class="chip" aria-label="Let in: \#(user.name)">Let in</button>"#
    return isOpen ? marking(user, .present, button) : ""
  }

  func remove(_ user: User) -> HTML {
    Form(ClassEndpoints.remove, gymClass.id, then: .refresh(saying: "Taken out"))
      .confirming("Take \(user.name) out?", "It does not count as a no-show.", button: "Take out")
      .wrapping(
        """
        \(Field.hidden("userId", user.id.rawValue))
        <button class="button quiet square" aria-label="Take out: \(user.name)">\(icon(.takeOut))</button>
        """)
  }

  func walkInCard(search: Line?, found: [User]) -> HTML {
    let none: HTML = #"<p class="muted">No member of that name is without a place.</p>"#
    return """
      <section class="card roster" aria-label="Walk-ins" data-key="walk-ins">
        <h2>Add a walk-in</h2>
        <form role="search" data-answers-in="walk-ins">
          \(searchField("Find a member", prompt: "Name or username", typed: search?.rawValue))
        </form>
        <div id="walk-ins" aria-live="polite">
          <ul class="list">\(found.map { row($0, note: nil, letIn($0)) })</ul>
          \(if: search != nil && found.isEmpty, none)
        </div>
      </section>
      """
  }

  private func marking(_ user: User, _ mark: ClassRoster.Mark?, _ button: HTML) -> HTML {
    Form(ClassEndpoints.mark, gymClass.id, then: .refresh(saying: nil)).wrapping(
      "\(Field.hidden("userId", user.id.rawValue))\(Field.hidden("mark", mark?.rawValue))\(button)")
  }
}

extension Icon {
  fileprivate static let takeOut = Icon("x-lg")
}
