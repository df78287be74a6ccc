import HTML
import KeepFitCore

/// The words around the first match of a search in some notes, with those that match in bold.
func excerpt(of notes: [Note], matching search: Line) -> HTML? {
  let wanted = search.rawValue.folded.split(separator: " ")
  func isMatch(_ text: String) -> Bool {
    let folded = text.folded
    return wanted.contains { folded.contains($0) }
  }
  guard let note = notes.map(\.rawValue).first(where: isMatch) else { return nil }
  let words = note.split(whereSeparator: \.isWhitespace).map(String.init)
  guard let first = words.firstIndex(where: isMatch) else { return nil }
  let shown = words[max(0, first - 6)...].prefix(18)
  let marked: [HTML] = shown.map { word in
    // Some languages put no spaces between words.
    let start = word.count > 80 ? String(word.prefix(80)) + "…" : word
    return isMatch(word) ? "<b>\(start)</b> " : "\(start) "
  }
  return """
    <p class="muted" dir="auto">\
    \(if: shown.startIndex > 0, "… ")\(marked)\(if: shown.endIndex < words.count, "…")</p>
    """
}
