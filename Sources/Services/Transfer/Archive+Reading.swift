import Foundation
import KeepFitCore
import SQL

extension Archive {
  /// The decoder takes some 50 bytes for each. No real archive within the limit on size has so many.
  private static let mostValues = 12_000_000

  /// Whether a file is JSON, which no other app's export is.
  static func isArchive(_ file: Data) -> Bool {
    file.first { $0 > UInt8(ascii: " ") && $0 < 0x80 } == UInt8(ascii: "{")
  }

  init(reading file: Data) throws {
    guard file.count <= Self.mostValues || Self.valueCount(of: file) <= Self.mostValues else {
      throw Problem(status: 422, "An archive can hold \(Self.mostValues) values at most.")
    }
    struct Header: Decodable { let keepFitArchive: Int }
    guard let version = try? JSONDecoder().decode(Header.self, from: file).keepFitArchive else {
      throw Problem(status: 422, "This is not a KeepFit archive, or it has been cut short.")
    }
    guard version <= Self.currentVersion else {
      throw Problem(status: 422, "This archive is from a newer KeepFit. Upgrade this server first.")
    }
    do { self = try JSONDecoder().decode(Self.self, from: file) } catch {
      throw Problem(decoding: error)
    }
  }

  /// At least as many as there are, since a mark inside text is counted too.
  private static func valueCount(of json: Data) -> Int {
    json.withUnsafeBytes { bytes in
      bytes.count { byte in
        switch Unicode.Scalar(byte) {
        case ",", ":", "[", "{": true
        default: false
        }
      }
    }
  }

  /// Those of its ids that another member of this server holds, as when it came from their account.
  func idsOfOthers(than viewer: Viewer, in db: any Connection) throws -> Set<String> {
    let tables: [(SQL, [String])] = [
      ("workouts", workouts?.map(\.id.rawValue) ?? []), ("exercises", exercises.map(\.id.rawValue)),
      ("routines", routines.map(\.id.rawValue)), ("programmes", programmes.map(\.id.rawValue)),
    ]
    var taken = Set<String>()
    for (table, ids) in tables {
      for some in ids.batches(of: 500) {
        taken.formUnion(
          try db.all(
            "SELECT id FROM \(table) WHERE id IN \(list: some) AND user_id <> \(viewer.id)",
            as: String.self))
      }
    }
    return taken
  }

  /// The file with some ids replaced by the member's own, wherever they stand. Working on the text
  /// keeps every reference right, also those of features that know nothing of this.
  static func renaming(_ ids: Set<String>, in file: Data, for holdings: Holdings) throws -> Data {
    let pieces = try file.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false).map
    { piece in
      guard piece.count == 36 else { return piece }
      let text = String(decoding: piece, as: UTF8.self).lowercased()
      return ids.contains(text)
        ? Data((try holdings.id(of: text) as Workout.ID).rawValue.utf8) : piece
    }
    return Data(pieces.joined(separator: [UInt8(ascii: "\"")]))
  }
}
