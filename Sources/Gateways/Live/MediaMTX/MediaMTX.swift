import Foundation
import HTTP
import KeepFitCore

/// The built-in provider. A room is a path, which is configured when its host first sends to it.
package struct MediaMTX: MediaServer {
  private enum Source {
    case own(MediaMTXProcess)
    case external(Address)
  }

  /// What the paths of KeepFit's rooms begin with.
  static let prefix = "keepfit/"
  static let mostViewers = 500

  package let recordings: Recordings?
  private let source: Source

  /// One that KeepFit starts when it is first needed.
  package init(_ setup: Setup) {
    source = .own(MediaMTXProcess(setup))
    recordings = Recordings(setup.folder.appending(path: "recordings"))
  }

  /// One that is run by someone else. It can record only to a folder that both know by one path.
  package init(at address: Address, recordingTo folder: URL?) {
    source = .external(address)
    recordings = folder.map { Recordings($0) }
  }

  package var status: ServiceStatus {
    get async {
      let (isOn, detail) =
        switch source {
        case .own(let process): await process.condition
        case .external(let address): await address.condition
        }
      return ServiceStatus("Live video", isOn: isOn, detail)
    }
  }

  /// Starts it if need be.
  func address() async throws -> Address {
    switch source {
    case .own(let process): try await process.start()
    case .external(let address): address
    }
  }

  /// One that is not running has no rooms, so there is no need to start it and ask.
  private var addressIfRunning: Address? {
    get async {
      switch source {
      case .own(let process): await process.address
      case .external(let address): address
      }
    }
  }

  /// The host hears now, and not with an audience waiting, if it does not work.
  package func openRoom(for session: LiveSession) async throws -> LiveRoom {
    _ = try await address().paths()
    return LiveRoom(name: session.id.rawValue)
  }

  package func update(_ room: LiveRoom, to session: LiveSession) async throws {
    try await addressIfRunning?.command(
      "PATCH", "config/paths/patch/\(Self.prefix)\(room.name)", settings(for: session))
  }

  /// Cuts off the host and every viewer, and finishes the recording.
  package func close(_ room: LiveRoom) async throws {
    try await addressIfRunning?.command("DELETE", "config/paths/delete/\(Self.prefix)\(room.name)")
  }

  package func hangUp(_ key: MediaAnswer.Key, from session: LiveSession.ID) async throws {
    _ = try await addressIfRunning?.signal("DELETE", "\(Self.prefix)\(session)/whip/\(key)")
  }

  package func streams() async throws -> [LiveSession.ID: Int] {
    try await (addressIfRunning?.paths() ?? []).reduce(into: [:]) { streams, path in
      if path.available, let id = Self.session(at: path.name) { streams[id] = path.inboundBytes }
    }
  }

  package func connections() async throws -> [MediaConnection] {
    try await (addressIfRunning?.peers() ?? []).compactMap { peer in
      Self.session(at: peer.path).map {
        MediaConnection(
          id: peer.id, session: $0,
          member: try? User.ID(validating: String(peer.query.trimmingPrefix("member="))),
          isSending: peer.state == "publish")
      }
    }
  }

  package func cut(_ connection: MediaConnection) async throws {
    try await addressIfRunning?.command("POST", "webrtcsessions/kick/\(connection.id)")
  }

  func settings(for session: LiveSession) -> PathSettings {
    PathSettings(
      record: session.isRecorded && !session.isRecordingFull && recordings != nil,
      recordPath: recordings?.pattern)
  }

  private static func session(at path: String) -> LiveSession.ID? {
    guard path.hasPrefix(prefix) else { return nil }
    return try? LiveSession.ID(validating: String(path.trimmingPrefix(prefix)))
  }
}

extension MediaMTX: SelfChecking {
  package func check() async -> Finding {
    switch source {
    case .own(let process): return await process.setup.check()
    case .external(let address):
      if let folder = recordings?.root.path, access(folder, R_OK | W_OK | X_OK) != 0 {
        return .fault(
          "\(folder) is missing, or cannot be written in.",
          remedy: "Set KEEPFIT_MEDIAMTX_RECORDINGS to a folder that both programs can write in.")
      }
      return await address.check()
    }
  }
}
