import Gateways
import KeepFitCore
import SQL

/// Erases pictures that are a day old and used nowhere, and those of deleted accounts.
struct PictureSweep: Chore {
  static let kind = "picture sweep"
  static let intervalSeconds = 3_600

  func run(with services: Services) async throws {
    let unused = PictureUse.all.reduce("created_at < \(services.clock.now.adding(days: -1))") {
      others, use -> SQL in "\(others) AND NOT EXISTS (\(use.rows))"
    }
    // Without an owner, a picture cannot be put anywhere while its files are being removed.
    let doomed = try await services.database.write { db in
      try db.run("UPDATE pictures SET user_id = NULL WHERE \(unused)")
      return try db.all("SELECT id FROM pictures WHERE user_id IS NULL", as: Picture.ID.self)
    }
    for id in doomed {
      for size in Picture.Size.allCases { try await services.gateways.blobs.remove(id.key(size)) }
      _ = try await services.database.write { try $0.run("DELETE FROM pictures WHERE id = \(id)") }
    }
  }
}
