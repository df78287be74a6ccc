import Foundation

/// A folder of backups. On the data's own disk, a media file is linked and takes no more room.
package struct BackupFolder: BackupStore {
  private let root: URL
  private let isMadeIfMissing: Bool

  /// A folder that someone has named must be there, as it may be on a disk that is not mounted.
  package init(_ root: URL, isMadeIfMissing: Bool) {
    self.root = root.absoluteURL.standardizedFileURL
    self.isMadeIfMissing = isMadeIfMissing
  }

  package var place: String { root.path }
  package var files: any BlobStore { FolderStore(root) }
  package var disk: Disk? { Disk(holding: root) }

  package func put(_ file: URL, as key: String) async throws {
    let partial = "\(key).partial"
    do {
      try await files.store(file, as: partial)
      try await blocking { try root.appending(path: partial).settle(as: root.appending(path: key)) }
    } catch {
      try? await files.remove(partial)
      throw error
    }
  }

  package func sizes(in folder: String) async throws -> [String: Int] {
    try await blocking {
      if let obstacle { throw BackupFailure(obstacle) }
      let top = root.appending(path: folder).path
      guard access(top, F_OK) == 0 else { return [:] }
      var sizes: [String: Int] = [:]
      for path in try FileManager.default.subpathsOfDirectory(atPath: top) {
        var status = stat()
        guard lstat("\(top)/\(path)", &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
          continue
        }
        sizes[path] = Int(status.st_size)
      }
      return sizes
    }
  }

  package func check() async -> Finding {
    await .offThePool {
      if let obstacle {
        return .fault("\(obstacle).", remedy: "Mend that, or name another in KEEPFIT_BACKUP_TO.")
      }
      guard !isMadeIfMissing else {
        return .fine("KEEPFIT_BACKUP_TO can name a second disk or S3.")
      }
      guard let disk, let shortage = disk.shortage else { return .fine("It can be written to.") }
      return .warning(shortage, remedy: "Make room, or lower KEEPFIT_BACKUP_DAYS.")
    }
  }

  private var obstacle: String? {
    guard access("\(place)/.", W_OK | X_OK) != 0 else { return nil }
    let code = errno
    if isMadeIfMissing, [ENOENT, ENOTDIR].contains(code) { return nil }
    let advice = code == EROFS ? " (for the service, add it to ReadWritePaths)" : ""
    return "The folder \(place) cannot be written to: \(String(cString: strerror(code)))\(advice)"
  }
}
