import Foundation
import Gateways
import HTTP
import KeepFitCore
import Testing

@testable import KeepFitClient
@testable import Services
@testable import keepfit

@Suite struct ClientUploadTests {
  /// Two and a half pieces, in which no stretch is like another.
  private static let video = Array(0..<UInt64(KeepFitClient.uploadPiece * 5 / 16))
    .withUnsafeBytes { Data($0) }

  private func withUpload(_ test: (App, Served, KeepFitClient, URL, Upload.ID) async throws -> Void)
    async throws
  {
    try await Served.app { app, served, client in
      try await withScratchFile { file in
        try Self.video.write(to: file)
        try await test(app, served, client, file, client.beginUpload(of: file))
      }
    }
  }

  private func isStoredWhole(_ id: Upload.ID, in app: App) async throws -> Bool {
    try await app.services.gateways.blobs.read(id.originalKey) == Self.video
  }

  private func offsets(sentTo served: Served) -> Set<Int> {
    Set(served.requests.compactMap { $0.headers["upload-offset"].flatMap { Int($0) } })
  }

  @Test(arguments: [0, 100]) func anUploadGoesOnAfterItsConnectionBreaks(bytesKept: Int)
    async throws
  {
    try await withUpload { app, served, client, file, id in
      let piece = KeepFitClient.uploadPiece
      let isCut = Locked(false)
      served.interfere { [application = app.application] request in
        guard request.headers["upload-offset"] == "\(piece)",
          !isCut.withLock({ exchange(&$0, with: true) })
        else { return nil }
        var arrived = Data()
        for await bytes in request.pieces {
          arrived += bytes
          if arrived.count >= 100 { break }
        }
        _ = await application.respond(
          to: Request(
            method: request.method, path: request.path, headers: request.headers,
            body: arrived.prefix(bytesKept)))
        served.cutConnections()
        return Response(status: 500)
      }
      let reports = Locked<[Int]>([])
      try await client.finishUpload(id, from: file) { sent, total in
        #expect(total == Self.video.count)
        reports.withLock { $0.append(sent) }
      }
      #expect(try await isStoredWhole(id, in: app))
      #expect(offsets(sentTo: served) == [0, piece, piece + bytesKept, 2 * piece + bytesKept])
      let seen = reports.withLock { $0 }
      #expect(seen.first == 0 && seen.last == Self.video.count && Set(seen).count > 10)
    }
  }

  @Test func anUploadThatGaveUpIsFinishedFromItsIdByAnotherClient() async throws {
    try await withUpload { app, served, client, file, id in
      served.interfere { request in
        ["0", nil].contains(request.headers["upload-offset"]) ? nil : Response(status: 503)
      }
      await expectRefusal(503) { try await client.finishUpload(id, from: file) }
      #expect(served.requests.count { $0.method == "PATCH" } == 1 + 8)

      served.interfere { _ in nil }
      try await KeepFitClient(server: served.url, token: client.token).finishUpload(id, from: file)
      #expect(try await isStoredWhole(id, in: app))
      #expect(served.requests.count { $0.headers["upload-offset"] == "0" } == 1)
    }
  }

  @Test func anotherFileAnUnknownIdAndCancellingEachStopAnUpload() async throws {
    try await withUpload { _, served, client, file, id in
      await expectRefusal(404) { try await client.finishUpload(Upload.ID(), from: file) }
      let sending = Task {
        try await client.finishUpload(id, from: file) { sent, _ in
          if sent > 0 { withUnsafeCurrentTask { $0?.cancel() } }
        }
      }
      await #expect(throws: CancellationError.self) { try await sending.value }
      try Data("another".utf8).write(to: file)
      await #expect(throws: InvalidValue.self) { try await client.finishUpload(id, from: file) }
      #expect(offsets(sentTo: served).isSubset(of: [0]))
    }
  }
}
