import KeepFitCore
import SQL

/// Whom an event is for.
enum Channel: Hashable, Codable {
  case member(User.ID)
  /// The present members of a campus.
  case campus(Campus.ID)
  /// The members of no campus.
  case community
  /// Every member of the server.
  case everyone
}

extension Connection {
  /// Sends an event once this transaction has committed. One from a member does not cross a block.
  func publish(_ event: Event, to channels: [Channel], from sender: User.ID? = nil) throws {
    try publish(event, to: channels, senders: sender.map { [$0] } ?? [])
  }

  func publish(_ event: Event, to channels: [Channel], senders: [User.ID]) throws {
    // PostgreSQL carries messages of up to 8,000 bytes.
    for batch in channels.batches(of: 100) {
      let message = Events.Message(channels: batch, event: event, senders: senders)
      try announce(Encoded(message).json)
    }
  }

  func publish(_ event: Event, to channel: Channel) throws { try publish(event, to: [channel]) }
}
