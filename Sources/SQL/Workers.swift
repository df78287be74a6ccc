import Foundation

/// Threads that take transactions from one bounded queue, and run errands while it is empty.
final class Workers: @unchecked Sendable {
  private static let mostWaiting = 10_000

  /// Guards the queues and `isOpen`.
  private let condition = NSCondition()
  private var waiting: ArraySlice<Transaction> = []
  private var errands: ArraySlice<@Sendable () -> Void> = []
  private var urgentErrands: ArraySlice<@Sendable () -> Void> = []
  private var isOpen = true
  private let running = DispatchGroup()

  var waitingCount: Int {
    condition.withLock { waiting.count + errands.count + urgentErrands.count }
  }

  /// Starts a thread, which should call `take` until that returns nothing.
  func start(named name: String, _ work: @escaping @Sendable () -> Void) {
    running.enter()
    let thread = Thread { [running] in
      work()
      running.leave()
    }
    thread.name = name
    thread.start()
  }

  func submit(_ transaction: Transaction) {
    let refusal: String? = condition.withLock {
      guard isOpen else { return "the database is closed" }
      guard waiting.count < Self.mostWaiting else { return "too much work is waiting" }
      waiting.append(transaction)
      return nil
    }
    if let refusal {
      transaction.fail(DatabaseError(.unavailable, refusal))
    } else {
      condition.signal()
    }
  }

  /// An errand cannot be refused, so after closing it runs on some other thread.
  func runWhenIdle(isUrgent: Bool, _ errand: @escaping @Sendable () -> Void) {
    let isTaken = condition.withLock {
      guard isOpen else { return false }
      if isUrgent { urgentErrands.append(errand) } else { errands.append(errand) }
      return true
    }
    if isTaken { condition.signal() } else { DispatchQueue.global().async(execute: errand) }
  }

  /// Waits for transactions and takes some. Returns nothing once the queue is closed and empty.
  func take(atMost count: Int) -> [Transaction]? {
    condition.withLock {
      while waiting.isEmpty {
        if let errand = urgentErrands.popFirst() ?? errands.popFirst() {
          condition.unlock()
          errand()
          condition.lock()
        } else if isOpen {
          // A slice holds on to what has been taken from it.
          (errands, urgentErrands) = ([], [])
          condition.wait()
        } else {
          break
        }
      }
      let taken = Array(waiting.prefix(count))
      waiting = taken.count == waiting.count ? [] : waiting.dropFirst(count)
      return taken.isEmpty ? nil : taken
    }
  }

  /// Fails all that is waiting, when each would only take its turn to find the database gone.
  func failWaiting(with error: any Error) {
    let failed = condition.withLock {
      defer { waiting = [] }
      return waiting
    }
    for transaction in failed { transaction.fail(error) }
  }

  /// Refuses new work, and waits for the threads to finish the rest.
  func close() async {
    condition.withLock {
      isOpen = false
      condition.broadcast()
    }
    await withCheckedContinuation { caller in running.notify(queue: .global()) { caller.resume() } }
  }
}
