extension String {
  /// The text with a space for each run of line breaks, as a list or a push shows it.
  package var onOneLine: String { split(whereSeparator: \.isNewline).joined(separator: " ") }
}

extension [String] {
  /// Such as `Mon, Wed and Fri`.
  var inProse: String {
    guard count > 1, let last else { return joined() }
    return "\(dropLast().joined(separator: ", ")) and \(last)"
  }
}
