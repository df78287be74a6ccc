import Foundation

extension Data {
  var lines: [String] { String(decoding: self, as: UTF8.self).components(separatedBy: "\n") }

  /// A script without the comments that stand on lines of their own, which are a third of what a
  /// phone would download. The lines stay, so that an error in a page's script names the right one.
  var withoutCommentLines: Data {
    var isInComment = false
    let kept = lines.map { line in
      let code = line.trimmingCharacters(in: .whitespaces)
      guard isInComment || code.hasPrefix("/**") else { return code.hasPrefix("//") ? "" : line }
      let end = line.range(of: "*/", options: .literal)
      isInComment = end == nil
      return end.map { String(line[$0.upperBound...]) } ?? ""
    }
    return Data(kept.joined(separator: "\n").utf8)
  }
}
