import HTML
import HTTP
import KeepFitCore

/// One of the Discover tab's views, which share a search box.
struct DiscoverView {
  static let forYou = DiscoverView(name: "For you", path: "/discover", feature: nil)
  static let videos = DiscoverView(name: "Videos", path: "/discover/videos", feature: .video)
  static let people = DiscoverView(name: "People", path: "/discover/people", feature: .community)
  static let live = DiscoverView(name: "Live", path: "/discover/live", feature: .live)
  private static let all = [forYou, videos, live, people]

  let name: String
  let path: String
  /// What it is offered with.
  private let feature: Feature?

  /// Its address, keeping only what has been typed.
  func link(from visit: Visit) -> String {
    let typed = visit.request.query.filter { $0.key == "q" && !$0.value.isEmpty }
    return Request(method: "GET", path: path, query: typed).target
  }

  /// All but the box is drawn again at each keystroke, so that links keep up with what is typed.
  func screen(_ results: HTML, for member: Member, _ visit: Visit) -> Screen {
    let offered = Self.all.filter { $0.feature.map(member.uses) ?? true }
    let views = offered.map { (name: $0.name, path: $0.link(from: visit)) }
    let nearby = member.uses(.nearby) ? [(name: "Nearby", path: "/nearby")] : []
    let subjects =
      feature == nil
      ? (["Routines", "exercises"]
        + offered.dropFirst().filter { $0.feature != .live }.map { $0.name.lowercased() })
        .joined(separator: ", ")
      : "Search \(name.lowercased())"
    return Screen(
      feature == nil ? "Discover" : "\(name) · Discover", tab: .discover,
      """
      <header class="page-head">
        <h1>Discover</h1>
        <div class="actions">\(createButton(for: member))</div>
      </header>
      <form id="search" role="search" data-answers-in="found">
        \(searchField("Search", prompt: subjects, typed: visit.request.query["q"]))
      </form>
      <div class="stack found" id="found">
        \(chips("Discover", views + nearby, current: link(from: visit)))
        \(results)
      </div>
      \(if: member.uses(.live) && (feature == nil || feature == .live), Web.live(.live))
      """)
  }
}
