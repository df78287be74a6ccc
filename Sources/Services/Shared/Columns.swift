import KeepFitCore
import SQL

extension SQLConvertible where Self: Validated, RawValue: SQLConvertible {
  package var sqlValue: SQLValue { rawValue.sqlValue }

  package init?(sqlValue: SQLValue) {
    guard let rawValue = RawValue(sqlValue: sqlValue) else { return nil }
    try? self.init(validating: rawValue)
  }
}

/// The same for text, without the lookups of types that reading a row would otherwise spend most on.
extension SQLConvertible where Self: Validated, RawValue == String {
  package var sqlValue: SQLValue { .text(rawValue) }

  package init?(sqlValue: SQLValue) {
    guard case .text(let text) = sqlValue else { return nil }
    do { try self.init(validating: text) } catch { return nil }
  }
}

extension SQLConvertible where Self: Choice {
  package var sqlValue: SQLValue { .text(rawValue) }

  package init?(sqlValue: SQLValue) {
    guard let rawValue = String(sqlValue: sqlValue) else { return nil }
    self.init(rawValue: rawValue)
  }
}

extension Bounded: SQLConvertible where Limit.Number: SQLConvertible {}
extension BoundedText: SQLConvertible {}
extension Identifier: SQLConvertible {}
extension Slug: SQLConvertible {}
extension LocalDate: SQLConvertible {}
extension Username: SQLConvertible {}
extension Email: SQLConvertible {}

extension TimeZoneID: SQLConvertible {}
extension TimeOfDay: SQLConvertible {}
extension JoinCode: SQLConvertible {}
extension EmailDomain: SQLConvertible {}
extension Campus.Role: SQLConvertible {}
extension Audience: SQLConvertible {}
extension WeightUnit: SQLConvertible {}
extension DistanceUnit: SQLConvertible {}
extension HeightUnit: SQLConvertible {}
extension BodyMeasurement.Kind: SQLConvertible {}
extension BodyMeasurement.Unit: SQLConvertible {}
extension Gender: SQLConvertible {}
extension TrainingLevel: SQLConvertible {}
extension Place: SQLConvertible {}
extension Token.Kind: SQLConvertible {}
extension Exercise.Status: SQLConvertible {}

extension Instant: SQLConvertible {
  package var sqlValue: SQLValue { .integer(milliseconds) }

  package init?(sqlValue: SQLValue) {
    guard let milliseconds = Int(sqlValue: sqlValue) else { return nil }
    self.init(milliseconds: milliseconds)
  }
}

extension Quantity {
  /// A quantity from its two columns, which are both null if there is none.
  init?(columns value: Double?, _ unit: Unit?) {
    guard let value, let unit else { return nil }
    self.init(value, unit)
  }
}
