import CArchive
import Foundation

/// Writes a tar file, compressed by Zstandard. Its calls block.
package final class TarWriter: ArchiveWriter {
  /// libarchive does not keep the descriptor open.
  private let output: FileHandle

  package init(to output: FileHandle) throws(ArchiveError) {
    self.output = output
    try super.init()
    try check(archive_write_set_format_pax_restricted(archive))
    try check(archive_write_add_filter_zstd(archive))
    try check(archive_write_open_fd(archive, output.fileDescriptor))
  }
}
