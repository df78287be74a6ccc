import Foundation
import KeepFitCore

/// A URL whose origin is safe to write in a content policy.
struct WebAddress {
  private(set) var text: String
  let origin: String

  init?(_ text: String) {
    guard let url = URLComponents(string: text), let scheme = url.scheme,
      ["http", "https"].contains(scheme), let host = url.encodedHost, !host.isEmpty,
      host.escapedForQuery == host
    else { return nil }
    self.text = text
    origin = "\(scheme)://\(host)" + (url.port.map { ":\($0)" } ?? "")
  }

  init?(tiles pattern: String) {
    let blanks = ["{z}", "{x}", "{y}"]
    let sample = blanks.reduce(pattern) { $0.replacing($1, with: "0") }
    guard blanks.allSatisfy({ pattern.contains($0) }), !sample.contains("{") else { return nil }
    self.init(sample)
    text = pattern
  }
}
