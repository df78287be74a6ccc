import KeepFitCore
import SQL

extension Connection {
  /// The members that a query of `users` finds. It is for `rest` to apply the audience rule.
  func people(_ rest: SQL) throws -> [User] {
    try all(
      "SELECT users.id, users.username, users.name, users.picture_id FROM users \(rest)",
      as: (User.ID, Username, Title, Picture.ID?).self
    ).map(User.init)
  }

  /// The names of some members, in one query.
  func users(_ ids: some Sequence<User.ID>) throws -> [User.ID: User] {
    try people("WHERE id IN \(list: Set(ids))").reduce(into: [:]) { $0[$1.id] = $1 }
  }

  /// A member who meets a condition, such as `viewer.isNeighbour("users")`. Any other does not exist.
  func person(_ id: User.ID, where condition: SQL = "1 = 1") throws -> User {
    guard let person = try people("WHERE id = \(id) AND \(condition)").first else {
      throw Problem.notFound("member")
    }
    return person
  }

  /// A page of the members who meet a condition, in the order of their names.
  func people(where condition: SQL, _ query: some PagedQuery) throws -> Page<User> {
    let later: SQL? = try Cursor(of: query).map(SQL.afterByName)
    let rows = try people("WHERE \(condition) \(later) ORDER BY sort_name, id \(query.sqlLimit)")
    return query.page(of: rows) { Cursor(0, $0.id) }
  }

  /// Makes other changes between two members wait, so that nothing slips past a block.
  func lock(_ viewer: Viewer, and other: User.ID) throws {
    try run("SELECT 1 FROM users WHERE id IN (\(viewer.id), \(other)) ORDER BY id \(.forUpdate)")
  }

  /// Those of a member's followers who are in an audience of theirs.
  func followers(of member: Viewer, in audience: Audience) throws -> [User.ID] {
    try members(of: audience, around: member, among: .followers(of: member.id))
  }

  /// The audience rule from the owner's side: which of the members whose ids a query gives are in
  /// an audience of theirs. Blocks are left to `notify` and `publish`.
  func members(of audience: Audience, around owner: Viewer, among ids: SQL) throws -> [User.ID] {
    guard audience != .private, owner.circle != nil, owner.features.contains(.community) else {
      return []
    }
    let isOfCircle: SQL =
      "(\(owner.isInCircle("other")) AND (lapses_at IS NULL OR lapses_at > \(owner.asOf)))"
    let isOutsideToo: SQL? = audience == .campus ? nil : "OR COALESCE(is_open, 1) = 1"
    let follows: SQL? =
      audience == .followers ? "AND other.id IN (\(SQL.followers(of: owner.id)))" : nil
    return try all(
      """
      SELECT other.id FROM users AS other
      LEFT JOIN memberships ON user_id = other.id AND memberships.campus_id = \(owner.campus)
      LEFT JOIN campuses ON campuses.id = \(owner.campus)
      WHERE other.id IN (\(ids)) AND (\(isOfCircle) \(isOutsideToo)) \(follows)
      """, as: User.ID.self)
  }

  /// As `publish(_:toAudience:of:)`, but it also reaches strangers to whom `everyone` is open.
  func publish(_ event: Event, toAllOf audience: Audience, of owner: Viewer) throws {
    guard audience == .everyone, owner.circle != nil, owner.features.contains(.community),
      try !exists("SELECT 1 FROM campuses WHERE id = \(owner.campus) AND is_open = 0")
    else { return try publish(event, toAudience: audience, of: owner) }
    try publish(event, to: [.everyone], from: owner.id)
  }

  /// Tells open pages that something of the viewer's has changed, but only those in its audience.
  /// If another member changed it, those who are hidden from them hear nothing either.
  func publish(
    _ event: Event, toAudience audience: Audience, of viewer: Viewer, by other: Viewer? = nil
  ) throws {
    var channels = [Channel.member(viewer.id)]
    if audience == .campus || audience == .everyone, let circle = viewer.circle {
      channels.append(circle)
    }
    if audience == .followers || audience == .everyone {
      channels += try followers(of: viewer, in: audience).map(Channel.member)
    }
    try publish(event, to: channels, senders: [viewer.id, other?.id].compactMap(\.self))
  }
}
