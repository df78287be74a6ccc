import Foundation

/// Carries a task's cancellation to work that blocks another thread.
final class Halt: @unchecked Sendable {
  /// Guards `isRaised`.
  private let lock = NSLock()
  private var isRaised = false

  static func onCancellation<Value>(of work: (Halt) async throws -> Value) async throws -> Value {
    let halt = Halt()
    return try await withTaskCancellationHandler {
      try await work(halt)
    } onCancel: {
      halt.lock.withLock { halt.isRaised = true }
    }
  }

  func check() throws { if lock.withLock({ isRaised }) { throw CancellationError() } }
}
