@preconcurrency import Dispatch
import Foundation
import Gateways

/// Takes over some signals, and gives a value each time that one of them comes.
func signals(_ numbers: Int32...) -> AsyncStream<Void> {
  AsyncStream { stream in
    let sources = numbers.map { number in
      signal(number, SIG_IGN)
      let source = DispatchSource.makeSignalSource(signal: number)
      source.setEventHandler { stream.yield() }
      source.resume()
      return source
    }
    stream.onTermination = { _ in for source in sources { source.cancel() } }
  }
}

/// Runs work that tidies up after itself if it is cancelled, and cancels it on SIGTERM or Ctrl-C.
func untilInterrupted<Value: Sendable>(_ work: @escaping @Sendable () async throws -> Value)
  async throws -> Value
{
  let stops = signals(SIGTERM, SIGINT, SIGHUP)
  let task = Task { try await work() }
  let watch = Task { for await _ in stops { task.cancel() } }
  defer { watch.cancel() }
  do { return try await task.value } catch is CancellationError {
    throw Failure("it was interrupted")
  } catch {
    throw BackupFailure(explaining: error)
  }
}
