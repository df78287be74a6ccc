import KeepFitCore
import SQL

/// A member's own profile and settings.
package struct Profiles: Sendable {
  let database: Database
  let clock: WallClock
  let library: Library

  package func profile(of viewer: Viewer) async throws -> Profile {
    try await database.read { try $0.profile(of: viewer) }
  }

  package func change(_ changes: Profile.Changes, as viewer: Viewer) async throws -> Profile {
    try await database.write { db in
      try db.lock(viewer)
      var profile = try db.profile(of: viewer)
      profile.apply(changes)
      let today = clock.today(in: profile.settings.timeZone)
      if let birthday = changes.birthday?.wrappedValue, birthday > today {
        throw Problem.invalid("birthday", "A birthday cannot be in the future.")
      }
      try db.run(
        "UPDATE users SET username = \(profile.username) WHERE id = \(viewer.id)",
        ifTaken: Problem.usernameTaken)
      try db.store(profile, of: viewer)
      if changes.timeZone != nil { try db.schedulePlanReminder(of: viewer, after: clock.now) }
      if changes.formula != nil { try db.refreshCardRecords(of: viewer, library: library) }
      if let weight = changes.bodyWeight {
        try db.save(
          WeighIn(date: today, weight: weight), of: viewer, field: "bodyWeight.value",
          library: library)
      }
      return try db.profile(of: viewer)
    }
  }
}

extension Connection {
  /// Makes the member's other writes wait for this one, so that limits and derived rows stay right.
  func lock(_ viewer: Viewer) throws {
    try run("SELECT 1 FROM users WHERE id = \(viewer.id) \(.forUpdate)")
  }

  /// Stores all of a profile but what one signs in with.
  func store(_ profile: Profile, of viewer: Viewer) throws {
    try run(
      """
      UPDATE users SET name = \(profile.name), sort_name = \(profile.name.rawValue.folded),
        gender = \(profile.gender),
        birthday = \(profile.birthday), height = \(profile.height?.value),
        height_unit = \(profile.height?.unit), settings = \(try Encoded(profile.settings))
      WHERE id = \(viewer.id)
      """)
    try index(member: viewer.id)
    try move(viewer, to: Cohort(level: profile.level, place: profile.place))
  }

  func settings(of viewer: Viewer) throws -> Settings {
    let stored = try first(
      "SELECT settings FROM users WHERE id = \(viewer.id)", as: Encoded<Profile.Changes>.self)
    guard let stored else { throw Problem.signedOut }
    // Read as changes to the defaults, so that a new setting needs no migration.
    var settings = Settings()
    settings.apply(try stored.decoded())
    return settings
  }

  func profile(of viewer: Viewer) throws -> Profile {
    let row = try first(
      """
      SELECT username, name, email, gender, birthday, height, height_unit, level, place,
        email_verified_at
      FROM users WHERE id = \(viewer.id)
      """,
      as: (
        Username, Title, Email, Gender?, LocalDate?, Double?, HeightUnit?, TrainingLevel?, Place?,
        Instant?
      )
      .self)
    guard
      let (username, name, email, gender, birthday, height, heightUnit, level, place, verifiedAt) =
        row
    else { throw Problem.signedOut }
    var profile = Profile(
      user: User(id: viewer.id, username: username, name: name), email: email,
      isServerAdmin: viewer.isServerAdmin, settings: try settings(of: viewer))
    profile.isEmailVerified = verifiedAt != nil
    profile.gender = gender
    profile.birthday = birthday
    profile.height = Height(columns: height, heightUnit)
    profile.level = level
    profile.place = place
    profile.bodyWeight = try weighIns(of: viewer, "ORDER BY date DESC LIMIT 1").first?.weight
    return profile
  }
}
