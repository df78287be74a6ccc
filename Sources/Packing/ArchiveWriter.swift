import CArchive
import Foundation

/// Writes files into an archive, a piece at a time. A subclass chooses its format and where it goes.
package class ArchiveWriter {
  let archive = archive_write_new()

  init() throws(ArchiveError) { try check(archive_write_set_bytes_in_last_block(archive, 1)) }

  deinit {
    // Otherwise it would pad an entry that was given up to its full size.
    archive_write_fail(archive)
    archive_write_free(archive)
  }

  /// Begins a file, of which exactly `size` bytes must then be written.
  package func begin(_ path: String, size: Int, madeAt date: Date = Date()) throws(ArchiveError) {
    let entry = archive_entry_new()
    defer { archive_entry_free(entry) }
    keepfit_mark_as_file(entry)
    archive_entry_set_pathname(entry, path)
    archive_entry_set_size(entry, Int64(size))
    archive_entry_set_perm(entry, 0o600)
    archive_entry_set_mtime(entry, time_t(date.timeIntervalSince1970), 0)
    try check(archive_write_header(archive, entry))
  }

  package func write(_ bytes: Data) throws(ArchiveError) {
    let written = bytes.withUnsafeBytes { archive_write_data(archive, $0.baseAddress, $0.count) }
    guard written == bytes.count else { throw ArchiveError(in: archive) }
  }

  package func finish() throws(ArchiveError) { try check(archive_write_close(archive)) }

  func check(_ status: Int32) throws(ArchiveError) {
    guard status == ARCHIVE_OK else { throw ArchiveError(in: archive) }
  }
}
