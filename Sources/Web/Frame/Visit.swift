import HTTP
import KeepFitCore

/// A request for a page.
struct Visit: Sendable {
  let request: Request
  let pathValue: String
  let member: Member?

  /// What stood for the `{name}` in the page's pattern.
  func path<Value: Decodable>() throws(Problem) -> Value {
    guard let value = try? Value(from: TextDecoder(pathValue)) else { throw .notFound("page") }
    return value
  }

  func query<Query: Decodable>() throws(Problem) -> Query { try Query(fields: request.query) }

  /// This page's address with one field of its query changed.
  func link(setting name: String, to value: String) -> String {
    var request = request
    request.query[name] = value
    return request.target
  }
}
