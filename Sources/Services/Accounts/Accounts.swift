import Cryptography
import Foundation
import KeepFitCore
import SQL

/// Signing in by password, and changing what one signs in with.
package struct Accounts: Sendable {
  typealias Account = (user: User, passwordHash: String?)

  package static let shortestPassword = 8

  let database: Database
  let clock: WallClock
  let policy: Policy
  let passwords: PasswordHasher
  let sendsMail: Bool

  package func signIn(_ signIn: SignIn, from client: Client) async throws -> Session {
    let login = signIn.login.rawValue.asLogin
    let account = try await account(where: .signsIn(as: login))
    let name = account?.user.id.rawValue ?? login
    let isRight = try await verify(signIn.password, of: account, named: name, from: client)
    guard isRight, let account else { throw Problem.wrongSignIn }
    return try await database.write { db in
      guard try isUnchanged(account, in: db) else { throw Problem.wrongSignIn }
      guard try db.lockUnlessSuspended(account.user.id) else { throw Problem.suspended }
      return try db.startSession(of: account.user, on: client, at: clock.now)
    }
  }

  /// Changes the password and revokes every other token, as one of them may be a thief's.
  package func changePassword(_ change: PasswordChange, as viewer: Viewer, from client: Client)
    async throws
  {
    let account = try await confirm(change.password, of: viewer, from: client)
    let hash = try await hashed(change.newPassword, in: "newPassword")
    try await database.write { db in
      guard try isUnchanged(account, in: db) else { throw Problem.wrongPassword }
      try db.run("UPDATE users SET password_hash = \(hash) WHERE id = \(viewer.id)")
      try db.run("DELETE FROM tokens WHERE user_id = \(viewer.id) AND id <> \(viewer.tokenId)")
      try db.endLinks(of: viewer.id, for: .reset)
      try db.publish(Event(.standing), to: .member(viewer.id))
    }
  }

  /// Checking a password takes a while, and one that was replaced meanwhile must not count.
  func isUnchanged(_ account: Account, in db: any Connection) throws -> Bool {
    try db.all(
      "SELECT password_hash FROM users WHERE id = \(account.user.id) \(.forUpdate)",
      as: String?.self) == [account.passwordHash]
  }

  private func account(where condition: SQL) async throws -> Account? {
    try await database.read { db in
      try db.first(
        "SELECT id, username, name, password_hash FROM users WHERE \(condition)",
        as: (User.ID, Username, Title, String?).self
      ).map { (User(id: $0, username: $1, name: $2), $3) }
    }
  }

  /// Tries are counted by device, so that a stranger's guesses cannot stop a change of password.
  func confirm(_ password: Secret?, of viewer: Viewer, from client: Client) async throws -> Account
  {
    guard let account = try await account(where: "id = \(viewer.id)") else {
      throw Problem.signedOut
    }
    guard account.passwordHash != nil else {
      try await database.read { try $0.requireRecentSignIn(of: viewer, at: clock.now) }
      return account
    }
    guard let password else { throw Problem.invalid("password", "This is required.") }
    guard try await verify(password, of: account, named: viewer.tokenId.rawValue, from: client)
    else { throw Problem.wrongPassword }
    return account
  }

  private func verify(
    _ password: Secret, of account: Account?, named name: String, from client: Client
  ) async throws -> Bool {
    let guess = policy.limitsRates ? Guess(at: name, from: client) : nil
    if let guess { try await database.write { try guess.begin(in: $0, at: clock.now) } }
    let isRight = try await passwords.verify(password.composed, against: account?.passwordHash)
    if let guess {
      try await database.write { try guess.end(in: $0, at: clock.now, isRight: isRight) }
    }
    return isRight
  }

  func hashed(_ password: Secret, in field: String) async throws -> String {
    guard password.composed.unicodeScalars.count >= Self.shortestPassword else {
      throw Problem.invalid(field, "Use at least \(Self.shortestPassword) characters.")
    }
    return try await passwords.hash(password.composed)
  }
}

extension SQL {
  /// Whether a row of `users` has this email address or username.
  static func signsIn(as login: String) -> SQL {
    "(email = \(login.asLogin) OR username = \(login.asLogin))"
  }
}

extension String {
  fileprivate var asLogin: String { lowercased().precomposedStringWithCanonicalMapping }
}

extension Secret {
  /// Keyboards differ in whether "é" is one scalar or two.
  fileprivate var composed: String { rawValue.precomposedStringWithCanonicalMapping }
}

extension Problem {
  fileprivate static let wrongSignIn = Problem(
    status: 401, "That email or username and that password do not match.")
  static let wrongPassword = invalid(
    "password", "That is not your password.", status: 403)
  static let suspended = forbidden("This account is suspended. Ask this server’s admin about it.")
  static let emailTaken = invalid("email", "An account with this email exists.", status: 409)
  static let usernameTaken = invalid("username", "This username is taken.", status: 409)
}
