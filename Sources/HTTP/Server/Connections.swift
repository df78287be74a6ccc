import CMicrohttpd
import Foundation

/// The open connections, and how long each client may still take to send its request.
///
/// libmicrohttpd's own timeout starts again with every byte, so a trickle would escape it for ever.
/// Time is counted in ticks, so that a request reads no clock, and a stall of the server is not held
/// against its clients.
final class Connections: @unchecked Sendable {
  private enum State {
    case awaitingHeaders(since: Int)
    case awaitingBody(until: Int)
    case answering
  }

  private struct Entry {
    let socket: Int32
    var state: State
  }

  static let tickMilliseconds = 500
  /// How long a connection may go without a request while places are short.
  private static let crowdedPatience = 2_000
  /// Connections beyond the limit, which are taken only to be told so.
  private static let spare = 64
  /// Descriptors that are left for the database, files, child programs and other servers.
  private static let reservedFiles = 192

  /// They count against the limit too.
  private let streams: Streams
  private let most: Int
  /// In milliseconds, like every time here.
  private let patience: Int
  /// Guards the properties below. A socket is open for as long as it has an entry.
  private let lock = NSLock()
  private var entries: [OpaquePointer: Entry] = [:]
  private var now = 0
  private var peak = 0

  init(patienceSeconds: Int, besides streams: Streams) {
    self.streams = streams
    most = min(max(Int(getdtablesize()) - Self.reservedFiles - Self.spare, Self.spare), 20_000)
    patience = patienceSeconds * 1_000
  }

  /// How many libmicrohttpd may accept.
  var capacity: Int { most + Self.spare }

  var count: Int { lock.withLock { entries.count } }

  /// The most that were open since it was last asked, as a crowd can come and go between two ticks.
  func takePeak() -> Int {
    lock.withLock {
      defer { peak = entries.count }
      return peak
    }
  }

  /// How many places are taken. It is read under the lock.
  private var taken: Int { entries.count + streams.count }

  func add(_ connection: OpaquePointer) {
    let socket = keepfit_connection_socket(connection)
    lock.withLock {
      entries[connection] = Entry(socket: socket, state: .awaitingHeaders(since: now))
      peak = max(peak, entries.count)
      if taken > capacity { shutdown(socket, Int32(SHUT_RDWR)) }
    }
  }

  func remove(_ connection: OpaquePointer) { lock.withLock { entries[connection] = nil } }

  /// Notes that a request's headers are in, and says whether there is room for its connection.
  func admit(_ connection: OpaquePointer) -> Bool {
    lock.withLock {
      entries[connection]?.state = .awaitingBody(until: now + patience)
      return taken <= most
    }
  }

  /// Each byte of a body earns a millisecond, but time cannot be saved up.
  func credit(_ bytes: Int, to connection: OpaquePointer) {
    lock.withLock {
      guard case .awaitingBody(let deadline) = entries[connection]?.state else { return }
      entries[connection]?.state = .awaitingBody(until: min(deadline + bytes, now + patience))
    }
  }

  func beginAnswer(on connection: OpaquePointer) {
    lock.withLock { entries[connection]?.state = .answering }
  }

  func endAnswer(on connection: OpaquePointer) {
    lock.withLock { entries[connection]?.state = .awaitingHeaders(since: now) }
  }

  /// Cuts off those that are late. libmicrohttpd takes that for the client's leaving.
  func tick() {
    lock.withLock {
      now += Self.tickMilliseconds
      let isCrowded = taken > most - most / 10
      let wait = isCrowded ? min(patience, Self.crowdedPatience) : patience
      for entry in entries.values {
        let isLate =
          switch entry.state {
          case .awaitingHeaders(let start): now > start + wait
          case .awaitingBody(let deadline): now > deadline
          case .answering: false
          }
        if isLate { shutdown(entry.socket, Int32(SHUT_RDWR)) }
      }
    }
  }
}
