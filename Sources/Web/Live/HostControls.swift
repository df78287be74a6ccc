import HTML
import KeepFitCore

/// What a host presses to lead a session. With the camera, its own part has the rest.
func hostControls(of session: LiveSession) -> HTML {
  guard session.state != .ended else { return afterwards(session) }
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
  let end =
    session.state == .scheduled
    ? press(LiveEndpoints.end).confirming(
      "Call this session off?", "Those who asked to hear of its start are told.",
      button: "Call it off"
    ).button("Cancel session", look: "danger")
    : press(LiveEndpoints.end).confirming(
      "End this session?", "It ends for everyone, and cannot be started again.", button: "End"
    ).button("End", look: "danger")
  let advice: HTML = """
    <p class="muted" data-key="advice">
      You can open Zoom from half an hour before the start. The session is live while the meeting
      runs. Admit your viewers from Zoom’s waiting room.
    </p>
    """
  return """
    <div class="actions host-controls" data-key="controls">
      \(open)\(if: session.provider == .link, mark)\(end)
    </div>
    \(if: session.provider == .zoom, advice)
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

/// What a host can do with a session that has ended.
private func afterwards(_ session: LiveSession) -> HTML {
  let recording =
    session.replayId != nil
    ? " Its recording stays among your videos."
    : session.isReplayPending ? " So does its recording." : ""
  let delete = Form(LiveEndpoints.delete, session.id, then: .go(to: DiscoverView.live.path))
    .confirming(
      "Delete this session?", "Its page goes, with its chat.\(recording)", button: "Delete")
  return """
    <div class="actions host-controls" data-key="afterwards">
      <a class="button primary" href="/live/new?like=\(session.id)">Hold it again</a>
      \(delete.button("Delete", look: "danger"))
    </div>
    """
}
