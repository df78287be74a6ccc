import KeepFitCore
import SQL
import Testing

@testable import keepfit

/// SQLite counts the steps of every query, and a plan that scans where it should seek takes more as
/// the data grows. So this holds the plans without timing anything.
@Suite struct QueryPlanTests {
  private static let targets = [
    "/", "/campus", "/campus/classes", "/feed", "/buddies", "/mentors", "/people", "/discover",
    "/me", "/history", "/records", "/progress", "/exercises/squat-barbell", "/plan",
    "/notifications", "/chats", "/feed/following", "/api/v1/training", "/api/v1/workouts",
  ]

  @Test func noMainPageReadsMoreOnALargeCampusOrAfterALongHistory() async throws {
    try await App.run(on: .sqlite) { app in
      try await Demo(services: app.services).install()
      let member = try await app.visitor.signIn("demo", password: "demo-lifter")
      try await addNeighbours(1...500, of: member, in: app)
      let few = try await steps(of: member, in: app)
      try await addNeighbours(501...5_000, of: member, in: app)
      let many = try await steps(of: member, in: app)
      for day in 0..<1_000 {
        let start = try Instant(validating: "2015-01-01T17:00:00Z").adding(days: day)
        let (set, exercise): (WorkoutSet, Exercise.ID) =
          day.isMultiple(of: 2) ? (.kg(20, x: 5), .squat) : (WorkoutSet(reps: 5), .pullUp)
        try await member.log(Workout.Draft([set], of: exercise, at: start.rawValue))
      }
      let later = try await steps(of: member, in: app)

      for (index, target) in Self.targets.enumerated() {
        let (few, many, later) = (few[index], many[index], later[index])
        #expect(few > 0 && many <= few * 3 / 2, "\(target): \(few), then \(many)")
        #expect(later <= many * 3 / 2, "\(target): \(many), then \(later)")
      }
    }
  }

  private func steps(of member: Caller, in app: App) async throws -> [Int] {
    var counts: [Int] = []
    for target in Self.targets {
      let before = app.database.stepsOfReading
      _ = try await member.page(target)
      counts.append(app.database.stepsOfReading - before)
    }
    return counts
  }

  /// Each has a workout, in the feeds but too old for their first page.
  private func addNeighbours(_ numbers: ClosedRange<Int>, of member: Caller, in app: App)
    async throws
  {
    let id = try await member.id
    try await app.database.write { db in
      let copies: SQL = "(\(select: Array(numbers))) AS copies"
      let name: SQL = "PRINTF('00000000-0000-4000-8000-%012d', value)"
      let statements: [SQL] = [
        """
        INSERT INTO users (id, username, email, name, sort_name, is_server_admin, settings,
          created_at, campus_id)
        SELECT \(name), 'm' || value, value || '@example.org', name, sort_name, 0, settings,
          created_at, campus_id
        FROM users, \(copies) WHERE users.id = \(id)
        """,
        """
        INSERT INTO memberships (user_id, campus_id, role, is_removed)
        SELECT \(name), campus_id, 'member', 0 FROM users, \(copies) WHERE users.id = \(id)
        """,
        """
        INSERT INTO workouts (id, user_id, started_at, local_date, audience, set_count, rep_count,
          active_seconds, met_hours)
        SELECT \(name), \(name), value, '1970-01-01', 'followers', 0, 0, 0, 0 FROM \(copies)
        """,
        """
        INSERT INTO feed_entries (subject_id, kind, user_id, audience, posted_at, is_followed)
        SELECT \(name), 'workout', \(name), 'followers', value, 1 FROM \(copies)
        """,
      ]
      for statement in statements { try db.run(statement) }
    }
  }
}
