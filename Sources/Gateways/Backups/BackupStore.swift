import Foundation

/// Where nightly backups go.
package protocol BackupStore: SelfChecking {
  /// Where that is, with no secret in it.
  var place: String { get }
  /// What is there, to read and to remove.
  var files: any BlobStore { get }
  /// The disk that it is on, if that is one of this machine's.
  var disk: Disk? { get }

  /// Stores a local file that will not be changed. Until it is whole, the key names nothing new.
  func put(_ file: URL, as key: String) async throws
  /// The size of every file in a folder and beneath it, by its path within that folder.
  func sizes(in folder: String) async throws -> [String: Int]
}
