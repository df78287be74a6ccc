/// What lets someone into a campus: 60 random bits, written to be read out and typed.
public struct JoinCode: Validated, CustomStringConvertible {
  /// Without 0, 1, I and O, which are mistaken for each other.
  private static let alphabet = Array("ABCDEFGHJKLMNPQRSTUVWXYZ23456789".utf8)
  private static let length = 12

  public let rawValue: String

  /// A new, random code.
  package init() {
    self.init(symbols: (0..<Self.length).compactMap { _ in Self.alphabet.randomElement() })
  }

  /// Case, spaces and hyphens do not matter.
  public init(validating text: String) throws(InvalidValue) {
    let symbols = text.uppercased().utf8.filter { !" -".utf8.contains($0) }
    guard symbols.count == Self.length, symbols.allSatisfy(Self.alphabet.contains) else {
      throw InvalidValue("A code has 12 letters and digits, such as K7QM-2XRD-9WFT.")
    }
    self.init(symbols: symbols)
  }

  private init(symbols: [UInt8]) {
    rawValue = stride(from: 0, to: symbols.count, by: 4)
      .map { String(decoding: symbols[$0...].prefix(4), as: UTF8.self) }.joined(separator: "-")
  }

  public var description: String { rawValue }
}

extension JoinCode: Described {
  package static var schema: Schema { ["type": "string", "examples": ["K7QM-2XRD-9WFT"]] }
  package static var sample: Self { Self() }
}
