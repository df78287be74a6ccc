import Cryptography
import Foundation
import Gateways
import Packing

/// Reads a backup's entries in order. Only one thread uses it at a time, and its calls block.
final class BackupReader: @unchecked Sendable {
  private let tar: TarReader
  private let halt: Halt

  init(_ file: URL, halt: Halt) throws {
    tar = try TarReader(file)
    self.halt = halt
  }

  /// Moves to the next entry, and refuses one that no backup would hold.
  func next() throws -> TarReader.Entry? {
    try halt.check()
    guard let entry = try tar.next() else { return nil }
    let isKnown = [BackupHeader.path, BackupManifest.path].contains(entry.path)
    guard entry.isFile, isKnown || entry.path.isSafeInBackup else {
      throw BackupFailure(unsafe: entry.path)
    }
    return entry
  }

  /// Reads the current entry, hands over each piece, and says what it was.
  func read(_ entry: TarReader.Entry, _ take: (Data) throws -> Void = { _ in }) throws
    -> BackupManifest.Part
  {
    let checksum = Checksum()
    while let piece = try tar.piece() {
      try halt.check()
      checksum.add(piece)
      try take(piece)
    }
    return .init(path: entry.path, bytes: entry.size, sha256: checksum.finish())
  }

  /// Reads the current entry into memory.
  func contents(of entry: TarReader.Entry) throws -> (part: BackupManifest.Part, json: Data) {
    guard entry.size <= BackupManifest.mostBytes else {
      throw BackupFailure("\(entry.path) is larger than \(megabytes(BackupManifest.mostBytes))")
    }
    var json = Data()
    let part = try read(entry) { json += $0 }
    return (part, json)
  }
}

extension BackupFailure {
  init(unsafe path: String) {
    self.init("it holds an unsafe path, or a link: \(String(path.prefix(200)).debugDescription)")
  }

  init(damaged path: String) { self.init("it is damaged: \(path) is not as its manifest says") }
}

extension Data {
  /// The value of an entry. The error leaves out what the decoder would quote of members' data.
  func decoded<Value: Decodable>(asEntry path: String) throws -> Value {
    guard let value = try? JSONDecoder().decode(Value.self, from: self) else {
      throw BackupFailure("it is damaged: \(path) cannot be read")
    }
    return value
  }
}
