import Foundation
import HTTP
import KeepFitCore

@testable import Gateways

/// Keeps a list of connections, and carries no picture.
final class StandInMediaServer: MediaServer {
  let recordings: Recordings?
  let status = ServiceStatus("Live video", isOn: true, "A stand-in")
  /// Without them, it does not answer.
  let bytes = Locked<[LiveSession.ID: Int]?>([:])
  /// The details that it was last given.
  let updated = Locked<LiveSession?>(nil)
  private let open = Locked<[MediaConnection]>([])

  init(recordingTo folder: URL? = nil) { recordings = folder.map { Recordings($0) } }

  var gateways: Gateways {
    var gateways = Gateways()
    gateways.live[.builtin] = self
    return gateways
  }

  /// Who is connected, oldest first.
  var members: [User.ID?] { connections().map(\.member) }

  func openRoom(for session: LiveSession) -> LiveRoom { LiveRoom(name: session.id.rawValue) }
  func update(_: LiveRoom, to session: LiveSession) { updated.withLock { $0 = session } }
  func close(_ room: LiveRoom) { drop { $0.session.rawValue == room.name } }

  func connect(_ member: User.ID, to session: LiveSession, sending isSending: Bool, offer: Data)
    -> MediaAnswer
  {
    let key = MediaAnswer.Key()
    let connection = MediaConnection(
      id: key.rawValue, session: session.id, member: member, isSending: isSending)
    open.withLock { $0.append(connection) }
    return MediaAnswer(description: Data("v=0 answer".utf8), key: key, iceServers: nil)
  }

  func hangUp(_ key: MediaAnswer.Key, from _: LiveSession.ID) { drop { $0.id == key.rawValue } }
  func connections() -> [MediaConnection] { open.withLock { $0 } }
  func cut(_ connection: MediaConnection) { drop { $0 == connection } }

  func streams() throws -> [LiveSession.ID: Int] {
    guard let bytes = bytes.withLock({ $0 }) else { throw Problem(status: 503, "No answer.") }
    return bytes
  }

  private func drop(where isDropped: (MediaConnection) -> Bool) {
    open.withLock { $0.removeAll(where: isDropped) }
  }
}

extension Caller {
  func openCamera(for audience: Audience = .everyone, isRecorded: Bool = false) async throws
    -> LiveSession.ID
  {
    var draft = LiveSession.Draft(title: "Flow", category: try Activity.ID(validating: "yoga"))
    (draft.audience, draft.level, draft.isRecorded) = (audience, .expert, isRecorded)
    return try await call(LiveEndpoints.create, draft).id
  }

  @discardableResult
  func offer(_ door: String, to id: LiveSession.ID, _ offer: String = "v=0") async -> Response {
    await api("POST", "live/\(id)/\(door)", offer)
  }
}
