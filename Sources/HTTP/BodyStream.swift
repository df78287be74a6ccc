import Foundation

/// A response's body that is written bit by bit, for as long as both ends care to go on.
package final class BodyStream: @unchecked Sendable {
  /// What a reader finds.
  package enum Reading: Equatable {
    case bytes([UInt8])
    /// Nothing yet.
    case waiting
    case finished
  }

  /// Where the bytes go as they are written. Neither call may block.
  struct Outlet {
    /// Says how many it took, or nothing if the other end has gone.
    let send: (ArraySlice<UInt8>) -> Int?
    let close: () -> Void
  }

  /// A reader that falls this far behind is cut off.
  private static let mostUnread = 64 << 10

  /// Guards the properties below.
  private let lock = NSLock()
  private var unread: ArraySlice<UInt8> = []
  private var isFinished = false
  private var outlet: Outlet?

  package init() {}

  /// Whether anyone may still read what is written.
  package var isOpen: Bool { lock.withLock { !isFinished } }

  package func write(_ text: String) {
    change {
      guard !isFinished else { return }
      unread += text.utf8
      if unread.count > Self.mostUnread { (unread, isFinished) = ([], true) }
    }
  }

  package func finish() { change { isFinished = true } }

  /// Takes what has been written, from a stream that has no outlet.
  package func read() -> Reading {
    lock.withLock {
      defer { unread = [] }
      return unread.isEmpty ? (isFinished ? .finished : .waiting) : .bytes(Array(unread))
    }
  }

  func pour(into outlet: Outlet) { change { self.outlet = outlet } }

  /// What the outlet has no room for goes with the next write.
  private func change(_ body: () -> Void) {
    lock.withLock {
      body()
      guard let outlet else { return }
      if let sent = unread.isEmpty ? 0 : outlet.send(unread) {
        unread = sent == unread.count ? [] : unread.dropFirst(sent)
      } else {
        (unread, isFinished) = ([], true)
      }
      guard isFinished else { return }
      self.outlet = nil
      outlet.close()
    }
  }
}
