import Foundation
import HTTP
import Services

/// The browser's files, read and compressed once. Their addresses carry a version made from their
/// contents, so they can be cached for good and an update can never mix old with new.
package struct Assets: Sendable {
  private typealias Variants = (plain: Response, gzipped: Response)

  private static let sortable = "/usr/share/javascript/sortable/Sortable.min.js"
  private static let chart = "/usr/share/javascript/chart.js/chart.min.js"
  private static let leaflet = "/usr/share/javascript/leaflet/leaflet"
  private static let types = [
    "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8",
    "json": "application/json", "png": "image/png", "svg": "image/svg+xml",
    "webmanifest": "application/manifest+json",
  ]

  /// Where YouTube's player is loaded from, unless pages may contact nobody.
  let youTubePlayer: String?
  private let version: String
  private var responses: [String: Variants] = [:]

  package init(library: Library, isOffline: Bool) throws {
    youTubePlayer = isOffline ? nil : "https://www.youtube-nocookie.com"
    let folder = try ResourceFolder("Assets", ofTarget: "Web")
    let scripts = folder.files.filter { $0.key.hasPrefix("scripts/") }.mapValues(
      \.withoutCommentLines)
    var files = TrainScripts(
      joining: scripts, loader: folder.files["loader.js"]?.withoutCommentLines ?? Data()
    ).files
    for (name, image) in folder.files where name.hasPrefix("images/") { files[name] = image }
    for bundle in ["common", "pages", "train"] {
      files["\(bundle).css"] = folder.contents(under: "styles/\(bundle)/").reduce(Data(), +)
    }
    files["catalogue.json"] = Data(library.encodedCatalogue.json.utf8)
    files["icons.svg"] = try Icon.sprite(of: folder.files["icons/train.txt"] ?? Data())
    files["vendor/sortable.js"] = try Data(systemFile: Self.sortable, from: "libjs-sortable")
    files["vendor/chart.js"] = try Data(systemFile: Self.chart, from: "libjs-chart.js")
    for (name, ending) in ["vendor/leaflet.js": ".min.js", "vendor/leaflet.css": ".css"] {
      files[name] = try Data(systemFile: Self.leaflet + ending, from: "libjs-leaflet")
    }
    // Phones keep Train's shell, which names the player, until the version changes.
    var contents = files.merging(folder.files) { made, _ in made }
    contents["player"] = youTubePlayer.map { Data($0.utf8) }
    version = ResourceFolder.version(of: contents)

    for (name, data) in files {
      add(data, at: path(name), caching: "public, max-age=31536000, immutable")
    }
    // Charts and maps are only on the server's pages, so a phone need not hold them for use offline.
    let online: Set = ["vendor/chart.js", "vendor/leaflet.js", "vendor/leaflet.css"]
    let addresses = try Encoded(Set(files.keys).subtracting(online).sorted().map(path)).json
    let release = #"const RELEASE = {"version": "\#(version)", "assets": \#(addresses)};\#n"#
    add(
      Data(release.utf8) + (folder.files["service-worker.js"] ?? Data()), at: "/service-worker.js")
    add(Data(manifest.utf8), at: "/manifest.webmanifest")
  }

  /// The response to a request for an asset, or nothing if it asks for something else.
  package func response(to request: Request) -> Response? {
    guard request.isSafe, let variants = responses[request.path] else { return nil }
    return request.acceptsGzip ? variants.gzipped : variants.plain
  }

  func path(_ name: String) -> String { "/assets/\(version)/\(name)" }

  private mutating func add(_ data: Data, at path: String, caching: String = "no-cache") {
    let type = Self.types[URL(filePath: path).pathExtension] ?? "application/octet-stream"
    var response = Response(type: type, body: data)
    response.headers["Cache-Control"] = caching
    responses[path] = (response, response.gzipped(.best))
  }

  private var manifest: String {
    let icons = [192, 512].flatMap { size in
      ["any", "maskable"].map { purpose in
        """
        {"src": "\(path("images/icon-\(size).png"))", "sizes": "\(size)x\(size)", \
        "type": "image/png", "purpose": "\(purpose)"}
        """
      }
    }
    return """
      {
        "id": "/",
        "name": "KeepFit",
        "short_name": "KeepFit",
        "description": "A lifting log that works with no signal.",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#0e1014",
        "theme_color": "#0e1014",
        "icons": [\(icons.joined(separator: ", "))],
        "shortcuts": [{"name": "Train", "url": "/train"}]
      }
      """
  }
}

extension Data {
  /// A file that one of the system's packages installs.
  init(systemFile path: String, from package: String) throws {
    guard let data = FileManager.default.contents(atPath: path) else {
      throw ResourceFolder.Missing("\(path) is missing; install the \(package) package")
    }
    self = data
  }
}
