import KeepFitCore
import SQL

/// The place of something in a feed.
struct FeedEntry {
  let kind: FeedItem.Kind
  let subjectId: String
  let author: User.ID
  let postedAt: Instant

  var cursor: Cursor { Cursor(postedAt.milliseconds, subjectId) }
}

extension Connection {
  /// The entries of a circle's feed, newest first, and one more than the page holds.
  func entries(ofCircle feed: Feed, _ query: PageQuery, for viewer: Viewer) throws -> [FeedEntry] {
    guard viewer.circle != nil else { return [] }
    // A post stays where it was written, but a member's training leaves with them. The campus is in
    // the order because PostgreSQL does not otherwise see that the index has it, where it is null.
    return try feedEntries(
      """
      circle_feed = \(feed) AND \(viewer.hasSameCampus("feed_entries")) \(older(than: query))
        AND \(viewer.maySee("feed_entries")) AND (is_followed = 0 OR (
          SELECT \(viewer.hasSameCampus("users")) FROM users WHERE users.id = feed_entries.user_id))
      ORDER BY campus_id DESC, posted_at DESC, subject_id DESC \(query.sqlLimit)
      """)
  }

  /// The same for Following.
  ///
  /// Reading the newest entries of the whole server would go far when those followed are quiet, and
  /// sorting all of theirs would cost more each year. So this finds a stretch of time that holds
  /// about a page of their entries, reads just that, and goes on only if too few were visible.
  func followedEntries(_ query: PageQuery, for viewer: Viewer) throws -> [FeedEntry] {
    var entries: [FeedEntry] = []
    var end = try Cursor(of: query)?.position ?? Int.max
    // One for the cursor's own entry, and one to tell whether there is a next page.
    var wanted = query.pageSize + 2
    var narrowing: SQL?
    while entries.count <= query.pageSize {
      let (members, start) = try stretch(holding: wanted, upTo: end, narrowing, for: viewer)
      guard !members.isEmpty else { break }
      entries += try feedEntries(
        """
        user_id IN \(list: members) AND is_followed = 1
          AND posted_at BETWEEN \(start ?? Int.min) AND \(end) \(older(than: query))
          AND \(viewer.maySee("feed_entries"))
        ORDER BY posted_at DESC, subject_id DESC \(query.sqlLimit)
        """)
      guard let start else { break }
      (end, wanted) = (start - 1, wanted * 2)
      // Asking this of everyone followed doubles a page's cost, so it waits until some were hidden.
      narrowing =
        "AND EXISTS (SELECT 1 FROM users WHERE id = followee_id AND \(viewer.mayReach("users")))"
    }
    return entries
  }

  /// A start from which those followed have at least `count` entries, though not many more, and who
  /// has any. There is no start if they have fewer than that in all.
  private func stretch(holding count: Int, upTo end: Int, _ narrowing: SQL?, for viewer: Viewer)
    throws
    -> (members: [String], start: Int?)
  {
    func time(ofEntry place: Int, by member: SQL) -> SQL {
      """
      (SELECT posted_at FROM feed_entries
        WHERE user_id = \(member) AND is_followed = 1 AND posted_at <= \(end)
        ORDER BY posted_at DESC LIMIT 1 OFFSET \(place - 1))
      """
    }
    var latest: [(id: String, time: Int)] = []
    // Read by hand, as decoding a tuple for each of hundreds of rows cost as much as finding them.
    _ = try execute(
      """
      SELECT followee_id, \(time(ofEntry: 1, by: "followee_id")) FROM follows
      WHERE follower_id = \(viewer.id) AND is_accepted = 1 \(narrowing)
      UNION ALL SELECT \(viewer.id), \(time(ofEntry: 1, by: "\(viewer.id)"))
      """
    ) { row in
      guard let id = row.first.flatMap(String.init(sqlValue:)),
        let time = row.last.flatMap(Int.init(sqlValue:))
      else { return }
      latest.append((id, time))
    }
    latest.sort { $0.time > $1.time }
    var start = latest.dropFirst(count - 1).first?.time
    // If that many have each posted within a week of the latest, none can have posted very much.
    if start.map({ latest[0].time - $0 > 7 * 86_400_000 }) ?? true {
      let busiest = try all(
        """
        SELECT \(time(ofEntry: count, by: "users.id")) FROM users
        WHERE id IN \(list: latest.prefix(count).map(\.id))
        """, as: Int?.self)
      start = (busiest + [start]).compactMap(\.self).max()
    }
    return (latest.filter { $0.time >= start ?? .min }.map(\.id), start)
  }

  private func older(than query: PageQuery) throws -> SQL? {
    try Cursor(of: query).map { "AND (posted_at, subject_id) < \($0.row)" }
  }

  private func feedEntries(_ rest: SQL) throws -> [FeedEntry] {
    try all(
      "SELECT kind, subject_id, user_id, posted_at FROM feed_entries WHERE \(rest)",
      as: (FeedItem.Kind, String, User.ID, Instant).self
    ).map(FeedEntry.init)
  }

  func removeFromFeeds(_ subject: FeedSubject) throws {
    try run("DELETE FROM feed_entries WHERE subject_id = \(subject.id) AND kind = \(subject.kind)")
  }
}
