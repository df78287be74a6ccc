import HTML
import KeepFitCore
import Services

extension Pages {
  mutating func addPeople() {
    let services = services
    showCircle("/people") { visit, member, campus in
      try await peopleScreen(services, of: campus, for: member, visit)
    }
    show("/people/me/edit") { _, member in
      introductionScreen(
        try await services.introductions.introduction(of: member.viewer), for: member)
    }
    show("/people/me/blocked") { visit, member in
      blockedScreen(try await services.blocks.list(visit.query(), as: member.viewer), visit)
    }
    show("/people/{id}") { visit, member in
      let person = try await services.people.person(visit.path(), as: member.viewer)
      return try await personScreen(services, of: person, for: member)
    }
    show("/photos/{id}") { visit, member in
      let photo = try await services.photos.photo(visit.path(), as: member.viewer)
      let owner = try await services.people.person(photo.userId, as: member.viewer)
      return photoScreen(photo, of: owner.user, for: member)
    }

    showPart("Followers") { user, visit, member in
      try await followerList(services, of: user, for: member, visit)
    }
    showPart("Following") { user, visit, member in
      try await followedList(services, of: user, for: member, visit)
    }
    showPart("Photos") { user, visit, member in
      let photos = try await services.photos.list(of: user.id, visit.query(), as: member.viewer)
      guard !photos.items.isEmpty else { return nothingShared(.picture, "No photos") }
      return
        #"<div class="card">\#(gallery(photos.items))</div>\#(older(photos.next, from: visit))"#
    }
    showPart("Records") { user, visit, member in
      let bests = try await services.people.records(of: user.id, visit.query(), as: member.viewer)
      guard !bests.items.isEmpty else { return nothingShared(.records, "No records") }
      return "\(bestList(bests.items, for: member))\(older(bests.next, from: visit, label: "More"))"
    }
    for kind in Listing.Kind.onProfiles {
      showPart(kind.plural.sentence) { user, visit, member in
        let query = ListingEndpoints.Query(kind, cursor: (try visit.query() as PageQuery).cursor)
        let page = try await services.shelves.shared(by: user.id, query, as: member.viewer)
        guard !page.items.isEmpty else { return nothingShared(.discover, "No \(kind.plural)") }
        return
          "\(listingGrid(page.items, for: member))\(older(page.next, from: visit, label: "More"))"
      }
    }
  }

  /// One of a profile's lists in full, under the way back to the profile.
  private mutating func showPart(
    _ title: String, _ make: @escaping @Sendable (User, Visit, Member) async throws -> HTML
  ) {
    show("/people/{id}/\(title.lowercased())") { [services] visit, member in
      let user = try await services.people.person(visit.path(), as: member.viewer).user
      let list = try await make(user, visit, member)
      return Screen(
        "\(title) · \(user.name)", tab: member.tab(showing: user),
        """
        \(heading(title, backTo: user.id.page, user.name.rawValue))
        \(list)
        \(live(.people, .standing))
        """)
    }
  }
}

private func nothingShared(_ symbol: Icon, _ title: String) -> HTML {
  emptyState(symbol, title, "What is shared with you will be listed here.")
}

extension Member {
  /// The tab that someone's profile is under.
  func tab(showing user: User) -> Tab { user.id == viewer.id ? .me : .campus }
}
