import Foundation

/// The length and shape that a kind of text must have.
public protocol TextLimit: Sendable {
  /// Counted in Unicode scalars, as one `Character` can be of any size.
  static var length: ClosedRange<Int> { get }
  static var allowsLineBreaks: Bool { get }
}

/// Text within a limit, without control characters or surrounding spaces.
public struct BoundedText<Limit: TextLimit>: Validated, CustomStringConvertible {
  public let rawValue: String

  public init(validating text: String) throws(InvalidValue) {
    let text = text.hasPlainEnds ? text : text.trimmingCharacters(in: .whitespacesAndNewlines)
    let length = text.unicodeScalars.count
    guard length >= Limit.length.lowerBound else { throw InvalidValue("This cannot be empty.") }
    guard length <= Limit.length.upperBound else {
      throw InvalidValue("Use at most \(Limit.length.upperBound) characters.")
    }
    guard text.unicodeScalars.allSatisfy(Self.allows) else {
      throw InvalidValue(
        Limit.allowsLineBreaks
          ? "Remove the control characters." : "Use one line, without control characters.")
    }
    rawValue = text
  }

  /// The text made to fit, for text that did not come from a person.
  public init(fitting text: String) {
    let scalars = text.unicodeScalars.lazy.filter(Self.allows).prefix(Limit.length.upperBound)
    let fitted = String(String.UnicodeScalarView(scalars))
      .trimmingCharacters(in: .whitespacesAndNewlines)
    rawValue = fitted.isEmpty && Limit.length.lowerBound > 0 ? "?" : fitted
  }

  public var description: String { rawValue }

  private static func allows(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar {
    case "\t": true
    case "\n", "\r": Limit.allowsLineBreaks
    default: scalar.value >= 0x20 && scalar.value != 0x7F
    }
  }
}

extension BoundedText: ExpressibleByStringLiteral {
  public init(stringLiteral text: String) { self.init(fitting: text) }
}

extension BoundedText: Described {
  package static var schema: Schema {
    [
      "type": "string", "minLength": .number(Double(Limit.length.lowerBound)),
      "maxLength": .number(Double(Limit.length.upperBound)),
    ]
  }

  package static var sample: Self { "text" }
}

extension String {
  /// Whether there is clearly nothing to trim, which is slow to find out by trimming.
  fileprivate var hasPlainEnds: Bool {
    guard let first = utf8.first, let last = utf8.last else { return true }
    return (0x21...0x7E).contains(first) && (0x21...0x7E).contains(last)
  }
}
