import KeepFitCore
import SQL

/// One try at an account's password.
///
/// A whole campus may share one address, so an address is never shut out. When many wrong passwords
/// come from it, it only gets fewer tries at each account.
struct Guess: Sendable {
  private static let triesFromOneAddress = 10
  private static let triesFromSuspectAddress = 3
  private static let triesFromAnywhere = 100
  private static let failuresThatMakeSuspect = 300

  private let pair: Attempts
  private let account: Attempts
  private let address: Attempts

  init(at name: String, from client: Client) {
    pair = Attempts("guesses from \(client.address) at \(name)")
    account = Attempts("guesses at \(name)")
    address = Attempts("failures from \(client.address)")
  }

  /// Counts the try before the password is checked, so that tries made at once cannot all slip in.
  func begin(in db: any Connection, at now: Instant) throws {
    let isSuspect = try address.count(in: db, at: now) >= Self.failuresThatMakeSuspect
    let tries = isSuspect ? Self.triesFromSuspectAddress : Self.triesFromOneAddress
    try pair.add(in: db, at: now).require(atMost: tries, "wrong passwords")
    try account.add(in: db, at: now).require(atMost: Self.triesFromAnywhere, "wrong passwords")
  }

  func end(in db: any Connection, at now: Instant, isRight: Bool) throws {
    if isRight {
      try pair.clear(in: db)
      try account.clear(in: db)
    } else {
      _ = try address.add(in: db, at: now)
    }
  }
}
