import Foundation
import Gateways
import KeepFitCore
import SQL

/// The media of one backup, as they are gathered.
struct MediaCopy {
  private let blobs: any BlobStore
  private let writer: BackupWriter
  private let shelf: Shelf?
  private let local: URL
  /// What each file was when it was copied, by its path.
  private var copied: [String: NamedFile.Kind] = [:]
  private var shared: [BackupManifest.Part] = []

  init(from blobs: any BlobStore, to writer: BackupWriter, shelf: Shelf?, through local: URL) {
    self.blobs = blobs
    self.writer = writer
    self.shelf = shelf
    self.local = local
  }

  /// Copies those that it does not have yet, and gives the paths of the vital ones that are gone.
  mutating func add(_ files: [NamedFile]) async throws -> Set<String> {
    var absent: Set<String> = []
    for file in files where copied[file.path] != file.kind {
      if copied.removeValue(forKey: file.path) != nil { writer.outdate { $0 == file.path } }
      if try await copy(file) {
        copied[file.path] = file.kind
      } else if file.isVital {
        absent.insert(file.path)
      }
    }
    return absent
  }

  /// What was erased while the backup was being made must not come back with it.
  func finish(with files: [NamedFile], missing: Set<String>) async throws -> BackupManifest {
    let named = Set(files.map(\.path))
    return try await blocking { [writer, shared] in
      writer.outdate { $0.hasPrefix(String.mediaFolder) && !named.contains($0) }
      return try writer.finish(
        sharing: shared.filter { named.contains($0.path) }, missing: missing.sorted())
    }
  }

  private mutating func copy(_ file: NamedFile) async throws -> Bool {
    let shelf = file.kind == .lasting ? self.shelf : nil
    if let part = shelf?.part(at: file.path) {
      shared.append(part)
      return true
    }
    guard try await file.fetch(from: blobs, to: local) else { return false }
    if let shelf {
      shared.append(try await shelf.share(local, as: file.path, halt: writer.halt))
    } else {
      try await blocking { [writer, local] in try writer.add(file: local, as: file.path) }
    }
    return true
  }
}
