import Foundation

extension Decodable {
  /// What `JSONDecoder` gives, and its errors, but sooner for a workout or a routine.
  package static func decoded(from json: Data) throws -> Self {
    try (self as? any HoldingSets.Type)?.readingSetsDirectly(from: json) as? Self
      ?? JSONDecoder().decode(Self.self, from: json)
  }
}

/// Something that is nearly all sets.
private protocol HoldingSets: Decodable {
  associatedtype SetKind: PlainlyRead & Codable & Hashable & Sendable

  var exercises: [Entry<SetKind>] { get set }
}

extension Workout: HoldingSets {}
extension Workout.Draft: HoldingSets {}
extension Routine: HoldingSets {}

extension HoldingSets {
  /// The exercises are cut out and read directly, and the decoder gets the rest.
  fileprivate static func readingSetsDirectly(from json: Data) -> Self? {
    try? json.withUnsafeBytes { bytes in
      var (reader, outline) = (PlainReader(bytes), [UInt8](bytes))
      var entries: [Entry<SetKind>] = []
      try reader.object { name, reader in
        guard name == "exercises" else { return reader.skipValue() }
        let start = reader.position
        try reader.list { entries.append(try Entry(from: &$0)) }
        outline.replaceSubrange(start..<reader.position, with: "[]".utf8)
      }
      var value = try JSONDecoder().decode(Self.self, from: Data(outline))
      value.exercises = entries
      return value
    }
  }
}

extension Entry where SetKind: PlainlyRead {
  fileprivate init(from reader: inout PlainReader) throws {
    var (entry, isNamed) = (Self(exerciseId: "", sets: []), false)
    var sets: [SetKind]?
    try reader.object { name, reader in
      switch name {
      case "exerciseId": (entry.exerciseId, isNamed) = (try Slug(validating: reader.word()), true)
      case "sets":
        sets = []
        try reader.list { sets?.append(try SetKind(from: &$0)) }
      case "note": entry.note = try JSONDecoder().decode(Note?.self, from: reader.unreadValue())
      case "superset": entry.superset = try Superset(validating: reader.whole())
      case "restSeconds": entry.restSeconds = try RestSeconds(validating: reader.whole())
      case "progression": entry.progression = try reader.flag()
      default: throw PlainReader.NotPlain()
      }
    }
    guard isNamed, let sets else { throw PlainReader.NotPlain() }
    entry.sets = sets
    self = entry
  }
}

private protocol PlainlyRead {
  init(from reader: inout PlainReader) throws
}

extension WorkoutSet: PlainlyRead {
  fileprivate init(from reader: inout PlainReader) throws {
    self.init()
    try reader.object { name, reader in
      switch name {
      case "reps": reps = try Reps(validating: reader.whole())
      case "type": type = try reader.choice()
      case "weight": weight = try reader.quantity()
      case "completedAt": completedAt = try Instant(validating: reader.word())
      case "target": target = try SetTarget(from: &reader)
      case "rpe": rpe = try RPE(validating: reader.number())
      case "seconds": seconds = try Seconds(validating: reader.whole())
      case "distance": distance = try reader.quantity()
      default: throw PlainReader.NotPlain()
      }
    }
  }
}

extension SetTarget: PlainlyRead {
  fileprivate init(from reader: inout PlainReader) throws {
    self.init()
    try reader.object { name, reader in
      switch name {
      case "reps": reps = try Reps(validating: reader.whole())
      case "type": type = try reader.choice()
      case "weight": weight = try reader.quantity()
      case "maxReps": maxReps = try Reps(validating: reader.whole())
      case "amrap": amrap = try reader.flag()
      case "percent": percent = try Bounded(validating: reader.number())
      case "rpe": rpe = try RPE(validating: reader.number())
      case "seconds": seconds = try Seconds(validating: reader.whole())
      case "distance": distance = try reader.quantity()
      default: throw PlainReader.NotPlain()
      }
    }
  }
}

extension PlainReader {
  fileprivate mutating func choice<Value: Choice>() throws -> Value {
    guard let value = Value(rawValue: try word()) else { throw NotPlain() }
    return value
  }

  fileprivate mutating func quantity<Unit>() throws -> Quantity<Unit> {
    var (value, unit): (Bounded<Unit.Limit>?, Unit?)
    try object { name, reader in
      switch name {
      case "value": value = try Bounded(validating: reader.number())
      case "unit": unit = try reader.choice() as Unit
      default: throw NotPlain()
      }
    }
    guard let value, let unit else { throw NotPlain() }
    return Quantity(value.rawValue, unit)
  }
}
