import Cryptography
import Foundation
import Gateways
import Packing
import SQL

/// A backup of which every byte has been read and found as it was made.
package struct VerifiedBackup: Sendable {
  /// Where the media are that a nightly backup shares with the others.
  package struct Surroundings: Sendable {
    let store: any BlobStore
    /// What comes before each path.
    let prefix: String
    /// Whether the backup is to be used without those that are damaged or gone.
    let mayLack: Bool

    package init(_ store: any BlobStore, prefix: String = "", mayLack: Bool = false) {
      self.store = store
      self.prefix = prefix
      self.mayLack = mayLack
    }
  }

  package let header: BackupHeader
  package let manifest: BackupManifest
  let file: URL
  let surroundings: Surroundings?
  /// The paths of the shared media that are damaged or gone, and that a restore leaves out.
  package private(set) var lacking: Set<String> = []

  /// Without `surroundings`, only the file itself is checked.
  package init(_ file: URL, surroundings: Surroundings?) async throws {
    let (header, manifest) = try await Halt.onCancellation { halt in
      try await blocking { try Self.verify(file, halt: halt) }
    }
    self.header = header
    self.manifest = manifest
    self.file = file
    self.surroundings = surroundings
    guard let surroundings else { return }
    for part in manifest.shared {
      let found = try await surroundings.store.checksum(of: surroundings.prefix + part.path)
      guard found != part.sha256 else { continue }
      guard surroundings.mayLack else {
        let fault =
          found == nil ? "not beside it, and a nightly backup needs its whole folder" : "damaged"
        throw BackupFailure("\(part.path) is \(fault); --skip-bad-media restores the rest")
      }
      lacking.insert(part.path)
    }
  }

  /// Whether a file begins as a backup does. It blocks.
  package static func seemsOne(_ file: URL) -> Bool {
    (try? firstEntry(of: file, halt: Halt())) != nil
  }

  /// The migrations that its database had had.
  var schema: [Migration] { Array(migrations.prefix(header.migrations.count)) }

  private static func verify(_ file: URL, halt: Halt) throws -> (BackupHeader, BackupManifest) {
    let input = try FileHandle.opening(file)
    guard (try? input.read(upToCount: 4)) == Data([0x28, 0xB5, 0x2F, 0xFD]) else {
      throw BackupFailure("it is not a KeepFit backup, or its start is damaged")
    }
    // A newer format may be sealed in another way.
    let opening = try? firstEntry(of: file, halt: halt)
    if let opening { try requireKnownFormat(opening) }
    try BackupSeal.check(input, halt: halt)
    guard let opening else { throw BackupFailure("it does not begin with \(BackupHeader.path)") }
    let header: BackupHeader = try opening.decoded(asEntry: BackupHeader.path)
    try requireKnownSchema(header)

    let reader = try BackupReader(file, halt: halt)
    var parts: [BackupManifest.Part] = []
    while let entry = try reader.next() {
      guard entry.path == BackupManifest.path else {
        parts.append(try reader.read(entry))
        continue
      }
      let manifest: BackupManifest = try reader.contents(of: entry).json.decoded(
        asEntry: entry.path)
      if let (listed, _) = zip(manifest.parts, parts).first(where: { $0 != $1 }) {
        throw BackupFailure(damaged: String(listed.path.prefix(200)).debugDescription)
      }
      guard manifest.parts.count == parts.count, try reader.next() == nil else {
        throw BackupFailure(damaged: "the number of its entries")
      }
      let paths = manifest.shared.map(\.path) + manifest.missing
      if let path = paths.first(where: { !$0.isSafeInBackup }) { throw BackupFailure(unsafe: path) }
      return (header, manifest)
    }
    throw BackupFailure("it has no manifest")
  }

  private static func firstEntry(of file: URL, halt: Halt) throws -> Data? {
    let reader = try BackupReader(file, halt: halt)
    guard let entry = try reader.next(), entry.path == BackupHeader.path else { return nil }
    return try reader.contents(of: entry).json
  }

  private static func requireKnownFormat(_ header: Data) throws {
    struct Versioned: Decodable { let format: Int }
    guard let format = try? JSONDecoder().decode(Versioned.self, from: header).format,
      format > BackupHeader.currentFormat
    else { return }
    throw BackupFailure(
      "its format (\(format)) is newer than this program's (\(BackupHeader.currentFormat)), so upgrade first"
    )
  }

  private static func requireKnownSchema(_ header: BackupHeader) throws {
    let (theirs, ours) = (header.migrations.map(\.name), migrations.map(\.name))
    guard theirs.count <= ours.count else {
      throw BackupFailure(
        "its schema (\(theirs.count)) is newer than this program's (\(ours.count)), so upgrade first"
      )
    }
    guard !theirs.isEmpty, ours.starts(with: theirs) else {
      throw BackupFailure("its schema is not one that this program has ever had")
    }
  }
}

extension BlobStore {
  /// A file's SHA-256, or nothing if it is not there.
  func checksum(of key: String) async throws -> String? {
    guard let size = try await size(of: key) else { return nil }
    let (checksum, step) = (Checksum(), 8 * FileHandle.pieceBytes)
    for start in stride(from: 0, to: size, by: step) {
      try Task.checkCancellation()
      checksum.add(try await read(start..<min(start + step, size), of: key))
    }
    return checksum.finish()
  }
}
