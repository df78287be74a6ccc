import CMicrohttpd
import Foundation

/// The sockets of the responses that are being written bit by bit.
///
/// They are taken from libmicrohttpd once it has sent their headers. It would keep a buffer for each,
/// and look through them all whenever any other connection resumed.
final class Streams: @unchecked Sendable {
  /// `POLLRDHUP`, which Swift does not import.
  private static let clientHasLeft: Int16 = 0x2000

  /// Guards `bySocket`. A socket is open for as long as it is there.
  private let lock = NSLock()
  private var bySocket: [Int32: BodyStream] = [:]

  var count: Int { lock.withLock { bySocket.count } }

  /// Sends a stream down a copy of a socket, so that the original can be closed.
  func adopt(_ stream: BodyStream, on original: Int32) {
    let socket = fcntl(original, F_DUPFD_CLOEXEC, 0)
    guard socket >= 0 else { return stream.finish() }
    var isOn: Int32 = 1
    setsockopt(socket, Int32(IPPROTO_TCP), TCP_NODELAY, &isOn, 4)
    lock.withLock { bySocket[socket] = stream }
    stream.pour(
      into: BodyStream.Outlet(
        send: { Self.offer($0, to: socket) },
        close: { [self] in
          lock.withLock { bySocket[socket] = nil }
          // The original may still be open.
          shutdown(socket, Int32(SHUT_WR))
          close(socket)
        }))
  }

  /// Finishes those whose clients have hung up.
  func finishAbandoned() {
    let open = lock.withLock { Array(bySocket) }
    var watched = open.map { pollfd(fd: $0.key, events: Self.clientHasLeft, revents: 0) }
    guard poll(&watched, nfds_t(watched.count), 0) > 0 else { return }
    for (entry, seen) in zip(open, watched) where seen.revents != 0 { entry.value.finish() }
  }

  func finish() {
    for stream in lock.withLock({ Array(bySocket.values) }) { stream.finish() }
  }

  private static func offer(_ bytes: ArraySlice<UInt8>, to socket: Int32) -> Int? {
    let sent = bytes.withUnsafeBytes {
      send(socket, $0.baseAddress, $0.count, Int32(MSG_DONTWAIT | MSG_NOSIGNAL))
    }
    return sent >= 0 ? sent : [EAGAIN, EINTR].contains(errno) ? 0 : nil
  }
}
