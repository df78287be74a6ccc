import Foundation

/// Train's hundreds of modules as two files: what it starts with, and the rest. On a slow phone,
/// fetching them one by one takes a second even from its own cache.
struct TrainScripts {
  private static let folder = "scripts/train/"
  private static let entry = folder + "main.js"

  /// Every script to serve: those two, and the ones that pages use, as they are.
  private(set) var files: [String: Data] = [:]

  init(joining scripts: [String: Data], loader: Data) {
    let modules = scripts.reduce(into: [:]) { $0[$1.key] = Module($1.key, source: $1.value) }
    func reached(from starts: [String], by next: (Module) -> [String]) -> Set<String> {
      var (found, waiting) = (Set<String>(), starts)
      while let name = waiting.popLast() {
        if found.insert(name).inserted { waiting += modules[name].map(next) ?? [] }
      }
      return found
    }
    func object(of names: Set<String>) -> String {
      let entries = names.sorted().compactMap { modules[$0]?.entry(mayWait: $0 == Self.entry) }
      return "{\n\(entries.joined(separator: "\n"))\n}"
    }

    let ofPages = scripts.keys.filter { !$0.hasPrefix(Self.folder) }
    for name in reached(from: ofPages, by: { $0.imports + $0.laterImports }) {
      files[name] = scripts[name]
    }
    let first = reached(from: [Self.entry], by: \.imports)
    let rest = reached(from: [Self.entry]) { $0.imports + $0.laterImports }.subtracting(first)
    files[Self.entry] = Data("const MODULES = \(object(of: first));\n".utf8) + loader
    files[Self.folder + "rest.js"] = Data("export default \(object(of: rest));\n".utf8)
  }
}
