import KeepFitCore

extension String {
  /// Its runs of `a` to `z` and digits, once case and accents are gone.
  var plainWords: [String] {
    folded.unicodeScalars.split { !("a"..."z").contains($0) && !("0"..."9").contains($0) }
      .map { String($0) }
  }
}
