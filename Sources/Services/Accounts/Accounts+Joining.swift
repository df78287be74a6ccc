import KeepFitCore
import SQL

/// Someone who is about to have an account.
struct Newcomer {
  let user: User
  let email: Email
  var isEmailVerified = false
  var passwordHash: String?
  let timeZone: TimeZoneID?
  let invitation: Secret?
  /// Whether a campus admits everyone from where they signed in.
  var isExpected = false
}

extension Accounts {
  package func register(_ registration: Registration, from client: Client) async throws -> Session {
    // Checked first, so that someone who may not join costs the server no hash.
    try await database.write { db in
      try db.admission(with: registration.invitation, under: policy, at: clock.now).require()
      if policy.limitsRates { try db.countSignUp(from: client, at: clock.now) }
    }
    let newcomer = Newcomer(
      user: User(id: User.ID(), username: registration.username, name: registration.name),
      email: registration.email,
      passwordHash: try await hashed(registration.password, in: "password"),
      timeZone: registration.timeZone, invitation: registration.invitation)
    return try await database.write { try found(newcomer, on: client, in: $0) }
  }

  /// Makes an account, and signs it in.
  func found(_ newcomer: Newcomer, on client: Client, in db: any Connection) throws -> Session {
    let (user, now) = (newcomer.user, clock.now)
    var settings = Profile.Changes()
    settings.timeZone = newcomer.timeZone
    let isFirst = try db.admit(
      with: newcomer.invitation, isExpected: newcomer.isExpected, under: policy, at: now)
    let added = try db.run(
      """
      INSERT INTO users (id, username, email, email_verified_at, name, password_hash,
        is_server_admin, settings, created_at, sort_name)
      VALUES (\(user.id), \(user.username), \(newcomer.email), \(newcomer.isEmailVerified ? now : nil),
        \(user.name), \(newcomer.passwordHash), \(isFirst), \(try Encoded(settings)), \(now),
        \(user.name.rawValue.folded))
      ON CONFLICT DO NOTHING
      """)
    guard added == 1 else {
      let isEmail = try db.exists("SELECT 1 FROM users WHERE email = \(newcomer.email)")
      throw isEmail ? Problem.emailTaken : .usernameTaken
    }
    try db.index(member: user.id)
    if let door = try db.door(openedBy: newcomer.invitation, at: now) {
      try db.enter(door, as: user.id, at: now)
    }
    try db.announceArrival(of: user, invitedWith: newcomer.invitation, at: now)
    if !newcomer.isEmailVerified {
      try post(
        LinkLetter(purpose: .verification, member: user.id, recipient: newcomer.email), in: db)
    }
    return try db.startSession(of: user, on: client, at: now)
  }
}

extension Connection {
  /// Allows for a whole year's intake signing up from one hall.
  func countSignUp(from client: Client, at now: Instant) throws {
    try Attempts("sign-ups from \(client.address)").add(in: self, at: now)
      .require(atMost: 1_000, "new accounts from this address")
  }
}
