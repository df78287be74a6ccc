import Cryptography
import Foundation
import Gateways
import Packing
import SQL

/// Writes a backup's file. Only one thread uses it at a time, and its calls block that thread.
final class BackupWriter: @unchecked Sendable {
  /// A backup gives up rather than take the last of a disk, which the server may be writing to.
  private static let reservedBytes = 50_000_000

  let halt: Halt
  private let disk: Disk
  private let output: FileHandle
  private let tar: TarWriter
  private var manifest = BackupManifest()

  init(_ file: URL, header: BackupHeader, halt: Halt) throws {
    self.halt = halt
    disk = Disk(holding: file)
    output = try .opening(file, O_RDWR | O_CREAT | O_EXCL)
    tar = try TarWriter(to: output)
    try add(header, as: BackupHeader.path)
  }

  /// Adds every table, in place of any that were added before.
  func addTables(of db: any Connection) throws {
    outdate { $0.hasPrefix(String.tablesFolder) }
    manifest.rows = try db.dump {
      try add($0, as: "\(String.tablesFolder)\(manifest.parts.count).json")
    }
  }

  /// Adds as much of a file as is there now.
  func add(file: URL, as path: String) throws {
    let input = try FileHandle.opening(file)
    let size = try input.size()
    try begin(path, size: size)
    let digest = try input.checksum(ofFirst: size, halt: halt) { try tar.write($0) }
    manifest.parts.append(.init(path: path, bytes: size, sha256: digest))
  }

  /// Marks entries as not to be restored. A stream cannot take them back.
  func outdate(where isOutdated: (_ path: String) -> Bool) {
    manifest.outdated.formUnion(
      manifest.parts.indices.filter { isOutdated(manifest.parts[$0].path) })
  }

  func finish(sharing shared: [BackupManifest.Part], missing: [String]) throws -> BackupManifest {
    (manifest.shared, manifest.missing) = (shared, missing)
    let finished = manifest
    try add(finished, as: BackupManifest.path)
    try tar.finish()
    try BackupSeal.add(to: output, halt: halt)
    return finished
  }

  private func add(_ value: some Encodable, as path: String) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let json = try encoder.encode(value)
    guard json.count <= BackupManifest.mostBytes else {
      throw BackupFailure(
        "\(path) would be larger than the \(megabytes(BackupManifest.mostBytes)) allowed")
    }
    try begin(path, size: json.count)
    try tar.write(json)
    manifest.parts.append(.init(path: path, bytes: json.count, sha256: Checksum.of(json)))
  }

  private func begin(_ path: String, size: Int) throws {
    try halt.check()
    if let free = disk.freeBytes, free - size < Self.reservedBytes {
      throw BackupFailure("the disk is too full: only \(megabytes(free)) is free")
    }
    try tar.begin(path, size: size)
  }
}
