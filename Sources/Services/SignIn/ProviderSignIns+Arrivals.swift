import Gateways
import KeepFitCore
import SQL

/// Someone whom a provider has vouched for.
struct Arrival: Ticket {
  static let kind = "arrival"

  let provider: SignInProvider
  var person: ProvenPerson
  let departure: SignInProvider.Departure
}

extension ProviderSignIns {
  /// Makes the account of someone whose provider gave no address.
  package func complete(
    _ completion: SignInProvider.Completion, browser: Secret, from client: Client
  )
    async throws -> Session
  {
    try await database.write { db in
      let held = try Arrival.take(
        under: completion.ticket, for: browser.rawValue, in: db, at: clock.now)
      guard let held, try db.owner(of: held.person) == nil else {
        throw Problem(status: 410, "This took too long. Go back to Sign in, and begin again.")
      }
      return try join(held, as: completion.email, from: client, in: db)
    }
  }

  /// An address never leads to an account that exists: whoever controls it at a provider need not be
  /// the member who gave it here.
  func receive(_ arrival: Arrival, in browser: Secret, from client: Client, _ db: any Connection)
    throws -> Outcome
  {
    let (now, next) = (clock.now, arrival.departure.next)
    if let user = try db.owner(of: arrival.person) {
      guard try db.lockUnlessSuspended(user.id) else { throw SignInFailure.suspended }
      // A reset that held the lock may have taken the link away.
      guard try db.owner(of: arrival.person)?.id == user.id else { throw SignInFailure.expired }
      try db.record(arrival, of: user.id, at: now)
      return .signedIn(try db.startSession(of: user, on: client, at: now), isNew: false, next: next)
    }
    let admission = try db.admission(
      with: arrival.departure.invitation, isExpected: db.campus(admitting: arrival) != nil,
      under: policy, at: now)
    if case .refused = admission { throw SignInFailure.uninvited }
    guard let email = arrival.person.email else {
      let ticket = Secret.random()
      try arrival.keep(under: ticket, for: browser.rawValue, in: db, at: now)
      return .needsEmail(ticket: ticket)
    }
    do {
      return .signedIn(try join(arrival, as: email, from: client, in: db), isNew: true, next: next)
    } catch let problem as Problem {
      throw problem == .emailTaken ? SignInFailure.emailTaken : problem
    }
  }

  func link(_ arrival: Arrival, toHolderOf token: Token.ID, in db: any Connection) throws {
    let holder: SQL = "SELECT user_id FROM tokens WHERE id = \(token)"
    // Asked again under the lock, as a reset that is under way takes the token and the links with it.
    guard let member = try db.first(holder, as: User.ID.self), try db.lockUnlessSuspended(member),
      try db.exists(holder)
    else { throw SignInFailure.expired }
    try db.record(arrival, of: member, at: clock.now)
    guard
      try db.count("SELECT COUNT(*) FROM identities WHERE user_id = \(member)") <= Ways.mostOfAKind
    else { throw SignInFailure.tooMany }
  }

  private func join(_ arrival: Arrival, as email: Email, from client: Client, in db: any Connection)
    throws -> Session
  {
    if policy.limitsRates { try db.countSignUp(from: client, at: clock.now) }
    let username = try db.freeUsername(like: arrival.person.name)
    let newcomer = Newcomer(
      user: User(
        id: User.ID(), username: username, name: arrival.person.name ?? "New member"),
      email: email, isEmailVerified: arrival.person.isEmailVerified,
      timeZone: arrival.departure.timeZone, invitation: arrival.departure.invitation,
      isExpected: try db.campus(admitting: arrival) != nil)
    let session = try accounts.found(newcomer, on: client, in: db)
    try db.record(arrival, of: session.user.id, at: clock.now)
    return session
  }
}

extension Connection {
  fileprivate func owner(of person: ProvenPerson) throws -> User? {
    try first(
      """
      SELECT users.id, username, name FROM identities JOIN users ON users.id = user_id
      WHERE issuer = \(person.issuer) AND subject = \(person.subject)
      """, as: (User.ID, Username, Title).self
    ).map { User(id: $0, username: $1, name: $2) }
  }

  /// Links an identity or notes its use, and lets its campus take the member in.
  fileprivate func record(_ arrival: Arrival, of member: User.ID, at now: Instant) throws {
    let person = arrival.person
    let label = Line(fitting: person.email?.rawValue ?? person.name?.rawValue ?? "")
    let changed = try run(
      """
      INSERT INTO identities (id, user_id, issuer, subject, provider_id, label, vouched_email,
        created_at, last_used_at)
      VALUES (\(Identity.ID()), \(member), \(person.issuer), \(person.subject),
        \(arrival.provider.id), \(label), \(person.isEmailVerified ? person.email : nil), \(now), \(now))
      ON CONFLICT (issuer, subject) DO UPDATE SET provider_id = excluded.provider_id,
        label = excluded.label, vouched_email = excluded.vouched_email, last_used_at = \(now)
      WHERE identities.user_id = \(member)
      """)
    guard changed == 1 else { throw SignInFailure.linkedElsewhere }

    // Nobody is moved from another campus, or put back in one that they left or were removed from.
    guard let campus = try campus(admitting: arrival), try membership(of: member, at: now) == nil,
      try !exists(
        "SELECT 1 FROM memberships WHERE user_id = \(member) AND campus_id = \(campus.id)")
    else { return }
    try enter(Door(campus: campus), as: member, at: now)
  }

  fileprivate func campus(admitting arrival: Arrival) throws -> Campus? {
    guard arrival.provider.isOrganisation, try features.contains(.campus) else { return nil }
    return try campuses(where: "provider_id = \(arrival.provider.id)").first?.campus
  }

  /// It is made of the name and not of the address, as other members will see it.
  fileprivate func freeUsername(like name: Title?) throws -> Username {
    let letters = (name?.rawValue.plainWords ?? []).joined(separator: ".").prefix(30)
    let stem = letters.count >= 2 ? String(letters) : "member"
    var candidate = stem
    while try exists("SELECT 1 FROM users WHERE username = \(candidate)") {
      candidate = "\(stem)\(Int.random(in: 10...999_999))"
    }
    return try Username(validating: candidate)
  }
}
