import CArchive
import Foundation

/// What libarchive, or the system beneath it, complains of.
package struct ArchiveError: Error, CustomStringConvertible {
  package let description: String

  init(in archive: OpaquePointer?) {
    let code = archive_errno(archive)
    if [ENOSPC, EDQUOT, EFBIG, EIO].contains(code) {
      description = String(cString: strerror(code))
    } else {
      description = archive_error_string(archive).map { String(cString: $0) } ?? "it is no archive"
    }
  }
}
