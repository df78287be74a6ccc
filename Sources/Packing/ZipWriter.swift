import CArchive
import Foundation

/// Writes a ZIP of files that are compressed already, and holds its bytes until they are taken.
/// Paths must be ASCII, as libarchive reads them by the process's locale.
package final class ZipWriter: ArchiveWriter {
  private var untaken = Data()

  package override init() throws(ArchiveError) {
    try super.init()
    try check(archive_write_set_format_zip(archive))
    try check(archive_write_zip_set_compression_store(archive))
    try check(archive_write_set_bytes_per_block(archive, 0))
    let status = archive_write_open(
      archive, Unmanaged.passUnretained(self).toOpaque(), nil,
      { _, writer, bytes, count in
        guard let writer, let bytes else { return -1 }
        Unmanaged<ZipWriter>.fromOpaque(writer).takeUnretainedValue().untaken
          .append(bytes.assumingMemoryBound(to: UInt8.self), count: count)
        return count
      }, nil)
    try check(status)
  }

  /// What has been written since the last call.
  package func take() -> Data {
    defer { untaken = Data() }
    return untaken
  }
}
