import Foundation

/// Reads the plainest JSON directly, where `JSONDecoder` is too slow. It throws at whatever else it
/// meets, sound or not, and leaves that to the decoder.
struct PlainReader {
  struct NotPlain: Error {}

  private let bytes: UnsafeRawBufferPointer
  private(set) var position = 0

  init(_ bytes: UnsafeRawBufferPointer) { self.bytes = bytes }

  /// Calls back with each name, for its value to be read. No name may come twice.
  mutating func object(_ field: (String, inout Self) throws -> Void) throws {
    var names: [String] = []
    names.reserveCapacity(8)
    try items(between: "{", and: "}") { reader in
      let name = try reader.word()
      guard names.count < 32, !names.contains(name), reader.take(":") else { throw NotPlain() }
      names.append(name)
      try field(name, &reader)
    }
  }

  mutating func list(_ item: (inout Self) throws -> Void) throws {
    try items(between: "[", and: "]", item)
  }

  /// A text of printable ASCII with no escape.
  mutating func word() throws -> String {
    guard take("\"") else { throw NotPlain() }
    let start = position
    skip { $0 >= 0x20 && $0 < 0x7F && $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") }
    defer { position += 1 }
    guard next == UInt8(ascii: "\"") else { throw NotPlain() }
    return String(
      decoding: UnsafeRawBufferPointer(rebasing: bytes[start..<position]), as: UTF8.self)
  }

  mutating func whole() throws -> Int {
    skipSpace()
    let isZeroFirst = next == UInt8(ascii: "0")
    let (value, count) = try digits(atMost: 9)
    guard count == 1 || !isZeroFirst else { throw NotPlain() }
    return value
  }

  /// With at most 15 digits, one division gives the nearest number.
  mutating func number() throws -> Double {
    let whole = try whole()
    guard next == UInt8(ascii: ".") else { return Double(whole) }
    position += 1
    let (fraction, count) = try digits(atMost: 6)
    let scale = (0..<count).reduce(1) { scale, _ in scale * 10 }
    return Double(whole * scale + fraction) / Double(scale)
  }

  mutating func flag() throws -> Bool {
    skipSpace()
    let start = position
    skip { $0 >= UInt8(ascii: "a") && $0 <= UInt8(ascii: "z") }
    guard let flag = Bool(String(decoding: bytes[start..<position], as: UTF8.self)) else {
      throw NotPlain()
    }
    return flag
  }

  /// A value of any kind, for the decoder to read.
  mutating func unreadValue() -> Data {
    let start = position
    skipValue()
    return Data(bytes[start..<min(position, bytes.count)])
  }

  /// Passes over a value of any kind, without checking it.
  mutating func skipValue() {
    var (depth, isInText) = (0, false)
    while let byte = next {
      switch Unicode.Scalar(byte) {
      case "\\" where isInText: position += 1
      case "\"": isInText.toggle()
      case _ where isInText: break
      case "[", "{": depth += 1
      case "]", "}", ",":
        if depth == 0 { return }
        if byte != UInt8(ascii: ",") { depth -= 1 }
      default: break
      }
      position += 1
    }
  }

  private var next: UInt8? { position < bytes.count ? bytes[position] : nil }

  private mutating func items(
    between opening: Unicode.Scalar, and closing: Unicode.Scalar,
    _ item: (inout Self) throws -> Void
  ) throws {
    guard take(opening) else { throw NotPlain() }
    if take(closing) { return }
    repeat { try item(&self) } while take(",")
    guard take(closing) else { throw NotPlain() }
  }

  private mutating func digits(atMost limit: Int) throws -> (value: Int, count: Int) {
    let start = position
    skip { $0 >= UInt8(ascii: "0") && $0 <= UInt8(ascii: "9") }
    guard (1...limit).contains(position - start) else { throw NotPlain() }
    return (bytes[start..<position].reduce(0) { $0 * 10 + Int($1 & 0x0F) }, position - start)
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    skipSpace()
    guard next == UInt8(ascii: mark) else { return false }
    position += 1
    return true
  }

  private mutating func skipSpace() {
    skip { $0 == 0x20 || $0 == 0x0A || $0 == 0x0D || $0 == 0x09 }
  }

  private mutating func skip(while fits: (UInt8) -> Bool) {
    while let byte = next, fits(byte) { position += 1 }
  }
}
