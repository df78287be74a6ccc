import Foundation

extension String {
  private static let unreserved = CharacterSet(charactersIn: "a"..."z")
    .union(CharacterSet(charactersIn: "A"..."Z")).union(
      CharacterSet(charactersIn: "0123456789-._~"))

  /// As one value of a query string or a form.
  package var escapedForQuery: String {
    addingPercentEncoding(withAllowedCharacters: Self.unreserved) ?? ""
  }
}
