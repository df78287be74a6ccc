import Foundation
import Gateways
import KeepFitCore
import SQL

/// Members' photos. A picture is seen by whoever may see a place where it is used.
package struct Pictures: Sendable {
  private static let mostOfOneMember = 2_000

  let database: Database
  let clock: WallClock
  let policy: Policy
  let gateways: Gateways

  package func add(_ file: Data, as viewer: Viewer) async throws -> Picture {
    let picture = Picture(id: Picture.ID())
    // The row comes first, so that the sweep finds the files whatever happens next.
    try await database.write { db in
      try db.count(.pictures, by: viewer, under: policy, at: clock.now)
      let kept = try db.count("SELECT COUNT(*) FROM pictures WHERE user_id = \(viewer.id)")
      guard kept < Self.mostOfOneMember else {
        throw Problem.conflict("You can have \(Self.mostOfOneMember) pictures. Delete some first.")
      }
      try insert(picture.id, of: viewer.id, in: db)
    }
    try await store(gateways.darkroom.develop(file), as: picture.id)
    return picture
  }

  /// Keeps JPEGs that the server itself has made for a member.
  func keep(_ prints: [Picture.Size: Data], of member: User.ID) async throws -> Picture.ID {
    let id = Picture.ID()
    try await database.write { try insert(id, of: member, in: $0) }
    try await store(prints, as: id)
    return id
  }

  private func insert(_ id: Picture.ID, of member: User.ID, in db: any Connection) throws {
    try db.run(
      "INSERT INTO pictures (id, user_id, created_at) VALUES (\(id), \(member), \(clock.now))")
  }

  private func store(_ prints: [Picture.Size: Data], as id: Picture.ID) async throws {
    for (size, bytes) in prints { try await gateways.blobs.write(bytes, to: id.key(size)) }
  }

  /// Throws unless the viewer may see a picture.
  package func require(_ id: Picture.ID, as viewer: Viewer) async throws {
    let seen = PictureUse.all.reduce("pictures.user_id = \(viewer.id)") { others, use -> SQL in
      "\(others) OR EXISTS (\(use.rows) AND \(use.isSeen(viewer)))"
    }
    let isSeen = try await database.read {
      try $0.exists("SELECT 1 FROM pictures WHERE id = \(id) AND (\(seen))")
    }
    guard isSeen else { throw Problem.notFound("picture") }
  }

  package func file(_ id: Picture.ID, size: Picture.Size, as viewer: Viewer) async throws -> Data {
    try await require(id, as: viewer)
    return try await file(id, size: size)
  }

  /// It is for the caller to check who may see it.
  func file(_ id: Picture.ID, size: Picture.Size) async throws -> Data {
    guard let file = try await gateways.blobs.read(id.key(size)) else {
      throw Problem.notFound("picture")
    }
    return file
  }
}

extension Connection {
  /// Refuses a picture that the viewer did not upload, before it is put somewhere.
  func requireOwn(_ picture: Picture.ID?, of viewer: Viewer, in field: String = "pictureId") throws
  {
    guard let picture else { return }
    guard try exists("SELECT 1 FROM pictures WHERE id = \(picture) AND user_id = \(viewer.id)")
    else { throw Problem.invalid(field, "This picture is not there any more. Choose it again.") }
  }
}

extension Identifier<Picture> {
  /// Spread over 256 folders, so that none grows huge.
  func key(_ size: Picture.Size) -> String {
    "pictures/\(rawValue.prefix(2))/\(rawValue)-\(size.rawValue).jpg"
  }
}

extension Services {
  package var pictures: Pictures {
    Pictures(database: database, clock: clock, policy: policy, gateways: gateways)
  }
}
