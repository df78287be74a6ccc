import KeepFitCore
import SQL

/// Something that its author keeps when an admin removes it, but cannot share until that is lifted.
protocol Removable: Equatable, Identifiable where ID: SQLConvertible {
  static var reportKind: Report.Kind { get }

  /// Takes away all that lets others see it.
  mutating func makePrivate()
}

extension Workout: Removable {
  static var reportKind: Report.Kind { .workout }

  mutating func makePrivate() { audience = .private }
}

extension Routine: Removable {
  static var reportKind: Report.Kind { .routine }

  mutating func makePrivate() { audience = .private }
}

extension Programme: Removable {
  static var reportKind: Report.Kind { .programme }

  mutating func makePrivate() { audience = .private }
}

extension Exercise: Removable {
  static var reportKind: Report.Kind { .exercise }

  /// A shared routine would still show its photo and video.
  mutating func makePrivate() { (audience, pictureId, videoId) = (.private, nil, nil) }
}

extension Report.Kind {
  /// Whether things of this kind are `Removable`.
  package var isKeptPrivate: Bool { [.workout, .routine, .programme, .exercise].contains(self) }
}

extension Connection {
  /// What a save may store. It is never refused, as a phone may have made it before the removal.
  func heedingRemoval<Thing: Removable>(_ thing: Thing, of owner: Viewer) throws -> Thing {
    var hidden = thing
    hidden.makePrivate()
    guard hidden != thing else { return thing }
    return try isRemoved(Thing.reportKind, thing.id, from: owner.id) ? hidden : thing
  }

  /// Refuses a request whose whole purpose is to share something that has been removed.
  func requireShareable(_ kind: Report.Kind, _ id: some SQLConvertible, by owner: Viewer) throws {
    guard try isRemoved(kind, id, from: owner.id) else { return }
    throw Problem.forbidden(
      "An admin removed this \(kind.noun) after a report. It stays private unless they lift that.")
  }

  func isRemoved(_ kind: Report.Kind, _ id: some SQLConvertible, from owner: User.ID) throws -> Bool
  {
    try exists(
      "SELECT 1 FROM removals WHERE user_id = \(owner) AND kind = \(kind) AND subject_id = \(id)")
  }

  func removals(from owner: Viewer) throws -> [Report.Subject] {
    try all(
      """
      SELECT DISTINCT kind, subject_id FROM removals WHERE user_id = \(owner.id)
      ORDER BY kind, subject_id
      """, as: (Report.Kind, Slug<Report.Subject>).self
    ).map { Report.Subject(kind: $0, id: $1) }
  }
}
