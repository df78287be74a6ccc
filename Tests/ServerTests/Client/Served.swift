import API
import Foundation
import Gateways
import HTTP
import KeepFitClient
import KeepFitCore
import Testing

@testable import keepfit

/// A handler on a loopback socket, behind a stand-in for a proxy that a test can make misbehave.
final class Served: Sendable {
  /// Answers a request in the handler's place, or passes it on by giving nothing.
  typealias Interference = @Sendable (Request) async -> Response?

  private let port = Locked<UInt16>(0)
  private let interference = Locked<Interference>({ _ in nil })
  private let log = Locked<[(request: Request, response: Response)]>([])

  var url: URL { URL(string: "http://127.0.0.1:\(port.withLock { $0 })") ?? URL(filePath: "/") }
  var requests: [Request] { log.withLock { $0.map(\.request) } }
  var streams: [BodyStream] { log.withLock { $0.compactMap(\.response.stream) } }

  var visitor: KeepFitClient {
    var client = KeepFitClient(server: url)
    client.firstRetryDelay = .milliseconds(1)
    return client
  }

  /// Serves one answer to everything.
  static func run(
    answering response: Response = Response(status: 404), test: (Served) async throws -> Void
  ) async throws {
    try await serve({ _ in response }, test: test)
  }

  private static func serve(_ handler: @escaping Handler, test: (Served) async throws -> Void)
    async throws
  {
    signal(SIGPIPE, SIG_IGN)
    let served = Served()
    let server = try Server(
      on: #require(ListenAddress("127.0.0.1:0")), bodyLimit: API.bodyLimit,
      isStreamed: API.isStreamed, refuse: { _ in Response(status: 413) },
      handler: { request in
        let own = await served.interference.withLock { $0 }(request)
        let response = if let own { own } else { await handler(request) }
        served.log.withLock { $0.append((request, response)) }
        return response
      })
    served.port.withLock { $0 = server.address.port }
    do { try await test(served) } catch { Issue.record(error) }
    await server.stop()
  }

  /// Serves the whole app, and gives a client that is signed in as its first member.
  static func app(
    gateways: Gateways = Gateways(), test: (App, Served, KeepFitClient) async throws -> Void
  ) async throws {
    try await App.run(on: .sqlite, gateways: gateways) { app in
      try await serve(app.application.respond) { served in
        try await test(app, served, served.visitor.register(app.registration("ada")))
      }
    }
  }

  func interfere(_ answer: @escaping Interference) { interference.withLock { $0 = answer } }

  /// Breaks the connections that this server has accepted, as a lost signal would.
  func cutConnections() {
    let own = port.withLock { $0 }
    let files = (try? FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd")) ?? []
    for socket in files.compactMap({ Int32($0) })
    where Self.port(of: socket, by: getsockname) == own
      && Self.port(of: socket, by: getpeername) != nil
    {
      shutdown(socket, Int32(SHUT_RDWR))
    }
  }

  private static func port(
    of socket: Int32,
    by read: (Int32, UnsafeMutablePointer<sockaddr>?, UnsafeMutablePointer<socklen_t>?) -> Int32
  ) -> UInt16? {
    var (address, length) = (sockaddr(), socklen_t(MemoryLayout<sockaddr>.size))
    guard read(socket, &address, &length) == 0, address.sa_family == AF_INET else { return nil }
    return unsafeBitCast(address, to: sockaddr_in.self).sin_port.bigEndian
  }
}

/// Runs a test with the address of a file that does not exist yet, alone in a folder.
func withScratchFile(_ test: (URL) async throws -> Void) async throws {
  let folder = FileManager.default.temporaryDirectory.appending(path: "keepfit-\(UUID())")
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  try await test(folder.appending(path: "file"))
}
