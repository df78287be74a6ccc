import Foundation

/// A request, read whole unless its route takes the body as it arrives.
package struct Request: Sendable {
  package var method: String
  /// With its percent escapes undone.
  package var path: String
  package var query: [String: String]
  /// By their names in lower case.
  package var headers: [String: String]
  package var body: Data
  /// In place of `body`.
  var intake: Intake?
  /// The address at the other end of the connection, which may be a proxy's.
  package var peer: String

  package init(
    method: String, path: String, query: [String: String] = [:], headers: [String: String] = [:],
    body: Data = Data(), peer: String = "127.0.0.1"
  ) {
    self.method = method
    self.path = path
    self.query = query
    self.headers = headers
    self.body = body
    self.peer = peer
  }

  /// Whether the method promises to change nothing.
  package var isSafe: Bool { method == "GET" || method == "HEAD" }

  /// The size that the body is said to have.
  package var declaredLength: Int? { headers["content-length"].map { Int($0) ?? .max } }

  /// The body, a piece at a time, until it ends or is cut off. Nothing is taken from the network
  /// before the first piece is asked for.
  package var pieces: AsyncStream<Data> {
    if let intake { return AsyncStream(unfolding: intake.next) }
    return AsyncStream { stream in
      if !body.isEmpty { stream.yield(body) }
      stream.finish()
    }
  }

  package var acceptsGzip: Bool { headers["accept-encoding"]?.contains("gzip") ?? false }

  /// The token of an `Authorization: Bearer` header.
  package var bearerToken: String? {
    guard let words = headers["authorization"]?.split(separator: " "), words.count == 2,
      words[0].lowercased() == "bearer"
    else { return nil }
    return String(words[1])
  }

  /// The path with its query, escaped again.
  package var target: String {
    var components = URLComponents()
    components.path = path
    if !query.isEmpty {
      components.queryItems = query.sorted { $0.key < $1.key }.map(URLQueryItem.init)
      // `URLComponents` leaves a `+`, which would be read back as a space.
      components.percentEncodedQuery = components.percentEncodedQuery?.replacing("+", with: "%2B")
    }
    return components.string ?? "/"
  }
}
