import CMicrohttpd
import Foundation

/// One request and its response, on one of libmicrohttpd's connections.
///
/// It belongs to libmicrohttpd's thread, except between `suspend` and `resume`, when it belongs to
/// the task that makes the response.
final class Exchange: @unchecked Sendable {
  let connection: OpaquePointer
  var request: Request
  var response: Response?
  /// How much of the body has arrived, kept or not.
  var received = 0
  /// The size of the reply, if it is counted in the server's load.
  var replyBytes = 0
  /// Whether libmicrohttpd has gone on from the headers of a request with an intake.
  var isPastHeaders = false
  private let streams: Streams

  init(connection: OpaquePointer, method: String, path: String, streams: Streams) {
    self.connection = connection
    self.streams = streams
    request = Request(
      method: method, path: path,
      query: Dictionary(Self.values(MHD_ValueKind.GET_ARGUMENT_KIND, of: connection)) { $1 },
      peer: ListenAddress.numeric(keepfit_client_address(connection))?.host ?? "")
    for (name, value) in Self.values(MHD_ValueKind.HEADER_KIND, of: connection) {
      let key = name.lowercased()
      // Some proxies add a line of their own to this list, and not an entry to the last line.
      let earlier = key == "x-forwarded-for" ? request.headers[key] : nil
      request.headers[key] = earlier.map { "\($0),\(value)" } ?? value
    }
  }

  func suspend() { MHD_suspend_connection(connection) }

  /// Makes libmicrohttpd call back.
  func resume() { MHD_resume_connection(connection) }

  func send(_ response: Response, pause: @escaping FileFeed.Pause) -> MHD_Result {
    let reply =
      if let file = response.file {
        FileFeed(file, pause: pause).reply()
      } else if let nextPiece = response.nextPiece {
        FileFeed(pause: pause, nextPiece: nextPiece).reply()
      } else {
        response.stream == nil ? whole(response.body) : streamed()
      }
    defer { MHD_destroy_response(reply) }
    // libmicrohttpd would send a last chunk even in answer to HEAD, which spoils the connection.
    if response.nextPiece != nil, request.method == "HEAD" { keepfit_end_by_closing(reply) }
    // libmicrohttpd has its own copy, and a slow reader should not hold two.
    self.response?.body = Data()
    // libmicrohttpd refuses a value with a line break, so no text can start a header of its own.
    for (name, value) in response.headers { MHD_add_response_header(reply, name, value) }
    return MHD_queue_response(connection, UInt32(clamping: response.status), reply)
  }

  private func whole(_ body: Data) -> OpaquePointer? {
    body.withUnsafeBytes { body in
      MHD_create_response_from_buffer(
        body.count, UnsafeMutableRawPointer(mutating: body.baseAddress), .RESPMEM_MUST_COPY)
    }
  }

  /// A reply that is over, for libmicrohttpd, as soon as it asks for the body.
  private func streamed() -> OpaquePointer? {
    let reply = MHD_create_response_from_callback(
      .max, 1,
      { exchange, _, _, _ in
        if let exchange {
          Unmanaged<Exchange>.fromOpaque(exchange).takeUnretainedValue().handOver()
        }
        return FileFeed.endOfStream
      }, Unmanaged.passUnretained(self).toOpaque(), nil)
    keepfit_end_by_closing(reply)
    return reply
  }

  private func handOver() {
    guard let stream = response?.stream else { return }
    response?.stream = nil
    streams.adopt(stream, on: keepfit_connection_socket(connection))
    keepfit_release_soon(connection)
  }

  /// Names and values, in the order in which they came.
  private static func values(_ kind: MHD_ValueKind, of connection: OpaquePointer) -> [(
    String, String
  )] {
    var values: [(String, String)] = []
    withUnsafeMutablePointer(to: &values) { values in
      _ = MHD_get_connection_values_n(
        connection, kind,
        { values, _, name, nameSize, value, valueSize in
          func text(_ start: UnsafePointer<CChar>?, _ size: Int) -> String {
            String(decoding: UnsafeRawBufferPointer(start: start, count: size), as: UTF8.self)
          }
          values?.assumingMemoryBound(to: [(String, String)].self)
            .pointee.append((text(name, nameSize), text(value, valueSize)))
          return MHD_Result.YES
        }, values)
    }
    return values
  }
}
