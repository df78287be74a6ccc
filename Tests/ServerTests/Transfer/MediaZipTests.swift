import Foundation
import FoundationNetworking
import HTTP
import KeepFitClient
import KeepFitCore
import Testing

@Suite struct MediaZipTests {
  /// The files of a member's download by their paths, read by the layout in PKWARE's APPNOTE.
  private func files(of member: Caller) async throws -> [String: Data] {
    let response = await member.api("GET", "me/media.zip")
    var zip: [UInt8] = []
    while let piece = try await response.nextPiece?() { zip += piece }
    func number(at offset: Int, bytes: Int) -> Int {
      zip[offset..<offset + bytes].reversed().reduce(0) { $0 << 8 | Int($1) }
    }

    let end = zip.count - 22
    try #require(end >= 0 && number(at: end, bytes: 4) == 0x0605_4B50)
    var (files, entry) = ([String: Data](), number(at: end + 16, bytes: 4))
    for _ in 0..<number(at: end + 10, bytes: 2) {
      let (size, header) = (number(at: entry + 24, bytes: 4), number(at: entry + 42, bytes: 4))
      let name = zip[(entry + 46)...].prefix(number(at: entry + 28, bytes: 2))
      let start = header + 30 + name.count + number(at: header + 28, bytes: 2)
      files[String(decoding: name, as: UTF8.self)] = Data(zip[start...].prefix(size))
      entry += 46 + name.count + number(at: entry + 30, bytes: 2)
    }
    return files
  }

  @Test(arguments: Backend.withEachStore) func itHoldsOnesOwnFilesUnderSafeNames(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let ada = try await app.member("ada", zone: "Pacific/Auckland")
      let photo = try await ada.addPhoto(for: .private, caption: "../Café: día 1?")
      for _ in 1...2 { try await ada.addPhoto(for: .everyone, caption: "大会") }
      try await ada.call(
        PersonEndpoints.introduce, .init(pictureId: Nullable(wrappedValue: ada.upload())))
      let video = try await ada.uploadVideo(titled: "Morning flow", for: .everyone).id
      try await app.services.jobs.runDue()
      try await ada.uploadVideo(titled: "Still processing", for: .private)

      let own = try await files(of: ada)
      #expect(
        own.keys.sorted() == [
          "pictures/2026-03-13-cafe-dia-1.jpg", "pictures/2026-03-13-profile.jpg",
          "pictures/2026-03-13.jpg", "pictures/2026-03-13_2.jpg",
          "videos/2026-03-13-morning-flow.mp4",
        ])
      let picture = await ada.api("GET", "pictures/\(photo.pictureId)").body
      let footage = try await ada.api("GET", "videos/\(video)/file").fileBytes
      #expect(own["pictures/2026-03-13-cafe-dia-1.jpg"] == picture)
      #expect(own["videos/2026-03-13-morning-flow.mp4"] == footage)
      #expect(try await ada.page("/export").contains("Your 4 pictures and 1 video"))
      #expect(try await files(of: app.member("ben")).isEmpty)
    }
  }

  @Test func aPictureThatOnlyAReportHoldsIsLeftOut() async throws {
    try await App.run(on: .sqlite) { app in
      let (admin, ada) = (try await app.member("admin"), try await app.member("ada"))
      let photo = try await ada.addPhoto(for: .everyone)
      try await admin.report(.photo, photo.id)
      try await ada.call(PersonEndpoints.deletePhoto, for: photo.id)
      #expect(try await files(of: ada).isEmpty)
      #expect(try await !ada.page("/export").contains("Download the ZIP"))
    }
  }

  @Test func aMemberHasTenDownloadsAnHour() async throws {
    try await App.run(on: .sqlite) { app in
      let (ada, ben) = (try await app.member("ada"), try await app.member("ben"))
      for _ in 1...10 { #expect(await ada.api("GET", "me/media.zip").status == 200) }
      let refusal = await ada.api("GET", "me/media.zip")
      #expect(refusal.status == 429 && refusal.headers["Retry-After"] == "3600")
      #expect(await ben.api("GET", "me/media.zip").status == 200)
      app.clock.advance(minutes: 60)
      #expect(await ada.api("GET", "me/media.zip").status == 200)
    }
  }

  @Test func aDownloadThatBreaksOffDoesNotPassForWhole() async throws {
    try await Served.run { served in
      served.interfere { _ in
        let pieces = Locked([Data(count: 100_000)])
        var response = Response()
        response.nextPiece = {
          guard let piece = pieces.withLock({ $0.popLast() }) else { throw Outbox.Outage() }
          return piece
        }
        return response
      }
      await #expect(throws: URLError.self) {
        try await served.visitor.download(TransferEndpoints.media).data()
      }
    }
  }
}
