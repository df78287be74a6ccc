import Foundation

/// A response.
package struct Response: Sendable {
  package var status: Int
  package var headers: [String: String]
  package var body: Data
  /// A body that has yet to be written, in place of `body`.
  package var stream: BodyStream?
  /// A body that has yet to be read, in place of `body`.
  package var file: FileBody?
  /// A body of unknown length, in place of `body`. It is called for one piece at a time, as fast as
  /// the client takes them, until it gives nothing. If it throws, the response is cut off.
  package var nextPiece: (@Sendable () async throws -> Data?)?

  package init(status: Int = 200, headers: [String: String] = [:]) {
    self.status = status
    self.headers = headers
    body = Data()
  }

  package init(status: Int = 200, type: String, body: Data) {
    self.status = status
    headers = ["Content-Type": type]
    self.body = body
  }

  /// Sends the browser elsewhere, by GET.
  package static func redirect(to location: String) -> Response {
    Response(status: 303, headers: ["Location": location])
  }
}

/// Turns a request into its response.
package typealias Handler = @Sendable (Request) async -> Response
