import HTML
import KeepFitCore
import Services

/// What a host presses to lead a session. With the camera, its own part has the rest.
func hostControls(of session: LiveSession) -> HTML? {
  guard session.state != .ended else { return nil }
  func press(_ endpoint: LiveEndpoints.Action) -> Form {
    Form(endpoint, session.id, then: .refresh(saying: nil))
  }
  let open: HTML? = session.link.map { _ in
    """
    <button class="button\(if: session.provider == .zoom, " primary")" data-script="host-link"
      data-session="\(session.id)">
      Open \(session.provider == .zoom ? "Zoom" : "link")
    </button>
    """
  }
  let mark =
    session.state == .live
    ? press(LiveEndpoints.pause).button("Pause")
    : press(LiveEndpoints.resume).button(
      session.state == .scheduled ? "Go on air" : "Resume", look: "primary")
  let end = press(LiveEndpoints.end).confirming(
    "End this session?", "It ends for everyone, and cannot be started again.", button: "End")
  return """
    <div class="actions host-controls" data-key="controls">
      \(open)\(if: session.provider == .link, mark)\(end.button("End", look: "danger"))
    </div>
    """
}

/// That a session is being recorded, or is no longer.
func recordingNote(of session: LiveSession, within limits: VideoLimits?) -> HTML? {
  guard session.isRecorded, session.state != .ended, let limits else { return nil }
  guard session.isRecordingFull else {
    return
      #"<p class="muted" data-key="recording">Your time on air is recorded, \#(limits.summary).</p>"#
  }
  return """
    <p class="notice" role="alert" data-key="recording-full">
      The recording has stopped at its limit of \(limits.fileBytes.asFileSize). That much is kept,
      and the session goes on.
    </p>
    """
}

/// Who is watching and who has been removed, and the ways to change or delete the session.
func hostCards(_ services: Services, of session: LiveSession, for member: Member) async throws
  -> HTML
{
  let recording =
    session.replayId != nil
    ? " Its recording stays among your videos."
    : session.isRecorded ? " So does its recording." : ""
  let delete = Form(LiveEndpoints.delete, session.id, then: .go(to: DiscoverView.live.path))
    .confirming(
      "Delete this session?", "It ends, and its chat goes.\(recording)",
      button: "Delete"
    ).button("Delete", look: "danger")
  guard session.state != .ended else {
    let again: HTML =
      #"<a class="button primary" href="/live/new?like=\#(session.id)">Hold it again</a>"#
    return #"<div class="actions">\#(again)\#(delete)</div>"#
  }

  let all = PageQuery(limit: 200)
  let present = try await services.liveViewers.list(session.id, all, as: member.viewer).items
  let removed = try await services.liveViewers.list(
    session.id, removed: true, all, as: member.viewer)
  let rows =
    present.map { user in
      let remove = Form(LiveEndpoints.remove, session.id, then: .refresh(saying: "Removed"))
        .confirming(
          "Remove \(user.name)?", "They cannot watch, and their messages go.", button: "Remove")
      let button: HTML =
        #"<button class="button" aria-label="Remove \#(user.name)">Remove</button>"#
      return personRow(
        user, actions: remove.wrapping("\(Field.hidden("userId", user.id.rawValue))\(button)"))
    }
    + removed.items.map { user in
      let readmit = Form(LiveEndpoints.readmit, session.id, then: .refresh(saying: nil))
        .choosing("userId", user.id.rawValue)
      return personRow(
        user, actions: readmit.button("Let back in", label: "Let back in: \(user.name)"))
    }
  return """
    <section class="card" data-key="viewers">
      <div class="spread">
        <h2>Viewers</h2>
        \(copyButton(services.policy.origin + session.id.page, label: "Copy invitation"))
      </div>
      <p class="muted">Who can watch: \(session.audience.label(for: member))</p>
      \(rows.isEmpty ? #"<p class="muted">Nobody is watching yet.</p>"# : #"<ul class="list">\#(rows)</ul>"#)
    </section>
    <div class="actions">
      <a class="button" href="\(session.id.page)/edit">\(icon(.edit)) Edit</a>
      \(delete)
    </div>
    """
}
