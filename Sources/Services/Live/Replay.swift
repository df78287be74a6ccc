import Foundation
import Gateways
import KeepFitCore
import SQL

/// Turns what was recorded of a session that has ended into one of its host's videos, if they still
/// want that. Either way the recording is erased.
struct Replay: LongJob {
  static let kind = "replay"
  static let concurrency = 1
  /// It gives up while it still has attempts, so that the host hears and the files go.
  private static let patienceSeconds = 2 * 3_600

  private let session: LiveSession.ID
  private let endedAt: Instant
  /// Chosen beforehand, so that a second run makes no second video.
  private let video: Video.ID

  init(of session: LiveSession.ID, endingAt now: Instant) {
    self.session = session
    endedAt = now
    video = Video.ID()
  }

  func run(with services: Services) async throws {
    if let server = services.gateways.mediaServer, let recordings = server.recordings {
      try await collect(recordings, from: server, with: services)
    }
    try await services.database.write { db in
      let wasAwaited = try db.run(
        "UPDATE live_sessions SET awaits_replay = 0 WHERE id = \(session) AND awaits_replay = 1")
      if wasAwaited > 0 { try db.announceSession(where: "id = \(session)", at: services.clock.now) }
    }
  }

  private func collect(
    _ recordings: Recordings, from server: any MediaServer, with services: Services
  ) async throws {
    // The last file is finished only once the room is closed.
    let isLate = services.clock.now.seconds(since: endedAt) > Self.patienceSeconds
    do { try await server.close(LiveRoom(name: session.rawValue)) } catch _ where isLate {}
    let wanted: (LiveSession, Viewer)? = try await services.database.read { db in
      guard let stored = try db.sessionRows("id = \(session) AND awaits_replay = 1").first?.session
      else { return nil }
      return try db.viewer(stored.host.id, at: services.clock.now).map { (stored, $0) }
    }
    if let (session, host) = wanted {
      do {
        try await keep(recordings, of: session, by: host, with: services)
      } catch let error where !(error is CancellationError) {
        let isFinal = (error as? Problem).map { $0.retryAfter == nil } ?? false
        guard isFinal || isLate else { throw error }
        try await tell(
          host, "The recording of \(session.title) was not kept", Problem(explaining: error).detail,
          with: services)
      }
    }
    try await recordings.erase(session)
  }

  private func keep(
    _ recordings: Recordings, of session: LiveSession, by host: Viewer, with services: Services
  ) async throws {
    try await services.switches.require(.video, for: host)
    let (database, minutes) = (services.database, services.policy.videoLimits.minutes)
    if try await !database.read({ try $0.exists("SELECT 1 FROM videos WHERE id = \(video)") }) {
      var draft = Video.Draft(title: session.title, category: session.category)
      (draft.level, draft.audience) = (session.level, session.audience)
      let isTrimmed = try await services.gateways.scratch.withFolder { folder in
        let joined = try await recordings.join(session.id, in: folder, mostMinutes: minutes)
        try await services.videos.add(file: joined.file, draft: draft, id: video, as: host)
        return joined.isTrimmed
      }
      if isTrimmed {
        try await tell(
          host, "The recording of \(session.title) was cut short",
          "A video can last \(minutes) min at most, so only that much was kept.", with: services)
      }
    }
    try await database.write { db in
      let attached = try db.run(
        """
        UPDATE live_sessions SET replay_id = (SELECT id FROM videos WHERE id = \(video))
        WHERE id = \(session.id)
        """)
      // The session was deleted or taken down while its recording was being joined.
      if attached == 0 { try db.removeVideo(video, at: services.clock.now) }
    }
  }

  private func tell(_ host: Viewer, _ title: String, _ text: String, with services: Services)
    async throws
  {
    let notice = Notice(.recordings, title, text, link: session.page, at: services.clock.now)
    try await services.database.write { try $0.notify([host.id], of: notice) }
  }
}
