import HTML
import KeepFitCore
import Services

/// One of a member's own lists of listings.
private enum Shelf: String, CaseIterable {
  case made, saved

  func path(_ kind: Listing.Kind) -> String { "/me/\(rawValue)?kind=\(kind)" }

  func title(_ kind: Listing.Kind) -> String {
    let verb = self == .made ? "My" : [.routine, .programme].contains(kind) ? "Liked" : "Saved"
    return "\(verb) \(kind.plural)"
  }

  /// One's own videos have a page of their own, which also has those that are not ready.
  func kinds(for member: Member) -> [Listing.Kind] {
    [.routine, .programme, .exercise] + (self == .saved && member.uses(.video) ? [.video] : [])
  }

  func nothing(_ kind: Listing.Kind) -> HTML {
    guard self == .saved else {
      return emptyState(
        .exercises, "No \(kind.plural) yet", "What you make is listed here, shared or not.",
        action: #"<a class="button" href="/train#/\#(kind.plural)/new">Make one</a>"#)
    }
    return emptyState(
      .like, "No \(kind.plural) yet", "Tap the heart on any \(kind) to keep it here.",
      action: #"<a class="button" href="/discover">Open Discover</a>"#)
  }
}

extension Pages {
  mutating func addShelves() {
    for shelf in Shelf.allCases {
      show("/me/\(shelf)") { [shelves = services.shelves] visit, member in
        let (viewer, kinds) = (member.viewer, shelf.kinds(for: member))
        let kind = kinds.first { $0.rawValue == visit.request.query["kind"] } ?? .routine
        let query = ListingEndpoints.Query(kind, cursor: (try visit.query() as PageQuery).cursor)
        let page =
          try await shelf == .made
          ? shelves.own(query, as: viewer) : shelves.liked(query, as: viewer)
        let views = kinds.map { (name: $0.plural.sentence, path: shelf.path($0)) }
        return Screen(
          shelf.title(kind), tab: .me,
          """
          \(heading(shelf.title(kind), backTo: "/me", "Me", action: createButton(for: member)))
          \(chips("Kind", views, current: shelf.path(kind)))
          \(page.items.isEmpty ? shelf.nothing(kind) : listingGrid(page.items, for: member))
          \(older(page.next, from: visit, label: "More"))
          """)
      }
    }
  }
}

/// The ways from Me to what a member has made and saved.
func shelfLinks(for member: Member) -> HTML? {
  guard !member.settings.logOnly else { return nil }
  func row(_ symbol: Icon, _ shelf: Shelf, _ kind: Listing.Kind) -> HTML {
    linkRow(symbol, shelf.title(kind), to: shelf.path(kind))
  }
  return """
    <ul class="card list">
      \(row(.exercises, .made, .routine))
      \(row(.like, .saved, .routine))
      \(row(.save, .saved, .exercise))
      \(if: member.uses(.video), row(.save, .saved, .video))
      \(if: member.uses(.video), linkRow(.video, "My videos", to: "/me/videos"))
    </ul>
    """
}

extension Listing.Kind {
  var plural: String { self == .live ? "live sessions" : "\(rawValue)s" }
}
