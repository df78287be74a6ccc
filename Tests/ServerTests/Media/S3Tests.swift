import Foundation
import Gateways
import HTTP
import Testing

@Suite struct S3Tests {
  @Test(arguments: [
    ("https://k:s@s3.test/gym", "https://s3.test/gym/a/b%20c"),
    ("https://k:s@s3.test:443/gym/x/y/?region=eu-west-2", "https://s3.test/gym/x/y/a/b%20c"),
    ("http://k:s@s3.test:9000/gym/x?style=virtual", "http://gym.s3.test:9000/x/a/b%20c"),
  ])
  func anAddressLeadsToItsObjects(text: String, url: String) {
    #expect(S3Address(text)?.url(of: "a/b c") == url)
  }

  @Test(arguments: [
    "s3://k:s@gym", "https://s3.test/gym", "https://k@s3.test/gym", "https://k:s@s3.test",
    "https://k:s@s3.test/gym/../x", "https://k:s@s3.test/gym/a%20b", "https://k:s@s3.test:0/gym",
    "https://k:s@s3.test/gym?regoin=x", "https://k:s@s3.test/gym?style=host",
    "https://k:s@s3.test/gym?region=a:b", "https://k%0A:s@s3.test/gym",
  ])
  func aBadAddressIsRefused(text: String) { #expect(S3Address(text) == nil) }

  @Test func anAddressNeverShowsItsSecret() throws {
    var shown = ""
    dump(S3Bucket(try #require(S3Address("https://k:hush@s3.test/gym")), namedBy: ""), to: &shown)
    #expect(shown.contains("s3.test/gym") && !shown.contains("hush"))
  }

  @Test(.needsS3) func objectsAreKeptReadAndDeleted() async throws {
    let bucket = try ScratchBucket.make()
    try await bucket.put(Data("0123456789".utf8), as: "a/b")
    #expect(try await bucket.get("a/b") == Data("0123456789".utf8))
    #expect(try await bucket.size(of: "a/b") == 10)
    #expect(try await bucket.get(2..<5, of: "a/b") == Data("234".utf8))
    #expect(try await bucket.get(8..<50, of: "a/b") == Data("89".utf8))
    #expect(try await bucket.get(10..<50, of: "a/b") == Data())
    for _ in 1...2 { try await bucket.delete("a/b") }
    #expect(try await bucket.get("a/b") == nil)
    #expect(try await bucket.size(of: "a/b") == nil)
  }

  @Test(.needsS3) func theBucketMayBeNamedInTheHost() async throws {
    let bucket = try ScratchBucket.make {
      $0.replacing("127.0.0.1", with: "localhost") + "?style=virtual"
    }
    try await bucket.put(Data([1]), as: "a")
    #expect(try await bucket.list("").objects.map(\.key) == ["a"])
  }

  @Test(.needsS3, arguments: [0, 1_000, 11_000_000])
  func aFileComesBackAsItWent(size: Int) async throws {
    var bucket = try ScratchBucket.make()
    bucket.partBytes = 5 << 20
    let run = Data((0..<251).map(UInt8.init))
    var bytes = Data()
    while bytes.count < size { bytes.append(run) }
    try await Scratch(.temporaryDirectory).withFolder { folder in
      let (sent, fetched) = (folder.appending(path: "sent"), folder.appending(path: "fetched"))
      try bytes.write(to: sent)
      #expect(try await !bucket.get("file", to: fetched))
      try await bucket.put(file: sent, as: "file")
      #expect(try await bucket.get("file", to: fetched))
      #expect(FileManager.default.contentsEqual(atPath: sent.path, andPath: fetched.path))
    }
  }

  @Test(.needsS3) func aListingComesInPages() async throws {
    let bucket = try ScratchBucket.make()
    for key in ["n/c", "n/a&<'é", "n/b", "other"] { try await bucket.put(Data([1, 2]), as: key) }
    let first = try await bucket.list("n/", most: 2)
    #expect(first.objects.map(\.key) == ["n/a&<'é", "n/b"])
    let second = try await bucket.list("n/", after: first.next, most: 2)
    #expect(second.objects.map(\.key) == ["n/c"] && second.objects.map(\.size) == [2])
    #expect(second.next == nil)
  }

  @Test(.needsS3) func theCheckNamesAWrongSecretOrBucket() async throws {
    #expect(await (try ScratchBucket.make()).check().verdict == .fine)
    let stranger = try ScratchBucket.make { $0.replacing("chalk", with: "guess") }
    await #expect(throws: S3Bucket.Refusal.self) { try await stranger.put(Data([1]), as: "a") }
    let finding = await stranger.check()
    #expect(finding.verdict == .fault && finding.detail.contains("SignatureDoesNotMatch"))
    #expect(!finding.detail.contains("guess"))
    let lost = try ScratchBucket.make { $0.replacing("/keepfit/", with: "/absent/") }
    #expect(await lost.check().detail.contains("Make the bucket"))
  }

  @Test(arguments: [(busy: 3, isKept: true), (busy: 4, isKept: false)])
  func aBusyServerIsAskedFourTimes(busy: Int, isKept: Bool) async throws {
    let bodies = Locked<[Data]>([])
    let server = try Server(
      on: #require(ListenAddress("127.0.0.1:0")), bodyLimit: { _ in 1_000 },
      refuse: { _ in Response(status: 413) },
      handler: { request in
        bodies.withLock { bodies in
          bodies.append(request.body)
          return Response(status: bodies.count > busy ? 200 : 503)
        }
      })
    var bucket = S3Bucket(try #require(S3Address("http://k:s@\(server.address)/gym")), namedBy: "")
    // This server shares its threads with every other test.
    bucket.stallSeconds = 120
    #expect(((try? await bucket.put(Data([7]), as: "a")) != nil) == isKept)
    #expect(bodies.withLock { $0 } == Array(repeating: Data([7]), count: 4))
    await server.stop()
  }
}
