import Gateways
import KeepFitCore

/// Keeps mail rather than sending it, for tests of what is sent and when.
final class Outbox: Mailer {
  struct Letter {
    let recipient: Email
    let subject: String
    let text: String
  }

  struct Outage: Error {}

  private let sent = Locked<[Letter]>([])
  let isDown = Locked(false)
  /// What the next attempts fail with.
  let failures = Locked<[MailFailure]>([])
  let route = "Nowhere"

  var letters: [Letter] { sent.withLock { $0 } }

  var gateways: Gateways {
    var gateways = Gateways()
    gateways.mail = self
    return gateways
  }

  func send(to recipient: Email, subject: String, text: String) async throws {
    guard isDown.withLock({ !$0 }) else { throw Outage() }
    if let failure = failures.withLock({ $0.popLast() }) { throw failure }
    sent.withLock { $0.append(Letter(recipient: recipient, subject: subject, text: text)) }
  }
}
