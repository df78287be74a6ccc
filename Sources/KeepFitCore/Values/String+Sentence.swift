extension String {
  /// With its first letter in capitals.
  package var sentence: String { prefix(1).uppercased() + dropFirst() }
}
