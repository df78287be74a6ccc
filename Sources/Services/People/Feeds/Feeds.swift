import KeepFitCore
import SQL

/// Reading the feeds.
package struct Feeds: Sendable {
  let database: Database
  let library: Library

  package func page(of feed: Feed, _ query: PageQuery, as viewer: Viewer) async throws
    -> Page<FeedItem>
  {
    let query = query.forFeed
    return try await database.read { db in
      let found =
        try feed == .following
        ? db.followedEntries(query, for: viewer) : db.entries(ofCircle: feed, query, for: viewer)
      let (entries, next) = query.cut(found, cursor: \.cursor)
      return Page(items: try items(for: entries, as: viewer, in: db), next: next)
    }
  }

  package func pinned(_ query: PageQuery, as viewer: Viewer) async throws -> Page<FeedItem> {
    let query = query.forFeed
    let older: SQL? = try Cursor(of: query).map { "AND (posted_at, id) < \($0.row)" }
    return try await database.read { db in
      let (entries, next) = query.cut(
        try posts(
          "is_pinned = 1 \(older) ORDER BY posted_at DESC, id DESC \(query.sqlLimit)", as: viewer,
          in: db), cursor: \.cursor)
      return Page(items: try items(for: entries, as: viewer, in: db), next: next)
    }
  }

  package func post(_ id: Post.ID, as viewer: Viewer) async throws -> FeedItem {
    let found = try await database.read { db in
      try items(for: posts("id = \(id)", as: viewer, in: db), as: viewer, in: db)
    }
    guard let item = found.first else { throw Problem.notFound("post") }
    return item
  }

  private func posts(_ rest: SQL, as viewer: Viewer, in db: any Connection) throws -> [FeedEntry] {
    try db.all(
      "SELECT id, user_id, posted_at FROM posts WHERE \(viewer.maySeePost) AND \(rest)",
      as: (String, User.ID, Instant).self
    ).map { FeedEntry(kind: .post, subjectId: $0, author: $1, postedAt: $2) }
  }

  /// Fills in entries that the viewer may see, with a few queries for each kind.
  private func items(for entries: [FeedEntry], as viewer: Viewer, in db: any Connection) throws
    -> [FeedItem]
  {
    let authors = try db.users(entries.map(\.author))
    let ids = Dictionary(grouping: entries, by: \.kind).mapValues { $0.map(\.subjectId) }
    let cards = try ids[.workout].map { try db.cards($0, library: library) }
    let posts = try ids[.post].map { try db.posts($0) }
    let listings = try ids[.listing].map { numbers in
      try db.listingsByNumber(db.seen(numbers.compactMap { Int($0) }, by: viewer), for: viewer)
    }
    let discussed = ids.filter { $0.key != .listing }
    let reactions = try discussed.reduce(into: [FeedItem.Kind: [String: Reactions]]()) {
      $0[$1.key] = try db.reactions(to: $1.value, of: $1.key, for: viewer)
    }
    return entries.compactMap { entry in
      guard let author = authors[entry.author] else { return nil }
      var item = FeedItem(
        entry.kind, by: author, at: entry.postedAt,
        reactions: reactions[entry.kind]?[entry.subjectId] ?? Reactions())
      switch entry.kind {
      case .workout: item.workout = cards?[entry.subjectId]
      case .post: item.post = posts?[entry.subjectId]
      case .listing:
        guard let listing = Int(entry.subjectId).flatMap({ listings?[$0] }) else { return nil }
        item.listing = listing
        (item.reactions.likes, item.reactions.isLiked) = (listing.likes, listing.isLiked)
      }
      return item
    }
  }
}

extension PageQuery {
  /// At most 100 items, as each brings its records and counts with it.
  var forFeed: PageQuery { PageQuery(limit: Bounded(clamping: min(pageSize, 100)), cursor: cursor) }
}

extension Services {
  package var feeds: Feeds { Feeds(database: database, library: library) }
}
