import Foundation

/// A script, rewritten as a function that `loader.js` can run from a file of many.
///
/// It knows the forms that the formatter leaves at the start of a line: `import { … } from "…";`,
/// and `export` before a function, a class or a constant.
struct Module {
  let name: String
  /// The scripts that it needs before it can run, and those that it loads when it needs them.
  private(set) var imports: [String] = []
  private(set) var laterImports: [String] = []
  private var exports: [Substring] = []
  private var lines: [String] = []

  init(_ name: String, source: Data) {
    self.name = name
    var statement = ""
    for line in source.lines where !line.isEmpty && line != "export {};" {
      guard line.hasPrefix("import {") || !statement.isEmpty else {
        add(line)
        continue
      }
      statement += line
      if line.hasSuffix(#".js";"#) {
        addImport(statement)
        statement = ""
      }
    }
  }

  /// Its place in an object of modules. Only the one that is run first may wait at its top level.
  func entry(mayWait: Bool) -> String {
    """
    "\(name)": (\(mayWait ? "async " : "")function ({ use, later }) {
    \(lines.joined(separator: "\n"))
    return { \(exports.joined(separator: ", ")) };
    }),
    """
  }

  private mutating func addImport(_ statement: String) {
    let parts = statement.dropFirst("import".count).components(separatedBy: #" from ""#)
    guard parts.count == 2 else { return lines.append(statement) }
    let needed = resolving(parts[1].dropLast(2))
    imports.append(needed)
    lines.append(
      #"const\#(parts[0].replacingOccurrences(of: " as ", with: ": ")) = use("\#(needed)");"#)
  }

  private mutating func add(_ line: String) {
    var line = line
    if line.hasPrefix("export ") {
      line.removeFirst("export ".count)
      let words = line.split(separator: " ").drop { $0 == "async" }.dropFirst()
      exports += words.prefix(1).map { $0.prefix { $0 != "(" } }
    }
    guard line.range(of: "import", options: .literal) != nil else { return lines.append(line) }
    var pieces = line.components(separatedBy: #"import(""#)
    for index in pieces.indices.dropFirst() {
      let path = pieces[index].prefix { $0 != "\"" }
      laterImports.append(resolving(path))
      pieces[index] = resolving(path) + pieces[index].dropFirst(path.count)
    }
    lines.append(
      pieces.joined(separator: #"later(""#).replacingOccurrences(
        of: "import.meta.url", with: #"new URL("../../\#(name)", import.meta.url)"#))
  }

  private func resolving(_ path: Substring) -> String {
    var parts = name.split(separator: "/").dropLast()
    for part in path.split(separator: "/") where part != "." {
      if part == ".." { parts = parts.dropLast() } else { parts.append(part) }
    }
    return parts.joined(separator: "/")
  }
}
