import Foundation
import KeepFitCore
import TestSupport
import Testing

@testable import Gateways
@testable import Services

@Suite struct ReplayTests {
  /// Writes a stretch as MediaMTX does, as fragmented MP4.
  private func record(
    _ name: String, size: String, seconds: Int, hasSound: Bool = true, in folder: URL
  ) async throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let sound = hasSound ? "-f lavfi -i sine=r=48000 -c:a libopus" : ""
    let arguments = """
      -f lavfi -i testsrc=s=\(size):r=10 \(sound) -t \(seconds) -g 10 -bf 0 -pix_fmt yuv420p \
      -movflags frag_keyframe+empty_moov \(folder.path)/\(name).mp4
      """
    let outcome = try await Program(name: "ffmpeg", seconds: 60, megabytes: 3_000)
      .run(arguments.split(separator: " ").map(String.init), in: folder)
    try #require(outcome == .succeeded)
  }

  @Test(arguments: Backend.withEachStore) func stretchesBecomeOneVideoOnlyIfTheHostWantsIt(
    backend: Backend
  )
    async throws
  {
    try await Scratch(.temporaryDirectory).withFolder { root in
      let server = StandInMediaServer(recordingTo: root)
      try await App.run(on: backend, gateways: server.gateways) { app in
        let (host, fan) = (try await app.member("host"), try await app.member("fan"))
        try await fan.follow(host)
        func hold(isRecorded: Bool, _ film: (URL) async throws -> Void) async throws -> LiveSession
        {
          let id = try await host.openCamera(for: .followers, isRecorded: isRecorded)
          try await app.database.write { [now = app.services.clock.now] db in
            for row in try db.sessionRows("id = \(id)") { try db.move(row, to: .live, at: now) }
          }
          let folder = Recordings(root).folder(of: id)
          try await film(folder)
          #expect(try await host.call(LiveEndpoints.end, for: id).isReplayPending == isRecorded)
          try await app.services.jobs.runDue()
          #expect(!FileManager.default.fileExists(atPath: folder.path))
          return try await fan.call(LiveEndpoints.read, for: id)
        }

        let kept = try await hold(isRecorded: true) { folder in
          try await record("1", size: "64x36", seconds: 1, in: folder)
          try Data("cut off".utf8).write(to: folder.appending(path: "2.mp4"))
          try await record("3", size: "72x128", seconds: 1, hasSound: false, in: folder)
          try await record("4", size: "128x72", seconds: 2, in: folder)
        }
        let video = try await fan.call(VideoEndpoints.read, for: try #require(kept.replayId))
        #expect([video.seconds, video.width, video.height] == [4, 128, 72])
        #expect(video.title == "Flow" && video.level == .expert && video.audience == .followers)

        let unwanted = try await hold(isRecorded: false) {
          try await record("1", size: "64x36", seconds: 1, in: $0)
        }
        let empty = try await hold(isRecorded: true) { _ in }
        #expect(unwanted.replayId == nil && empty.replayId == nil)
        #expect(!kept.isReplayPending && !empty.isReplayPending)
        let told = try await host.call(NotificationEndpoints.list, .init()).items
          .filter { $0.topic == .recordings }.map { "\($0.title): \($0.text)" }
        #expect(told == ["The recording of Flow was not kept: No picture was recorded."])
      }
    }
  }

  @Test(arguments: Backend.all) func aRecordingStopsForGoodAtItsLimitAndItsHostIsToldOnce(
    backend: Backend
  ) async throws {
    try await Scratch(.temporaryDirectory).withFolder { root in
      let server = StandInMediaServer(recordingTo: root)
      try await App.run(on: backend, gateways: server.gateways) { app in
        let host = try await app.member("host")
        let id = try await host.openCamera(isRecorded: true)
        #expect(try await host.page(id.page).contains("up to 90 minutes and 2 GB"))
        server.bytes.withLock { $0 = [id: 1] }
        let folder = Recordings(root).folder(of: id)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let limit = RecordingLimit(
          database: app.database, clock: app.services.clock, server: server, mostBytes: 2_000_000)
        for (stretch, isFull) in [("1", false), ("2", true), ("3", true)] {
          try Data(count: 1_000_000).write(to: folder.appending(path: stretch))
          try await limit.enforce()
          #expect(try await host.call(LiveEndpoints.read, for: id).isRecordingFull == isFull)
          #expect((server.updated.withLock { $0 } != nil) == isFull)
        }
        #expect(try await host.page(id.page).contains("The recording has stopped"))
        let told = try await host.call(NotificationEndpoints.list, .init()).items
        #expect(told.map(\.title) == ["The recording of Flow has stopped"])

        for isRecorded in [false, true] {
          _ = await host.api("PATCH", "live/\(id)", #"{"isRecorded": \#(isRecorded)}"#)
        }
        try await app.services.jobs.runDue()
        let session = try #require(server.updated.withLock { $0 })
        let real = MediaMTX(at: .init(api: "", webRTC: "", login: ""), recordingTo: root)
        #expect(session.isRecorded && !real.settings(for: session).record)
      }
    }
  }

  @Test func aRecordingThatIsTooLongLosesItsEnd() async throws {
    try await Scratch(.temporaryDirectory).withFolder { folder in
      let names = ["a", "b", "c"]
      for name in names { try await record(name, size: "64x36", seconds: 2, in: folder) }
      let joined = try await FFmpeg().join(names.map { "\($0).mp4" }, in: folder, mostSeconds: 3)
      let footage = try await FFmpeg().probe(joined.file.path, in: folder, orThrow: .signedOut)
      #expect(joined.isTrimmed && footage.seconds?.rounded() == 3)
    }
  }
}
