import Foundation
import HTML
import HTTP

/// What a page shows, before it is put in the frame that all pages share.
struct Screen {
  private let title: String
  private let tab: Tab?
  private let isNarrow: Bool
  private let content: HTML
  private var playsVideos = false
  private var sources: [String: [String]] = [:]

  /// A screen under a tab shows the tab bar to a member. A narrow one stays a single column.
  init(_ title: String, tab: Tab? = nil, isNarrow: Bool = false, _ content: HTML) {
    self.title = title
    self.tab = tab
    self.isNarrow = isNarrow
    self.content = content
  }

  /// The screen with leave to frame YouTube's player, unless the server is in offline mode.
  func playingVideos() -> Screen {
    var screen = self
    screen.playsVideos = true
    return screen
  }

  /// The screen with leave to load from other sites, by the directives of a content policy.
  func allowing(_ sources: [String: [String]]) -> Screen {
    var screen = self
    screen.sources = sources
    return screen
  }

  func response(status: Int = 200, for member: Member?, assets: Assets) -> Response {
    let early: HTML = #"<script src="\#(assets.path("scripts/pages/early.js"))"></script>"#
    let html = document(
      bundle: "pages", early, for: member, tab: member == nil ? nil : tab, assets: assets)
    return response(status: status, of: html, assets: assets)
  }

  /// The Train tab, which draws itself on the device. It is the same for everyone, so it can be cached.
  static func trainShell(assets: Assets) -> Response {
    let screen = Screen(
      "Train", "<noscript>Train needs JavaScript, so that it can work offline.</noscript>"
    ).playingVideos()
    let preload: HTML =
      #"<link rel="preload" as="fetch" crossorigin href="\#(assets.path("catalogue.json"))">"#
    let html = screen.document(bundle: "train", preload, for: nil, tab: .train, assets: assets)
    return screen.response(status: 200, of: html, assets: assets)
  }

  private func response(status: Int, of html: HTML, assets: Assets) -> Response {
    var response = Response(
      status: status, type: "text/html; charset=utf-8", body: Data(html.bytes))
    var sources = sources
    if playsVideos, let origin = assets.youTubePlayer { sources["frame-src"] = [origin] }
    if !sources.isEmpty {
      response.headers["Content-Security-Policy"] =
        ContentPolicy.strict.allowing(sources).description
      // Those sites refuse a page that does not say whose it is.
      response.headers["Referrer-Policy"] = playsVideos ? nil : "strict-origin"
    }
    return response
  }

  private func document(
    bundle: String, _ head: HTML, for member: Member?, tab: Tab?, assets: Assets
  ) -> HTML {
    let tabs: HTML? = tab.map { current in
      """
      <nav class="tabs" aria-label="Main">
        <a class="brand" href="/">KeepFit</a>
        \(Tab.allCases.map { $0.link(under: current, for: member) })
      </nav>
      """
    }
    let player = playsVideos ? assets.youTubePlayer : nil
    return """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
      <meta name="theme-color" content="#f4f5f7" media="(prefers-color-scheme: light)">
      <meta name="theme-color" content="#0e1014" media="(prefers-color-scheme: dark)">
      \(member.map { #"<meta name="member" content="\#($0.viewer.id)">"# as HTML })
      \(player.map { #"<meta name="youtube-player" content="\#($0)">"# as HTML })
      <title>\(title) · KeepFit</title>
      <link rel="manifest" href="/manifest.webmanifest">
      <link rel="icon" href="\(assets.path("images/icon.svg"))">
      <link rel="apple-touch-icon" href="\(assets.path("images/apple-touch-icon.png"))">
      <link rel="stylesheet" href="\(assets.path("common.css"))">
      <link rel="stylesheet" href="\(assets.path("\(bundle).css"))">
      <script type="module" src="\(assets.path("scripts/\(bundle)/main.js"))"></script>
      \(head)
      </head>
      <body>
      \(tabs)
      <main id="main"\(if: isNarrow, #" class="narrow""#)>\(content)</main>
      </body>
      </html>
      """
  }
}
