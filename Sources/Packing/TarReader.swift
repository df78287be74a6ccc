import CArchive
import Foundation

/// Reads what a `TarWriter` wrote, a piece at a time. It never unpacks to a path. Its calls block.
package final class TarReader {
  package struct Entry: Sendable {
    /// As the archive gives it, and so not to be trusted.
    package let path: String
    package let size: Int
    /// False for a link, a folder or a device.
    package let isFile: Bool
  }

  private static let pieceBytes = 256 << 10

  private let archive = archive_read_new()
  private var buffer = [UInt8](repeating: 0, count: pieceBytes)

  package init(_ file: URL) throws(ArchiveError) {
    guard archive_read_support_format_tar(archive) == ARCHIVE_OK,
      archive_read_support_filter_zstd(archive) == ARCHIVE_OK,
      archive_read_open_filename(archive, file.path, Self.pieceBytes) == ARCHIVE_OK
    else { throw ArchiveError(in: archive) }
  }

  deinit { archive_read_free(archive) }

  /// Moves to the next entry, if there is one.
  package func next() throws(ArchiveError) -> Entry? {
    var entry: OpaquePointer?
    let status = archive_read_next_header(archive, &entry)
    if status == ARCHIVE_EOF { return nil }
    guard status == ARCHIVE_OK else { throw ArchiveError(in: archive) }
    return Entry(
      path: archive_entry_pathname(entry).map { String(cString: $0) } ?? "",
      size: Int(clamping: archive_entry_size(entry)),
      isFile: keepfit_is_file(entry) != 0 && archive_entry_sparse_count(entry) == 0)
  }

  /// The next piece of the current entry, if there is more.
  package func piece() throws(ArchiveError) -> Data? {
    let count = archive_read_data(archive, &buffer, Self.pieceBytes)
    guard count >= 0 else { throw ArchiveError(in: archive) }
    return count == 0 ? nil : Data(bytes: buffer, count: count)
  }
}
