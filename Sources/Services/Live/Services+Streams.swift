import Gateways
import KeepFitCore

extension Services {
  /// Keeps sessions and the media server in step with each other, until it is cancelled.
  package func tendStreams() async {
    guard let server = gateways.mediaServer else { return }
    await withDiscardingTaskGroup { group in
      group.addTask { [self] in
        var pulse = StreamPulse(database: database, clock: clock, server: server)
        await repeating("Following live streams", every: .milliseconds(500)) {
          try await pulse.take()
        }
      }
      group.addTask { [self] in
        await repeating("Checking who is watching", every: .seconds(2)) {
          try await StreamPatrol(database: database, clock: clock, server: server).walk()
        }
      }
      group.addTask { [self] in
        let limit = RecordingLimit(
          database: database, clock: clock, server: server, mostBytes: policy.videoLimits.fileBytes)
        await repeating("Measuring recordings", every: .seconds(2)) { try await limit.enforce() }
      }
    }
  }
}

/// A run of failures is logged once.
private func repeating(_ task: String, every pause: Duration, _ work: () async throws -> Void) async
{
  var isFailing = false
  repeat {
    do {
      try await work()
      isFailing = false
    } catch {
      if !isFailing { logFailure(task, error) }
      isFailing = true
    }
  } while (try? await Task.sleep(for: pause)) != nil
}
