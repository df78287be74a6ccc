import Foundation
import Gateways
import KeepFitCore
import SQL

/// The only way to the media server: the host may send, and the audience may watch.
package struct Streams: Sendable {
  let database: Database
  let clock: WallClock
  let policy: Policy
  let gateways: Gateways

  package func connect(
    to id: LiveSession.ID, sending isSending: Bool, offer: Data, as viewer: Viewer
  ) async throws -> MediaAnswer {
    let session = try await database.write { db in
      let session = try db.session(id, for: viewer)
      try db.count(.connections, by: viewer, under: policy, at: clock.now)
      guard !isSending || session.host.id == viewer.id else {
        throw try db.refusal(toHost: id, by: viewer)
      }
      return session
    }
    try session.requireUnended()
    guard session.provider == .builtin else {
      throw Problem.conflict("This session is held elsewhere. Follow its link.")
    }
    guard let server = gateways.mediaServer else {
      throw Problem(status: 503, "Live video needs MediaMTX on the server. Tell its admin.")
    }
    guard offer.starts(with: "v=0".utf8) else {
      throw Problem(status: 422, "Send an SDP offer, as \(StreamEndpoints.mediaType).")
    }
    return try await server.connect(viewer.id, to: session, sending: isSending, offer: offer)
  }

  package func hangUp(_ key: MediaAnswer.Key, from id: LiveSession.ID, as viewer: Viewer)
    async throws
  {
    _ = try await database.read { try $0.session(id, for: viewer) }
    try await gateways.mediaServer?.hangUp(key, from: id)
  }
}

extension Services {
  package var streams: Streams {
    Streams(database: database, clock: clock, policy: policy, gateways: gateways)
  }
}
