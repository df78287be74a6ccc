/// An HTTP method.
public enum Method: String, Sendable {
  case get = "GET"
  case post = "POST"
  case put = "PUT"
  case patch = "PATCH"
  case delete = "DELETE"
  case head = "HEAD"
  case options = "OPTIONS"
}

/// Who may call an endpoint.
public enum Access: Sendable {
  /// No sign-in is needed.
  case anyone
  case member
  case serverAdmin
}

/// A file that an endpoint takes or gives, in place of JSON.
public enum FileTransfer: Hashable, Sendable {
  /// The body is a file of at most this many bytes, and the input is in the query string.
  case upload(limit: Int)
  /// The body is bytes of any length, which are stored as they arrive.
  case stream(mediaType: String)
  case download(mediaType: String)
  /// The body, of at most this many bytes, and the answer are both of one type.
  case exchange(mediaType: String, limit: Int)
}

/// Stands for a path value, an input or an output that an endpoint does not have.
public struct Nothing: Codable, Hashable, Sendable {
  public init() {}
}

/// One route of the API. The router, the pages' forms and the OpenAPI document all come from these.
public struct Endpoint<
  Path: Codable & Sendable, Input: Codable & Sendable, Output: Codable & Sendable
>: AnyEndpoint {
  public let method: Method
  public let pattern: String
  public let summary: String
  public let access: Access
  public let statuses: [Int]
  public let file: FileTransfer?
  public let headers: [String]

  /// Declares an endpoint. Unless told otherwise it answers 200, or 204 if it has no output.
  public init(
    _ method: Method, _ pattern: String, _ summary: String, access: Access = .member,
    statuses: [Int] = Output.self == Nothing.self ? [204] : [200], file: FileTransfer? = nil,
    headers: [String] = []
  ) {
    self.method = method
    self.pattern = "/api/v1/" + pattern
    self.summary = summary
    self.access = access
    self.statuses = statuses
    self.file = file
    self.headers = headers
  }
}

extension Endpoint where Path: CustomStringConvertible {
  /// The path that calls this endpoint for one thing.
  public func path(_ value: Path) -> String {
    pattern.split(separator: "/").map { $0.hasPrefix("{") ? "/\(value)" : "/\($0)" }.joined()
  }
}

/// An endpoint of any types, so that endpoints can be listed together.
public protocol AnyEndpoint: Sendable {
  associatedtype Path: Codable & Sendable
  associatedtype Input: Codable & Sendable
  associatedtype Output: Codable & Sendable

  var method: Method { get }
  /// The path, with a `{name}` where the path value goes.
  var pattern: String { get }
  /// What the endpoint does, as shown in the OpenAPI document.
  var summary: String { get }
  var access: Access { get }
  /// The statuses of success, the usual one first.
  var statuses: [Int] { get }
  var file: FileTransfer? { get }
  /// The headers that a request must have.
  var headers: [String] { get }
}

extension AnyEndpoint {
  /// The most bytes that it takes, if its body is a file.
  public var uploadLimit: Int? {
    switch file {
    case .upload(let limit), .exchange(_, let limit): limit
    case .stream, .download, nil: nil
    }
  }

  /// Whether the input travels as a JSON body. Otherwise it is in the query string.
  public var takesJSON: Bool {
    switch file {
    case .upload, .stream, .exchange: false
    case .download, nil: [.post, .put, .patch].contains(method)
    }
  }
}
