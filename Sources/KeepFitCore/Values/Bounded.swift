/// The range that a kind of number must lie in.
public protocol NumberLimit: Sendable {
  associatedtype Number: Codable & Hashable & Comparable & Sendable & Numeric

  static var range: ClosedRange<Number> { get }
}

/// A number within a limit. Sums and products of such numbers cannot overflow.
public struct Bounded<Limit: NumberLimit>: Validated, Comparable, CustomStringConvertible {
  public let rawValue: Limit.Number

  public init(validating number: Limit.Number) throws(InvalidValue) {
    guard Limit.range.contains(number) else {
      let (lowest, highest) = (Self(clamping: Limit.range.lowerBound), Self.highest)
      throw InvalidValue("Use a number from \(lowest) to \(highest).")
    }
    rawValue = number
  }

  /// The nearest number within the limit, for values that the program itself worked out.
  @inlinable public init(clamping number: Limit.Number) {
    rawValue = min(Limit.range.upperBound, max(Limit.range.lowerBound, number))
  }

  /// The largest number allowed.
  public static var highest: Self { Self(clamping: Limit.range.upperBound) }

  public var description: String { (rawValue as? Double)?.decimal(places: 3) ?? "\(rawValue)" }

  public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

extension Bounded: ExpressibleByIntegerLiteral {
  public init(integerLiteral number: Limit.Number.IntegerLiteralType) {
    self.init(clamping: Limit.Number(integerLiteral: number))
  }
}

extension Bounded: ExpressibleByFloatLiteral where Limit.Number == Double {
  public init(floatLiteral number: Double) { self.init(clamping: number) }
}

extension Bounded: Described {
  package static var schema: Schema {
    func number(_ bound: Limit.Number) -> Schema { .number(Double("\(bound)") ?? 0) }
    return [
      "type": Limit.Number.self == Int.self ? "integer" : "number",
      "minimum": number(Limit.range.lowerBound), "maximum": number(Limit.range.upperBound),
    ]
  }

  package static var sample: Self { highest }
}
