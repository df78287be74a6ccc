import Foundation

/// What follows the `@` of an address, such as `example.edu`.
public struct EmailDomain: Validated, CustomStringConvertible {
  public let rawValue: String

  public init(validating text: String) throws(InvalidValue) {
    let name = text.trimmingCharacters(in: .whitespaces).trimmingPrefix("@")
    guard name.contains("."), let address = try? Email(validating: "a@\(name)") else {
      throw InvalidValue("Use the part of an address after the @, such as example.edu.")
    }
    self = address.domain
  }

  fileprivate init(rawValue: String) { self.rawValue = rawValue }

  public var description: String { rawValue }
}

extension Email {
  /// What follows the `@`.
  public var domain: EmailDomain {
    EmailDomain(rawValue: String(rawValue.unicodeScalars.drop { $0 != "@" }.dropFirst()))
  }
}

extension EmailDomain: Described {
  package static var schema: Schema { ["type": "string", "examples": ["example.edu"]] }
  package static var sample: Self { Self(rawValue: "example.edu") }
}
