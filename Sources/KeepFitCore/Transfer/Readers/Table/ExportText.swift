import Foundation

/// The text of an export, whichever encoding it was saved in.
enum ExportText {
  /// How zip archives and workbooks, old Excel files, gzip, SQLite and PDF begin.
  private static let binarySignatures: [[UInt8]] = [
    [0x50, 0x4B, 0x03, 0x04], [0xD0, 0xCF, 0x11, 0xE0], [0x1F, 0x8B], Array("SQLite format".utf8),
    Array("%PDF".utf8),
  ]

  /// Windows-1252 differs from Latin-1 only in these, which start at 0x80.
  private static let windowsScalars = Array("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ".unicodeScalars)

  /// The file in an encoding that writes ASCII as ASCII, without a byte-order mark.
  static func bytes(of data: Data) throws(Problem) -> [UInt8] {
    guard data.count <= ForeignLog.Limit.bytes else { throw .tooLarge("50 MB") }
    guard !binarySignatures.contains(where: { data.starts(with: $0) }) else {
      throw .unrecognised("This is a workbook, an archive or a backup rather than a CSV file.")
    }
    return decoded(data)
  }

  /// The same, for a file of any size and kind.
  static func decoded(_ data: Data) -> [UInt8] {
    var bytes = [UInt8](data)
    if let isBigEndian = utf16IsBigEndian(bytes) { bytes = utf8(of: bytes, bigEndian: isBigEndian) }
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
    return bytes
  }

  /// UTF-8 where it is valid, and otherwise Windows-1252, which is what Excel saves by default.
  static func string(_ bytes: ArraySlice<UInt8>) -> String {
    if let text = String(validating: bytes, as: UTF8.self) { return text }
    let scalars = bytes.lazy.map {
      (0x80..<0xA0).contains($0) ? windowsScalars[Int($0) - 0x80] : Unicode.Scalar($0)
    }
    return String(String.UnicodeScalarView(scalars))
  }

  /// Nothing if it is not UTF-16. Without a byte-order mark, the zeros of a Latin header tell.
  private static func utf16IsBigEndian(_ bytes: [UInt8]) -> Bool? {
    guard bytes.count >= 4 else { return nil }
    return switch (bytes[0], bytes[1], bytes[2], bytes[3]) {
    case (0xFE, 0xFF, _, _), (0, 1..., 0, 1...): true
    case (0xFF, 0xFE, _, _), (1..., 0, 1..., 0): false
    default: nil
    }
  }

  private static func utf8(of bytes: [UInt8], bigEndian: Bool) -> [UInt8] {
    let units = stride(from: 0, to: bytes.count - 1, by: 2).lazy.map { index in
      let unit = UInt16(bytes[index]) << 8 | UInt16(bytes[index + 1])
      return bigEndian ? unit : unit.byteSwapped
    }
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count / 2)
    _ = transcode(units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: false) {
      result.append($0)
    }
    return result
  }
}

extension String {
  /// Its folded letters and digits alone, for looking up a heading or a word.
  var keyword: String {
    String(folded.unicodeScalars.filter { $0.properties.isAlphabetic || ("0"..."9").contains($0) })
  }
}

extension UInt8 {
  var isDigit: Bool { self &- 0x30 < 10 }
  var isLineEnd: Bool { self == 0x0A || self == 0x0D }

  /// The byte as a character, to compare with ASCII.
  var scalar: Unicode.Scalar { Unicode.Scalar(self) }
}
