import HTML
import KeepFitCore
import Services

/// A live session, for its host or for a viewer.
struct SessionScreen {
  let session: LiveSession
  let member: Member
  private let activity: Activity?
  private let isMadeUp: Bool
  private let recordingLimits: VideoLimits?
  private var replay: Video?
  private var offersPush = false
  private var viewers: HTML?

  init(_ services: Services, _ session: LiveSession, for member: Member) async throws {
    (self.session, self.member) = (session, member)
    activity = services.library.activity(session.category)
    isMadeUp = services.policy.isMadeUp(session)
    recordingLimits = services.liveSessions.recordingLimits
    if let id = session.replayId { replay = try await services.videos.video(id, as: member.viewer) }
    if isHost, session.state != .ended {
      viewers = try await viewersCard(services, of: session, for: member)
    } else if session.isAwaited {
      let push = try await services.pushDevices.setup(for: member.viewer)
      offersPush = push.publicKey != nil && !push.devices.contains(where: \.isCurrent)
    }
  }

  var isHost: Bool { session.host.id == member.viewer.id }

  var screen: Screen {
    let title = session.title.rawValue
    let edit: HTML = #"<a class="button" href="\#(session.id.page)/edit">\#(icon(.edit)) Edit</a>"#
    let action = isHost && session.state != .ended ? edit : nil
    return Screen(
      title, tab: .discover,
      """
      \(heading(title, backTo: DiscoverView.live.path, "Live", action: action))
      <div class="columns session-page">
        <div class="stack">
          \(if: isMadeUp, demoSessionNotice)
          \(picture)
          <div role="status" data-key="news">\(news)</div>
          \(isHost ? recordingNote(of: session, within: recordingLimits) : nil)
          \(isHost ? hostControls(of: session) : timer)
          \(about)
        </div>
        <div class="stack">\(chat)\(viewers)</div>
      </div>
      \(live(.live, .standing))
      \(if: isHost, live(.liveViewers))
      """
    ).playingVideos()
  }

  /// Its script fills the inner element, which a refresh leaves alone, and reads the outer one.
  private func part(_ script: String, _ attributes: HTML = "") -> HTML {
    """
    <div data-script="\(script)" data-key="\(script)" data-session="\(session.id)"
      data-state="\(session.state.rawValue)" \(attributes)><div data-drawn-here></div></div>
    """
  }

  private var picture: HTML? {
    if let replay, replay.state == .ready { return videoPlayer(replay) }
    guard session.state != .ended else { return nil }
    if isHost { return session.provider == .builtin ? part("broadcast") : nil }
    guard session.state != .scheduled else { return nil }
    guard let link = session.link else { return part("watch-live") }
    if let video = try? YouTubeLink(validating: link.rawValue) { return youTubePlayer(video) }
    return """
      <div class="card empty" data-key="elsewhere">
        \(icon(.onAir))
        <p>
          This session is held on \(session.venue).
          \(if: session.provider == .zoom, "The host lets you in from the waiting room.")
          Keep this page open for its chat and your timer.
        </p>
        <a class="button\(if: session.state == .live, " primary")" href="\(link.rawValue)"
          target="_blank" rel="noreferrer" data-joins>Join on \(session.venue)</a>
      </div>
      """
  }

  /// What a viewer is told while nothing is on air, with the offer to tell them when something is.
  private var news: HTML? {
    let name = session.host.name
    let (words, wish): (String, String)
    switch session.state {
    case .live: return nil
    case .scheduled where isHost: return nil
    case .scheduled: (words, wish) = ("It has not started yet.", "Tell me when it starts")
    case .interrupted:
      words = isHost ? "Your viewers see that the stream has stopped." : "The stream has stopped."
      wish = "Tell me if it comes back"
    case .ended where session.isCancelled:
      (words, wish) = ("This session was cancelled.", "Tell me if it comes back")
    case .ended:
      let recording = session.isReplayPending ? " Its recording is being made ready." : ""
      words = "This session has ended.\(recording)"
      wish = "Tell me if it comes back"
    }
    let ask = Form(LiveEndpoints.wish, session.id, then: .refresh(saying: nil))
    let cancel = Form(LiveEndpoints.unwish, session.id, then: .refresh(saying: nil))
    let push: HTML = #"<a href="/notifications/settings">Get it as a push</a>"#
    let promise: HTML =
      "<span>You will be told when \(name) is on air. \(if: offersPush, push)</span>"
    return """
      <div class="notice">
        \(icon(.onAir))
        <div class="grow"><strong>\(words)</strong>\(if: session.isAwaited, promise)</div>
        \(if: !isHost, session.isAwaited ? cancel.button("Do not tell me") : ask.button("\(wish)"))
      </div>
      """
  }

  private var timer: HTML? {
    guard let activity else { return nil }
    let intensity: Activity.Intensity =
      switch session.level {
      case .beginner: .light
      case .medium, nil: .moderate
      case .expert: .vigorous
      }
    return part(
      "live-timer",
      """
      data-title="\(session.title)" data-activity="\(activity.id)"
      data-intensity="\(intensity.rawValue)" data-met="\(activity.cost(at: intensity).met)"
      """)
  }

  private var about: HTML {
    let when = session.state == .scheduled ? session.standing(for: member) : nil
    let facts = [when, activity?.name, session.level?.rawValue.sentence].compactMap(\.self)
    let gymClass: HTML? = session.classId.map {
      #"<a class="button quiet" href="/classes/\#($0)">The class</a>"#
    }
    let recording: HTML? = replay.map {
      #"<a class="button quiet" href="\#($0.page)">The recording</a>"#
    }
    return """
      <div class="card" data-key="about">
        <div class="spread">
          \(byline(session.host, "\(facts.joined(separator: " · "))"))
          \(session.badge)
        </div>
        <div class="tools">
          \(if: session.state != .ended, part("presence"))
          \(gymClass)\(recording)
          \(if: !isHost, reportLink(.live, session.id))
        </div>
      </div>
      """
  }

  private var chat: HTML {
    part(
      "live-chat",
      #"data-host="\#(session.host.id)" data-removal="\#(session.consequenceOfRemoval)""#)
  }
}
