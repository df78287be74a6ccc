import Cryptography
import Foundation
import Gateways

extension FileHandle {
  static let pieceBytes = 1 << 20

  /// Opens a file, with an error that gives the system's own reason.
  static func opening(_ file: URL, _ flags: Int32 = O_RDONLY) throws -> FileHandle {
    let descriptor = open(file.path, flags | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else {
      throw BackupFailure("\(file.path): \(String(cString: strerror(errno)))")
    }
    return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  func size() throws -> Int { Int(clamping: try seekToEnd()) }

  /// Reads the start of the file, hands over each piece, and gives their SHA-256.
  func checksum(ofFirst count: Int, halt: Halt, _ take: (Data) throws -> Void = { _ in }) throws
    -> String
  {
    let checksum = Checksum()
    var left = count
    try seek(toOffset: 0)
    while left > 0 {
      try halt.check()
      guard let piece = try read(upToCount: min(left, Self.pieceBytes)), !piece.isEmpty else {
        throw BackupFailure("a file became shorter while it was read")
      }
      checksum.add(piece)
      try take(piece)
      left -= piece.count
    }
    return checksum.finish()
  }
}
