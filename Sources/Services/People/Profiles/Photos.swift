import KeepFitCore
import SQL

/// Members' galleries.
package struct Photos: Sendable {
  private static let mostOfOneMember = 500

  let database: Database
  let clock: WallClock
  let policy: Policy

  package func list(of member: User.ID, _ query: PageQuery, as viewer: Viewer) async throws
    -> Page<Photo>
  {
    let older: SQL? = try Cursor(of: query).map { "AND (added_at, id) < \($0.row)" }
    let photos = try await database.read { db in
      _ = try db.person(member, where: viewer.mayVisit("users"))
      return try db.photos(
        where: """
          user_id = \(member) AND \(viewer.maySee("photos")) \(older)
          ORDER BY added_at DESC, id DESC \(query.sqlLimit)
          """)
    }
    return query.page(of: photos) { Cursor($0.addedAt.milliseconds, $0.id) }
  }

  package func photo(_ id: Photo.ID, as viewer: Viewer) async throws -> Photo {
    try await database.read { try $0.photo(id, where: viewer.maySee("photos")) }
  }

  package func add(_ draft: Photo.Draft, as viewer: Viewer) async throws -> Photo {
    try await database.write { db in
      try db.lock(viewer)
      try db.requireOwn(draft.pictureId, of: viewer)
      try db.count(.posts, by: viewer, under: policy, at: clock.now)
      let kept = try db.count("SELECT COUNT(*) FROM photos WHERE user_id = \(viewer.id)")
      guard kept < Self.mostOfOneMember else {
        throw Problem.conflict("You can have \(Self.mostOfOneMember) photos. Delete one first.")
      }
      let id = Photo.ID()
      try db.run(
        """
        INSERT INTO photos (id, user_id, picture_id, caption, audience, added_at)
        VALUES (\(id), \(viewer.id), \(draft.pictureId), \(draft.caption?.rawValue ?? ""),
          \(draft.audience), \(clock.now))
        """)
      try db.publish(Event(.people), toAudience: draft.audience, of: viewer)
      return try db.photo(id, of: viewer)
    }
  }

  package func change(_ id: Photo.ID, _ changes: Photo.Changes, as viewer: Viewer) async throws
    -> Photo
  {
    try await database.write { db in
      try db.lock(viewer)
      let old = try db.photo(id, of: viewer)
      let (caption, audience) = (changes.caption ?? old.caption, changes.audience ?? old.audience)
      try db.run("UPDATE photos SET caption = \(caption), audience = \(audience) WHERE id = \(id)")
      for audience in Set([old.audience, audience]) {
        try db.publish(Event(.people), toAudience: audience, of: viewer)
      }
      return try db.photo(id, of: viewer)
    }
  }

  package func delete(_ id: Photo.ID, as viewer: Viewer) async throws {
    try await database.write { try $0.delete($0.photo(id, of: viewer), at: clock.now) }
  }
}

extension Connection {
  func photos(where condition: SQL) throws -> [Photo] {
    try all(
      "SELECT id, user_id, picture_id, caption, audience, added_at FROM photos WHERE \(condition)",
      as: (Photo.ID, User.ID, Picture.ID, Line, Audience, Instant).self
    ).map(Photo.init)
  }

  func delete(_ photo: Photo, at now: Instant) throws {
    try run("DELETE FROM photos WHERE id = \(photo.id)")
    guard let owner = try viewer(photo.userId, at: now) else { return }
    try publish(Event(.people), toAudience: photo.audience, of: owner)
  }

  fileprivate func photo(_ id: Photo.ID, of viewer: Viewer) throws -> Photo {
    try photo(id, where: "user_id = \(viewer.id)")
  }

  fileprivate func photo(_ id: Photo.ID, where condition: SQL) throws -> Photo {
    guard let photo = try photos(where: "id = \(id) AND \(condition)").first else {
      throw Problem.notFound("photo")
    }
    return photo
  }
}

extension Services {
  package var photos: Photos { Photos(database: database, clock: clock, policy: policy) }
}
