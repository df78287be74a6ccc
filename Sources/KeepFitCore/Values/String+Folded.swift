import Foundation

extension String {
  /// In lower case, without accents, and with wide letters and odd spaces made plain.
  ///
  /// Marks outside the block of accents stay, as in Japanese or Hindi they make another word.
  package var folded: String {
    guard utf8.contains(where: { $0 >= 0x80 }) else { return lowercased() }
    let scalars = decomposedStringWithCompatibilityMapping.lowercased().unicodeScalars
    return String(scalars.filter { !(0x300...0x36F).contains($0.value) })
  }
}
