import Foundation

/// The lower-case UUID of one kind of thing, which cannot be mixed up with another kind's.
public struct Identifier<Entity>: Validated, CustomStringConvertible {
  public let rawValue: String

  /// A new, random id.
  public init() { rawValue = UUID().uuidString.lowercased() }

  public init(validating text: String) throws(InvalidValue) {
    guard text.isUUID else {
      throw InvalidValue("Use a UUID, such as 0b0e7c1e-5d0a-4c6f-9a55-2f6c1f1d8a42.")
    }
    rawValue = text.lowercasedIfNeeded
  }

  public var description: String { rawValue }
}

extension Identifier: Described {
  package static var schema: Schema { ["type": "string", "format": "uuid"] }
  package static var sample: Self { Self() }
}

/// The id of something that may be built in: a name that is the same on every server, or a UUID.
public struct Slug<Entity>: Validated, Comparable, CustomStringConvertible {
  public let rawValue: String

  public init(validating text: String) throws(InvalidValue) {
    let text = text.lowercasedIfNeeded
    guard (1...100).contains(text.utf8.count), text.isSlug else {
      throw InvalidValue("Use an id of letters, digits, hyphens and underscores.")
    }
    rawValue = text
  }

  /// The id of a member's own thing.
  public init(_ id: Identifier<Entity>) { rawValue = id.rawValue }

  /// The same id, for something that stands for the thing.
  init<Other>(other id: Identifier<Other>) { rawValue = id.rawValue }

  init<Other>(other id: Slug<Other>) { rawValue = id.rawValue }

  /// The id of a built-in thing that the program names.
  package init(builtIn name: StaticString) { rawValue = name.description }

  public var description: String { rawValue }

  public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

extension Slug: ExpressibleByStringLiteral {
  /// The id of a built-in thing. A server refuses one that it does not know.
  public init(stringLiteral name: StaticString) { self.init(builtIn: name) }
}

extension Slug: Described {
  package static var schema: Schema { ["type": "string", "pattern": "^[A-Za-z0-9_-]{1,100}$"] }
  package static var sample: Self { Self(Identifier()) }
}

/// These run for every id that is read. Outside the generic types they are several times as fast.
extension String {
  fileprivate var lowercasedIfNeeded: String {
    utf8.allSatisfy { $0 < 0x41 || (0x5B..<0x80).contains($0) } ? self : lowercased()
  }

  fileprivate var isUUID: Bool {
    var text = self
    return text.withUTF8 { bytes in
      bytes.count == 36
        && bytes.indices.allSatisfy { position in
          switch (position, Unicode.Scalar(bytes[position])) {
          case (8, let mark), (13, let mark), (18, let mark), (23, let mark): mark == "-"
          case (_, "0"..."9"), (_, "a"..."f"), (_, "A"..."F"): true
          default: false
          }
        }
    }
  }

  fileprivate var isSlug: Bool {
    utf8.allSatisfy { byte in
      switch Unicode.Scalar(byte) {
      case "a"..."z", "0"..."9", "-", "_": true
      default: false
      }
    }
  }
}
