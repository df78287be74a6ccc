import HTML
import KeepFitCore
import Services

/// For a session's host: who is watching, and who has been removed.
func viewersCard(_ services: Services, of session: LiveSession, for member: Member) async throws
  -> HTML
{
  let (viewers, all) = (services.liveViewers, PageQuery(limit: 200))
  let present = try await viewers.list(session.id, all, as: member.viewer).items
  let removed = try await viewers.list(session.id, removed: true, all, as: member.viewer).items
  let rows =
    present.map { viewerRow($0, of: session) } + removed.map { removedRow($0, of: session) }
  let advice: HTML? = session.venue.map { venue in
    """
    <p class="muted">
      Everyone who has opened this page is listed. To put out someone who has joined,
      remove them in \(venue) too.
    </p>
    """
  }
  let list: HTML =
    rows.isEmpty
    ? #"<p class="muted">Nobody is watching yet.</p>"#
    : #"<ul class="list">\#(rows)</ul>\#(advice)"#
  return """
    <section class="card" data-key="viewers">
      <div class="spread">
        <h2>Viewers</h2>
        \(copyButton(services.policy.origin + session.id.page, label: "Copy invitation"))
      </div>
      <p class="muted">Who can watch: \(session.audience.label(for: member))</p>
      \(list)
    </section>
    """
}

private func viewerRow(_ user: User, of session: LiveSession) -> HTML {
  let remove = Form(LiveEndpoints.remove, session.id, then: .refresh(saying: "Removed"))
    .confirming("Remove \(user.name)?", session.consequenceOfRemoval, button: "Remove")
  let button: HTML = #"<button class="button" aria-label="Remove \#(user.name)">Remove</button>"#
  return personRow(
    user, actions: remove.wrapping("\(Field.hidden("userId", user.id.rawValue))\(button)"))
}

private func removedRow(_ user: User, of session: LiveSession) -> HTML {
  let readmit = Form(LiveEndpoints.readmit, session.id, then: .refresh(saying: nil))
    .choosing("userId", user.id.rawValue)
  return personRow(
    user, "Removed", actions: readmit.button("Let back in", label: "Let back in: \(user.name)"))
}

extension LiveSession {
  /// The service that it is held on, unless that is KeepFit.
  var venue: String? { provider == .zoom ? "Zoom" : link?.site }

  var consequenceOfRemoval: String {
    guard let venue else { return "They cannot watch or chat, and their messages go." }
    let rest = provider == .zoom ? ", and do not admit them from the waiting room" : ""
    return """
      They lose this page, its chat and the link, and their messages go. KeepFit cannot put them \
      out of \(venue): if they have joined, remove them there\(rest).
      """
  }
}
