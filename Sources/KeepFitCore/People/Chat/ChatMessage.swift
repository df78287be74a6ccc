/// Something said in a chat: text, a routine, or both.
public struct ChatMessage: Codable, Hashable, Identifiable, Sendable {
  /// What a message says of its routine before that is opened.
  public struct Card: Codable, Hashable, Sendable {
    public let title: Title
    public let exercises: Int
    public let sets: Int

    package init(_ routine: Routine.Draft) {
      title = routine.title
      exercises = routine.exercises.count
      sets = routine.exercises.reduce(0) { $0 + $1.sets.count }
    }
  }

  public let id: Identifier<ChatMessage>
  public let chatId: Chat.ID
  /// Its place in the chat. Numbers rise in the order that the server took the messages in.
  public let number: Int
  public let sender: User
  public let sentAt: Instant
  public package(set) var isEdited = false
  public package(set) var text: ChatText?
  public package(set) var card: Card?

  package init(id: ID, chatId: Chat.ID, number: Int, sender: User, sentAt: Instant) {
    self.id = id
    self.chatId = chatId
    self.number = number
    self.sender = sender
    self.sentAt = sentAt
  }

  /// The message in a line, for a list or a push.
  package var preview: Line {
    let words = text?.rawValue ?? "Sent the routine \(card?.title.rawValue ?? "")"
    return Line(fitting: words.onOneLine)
  }
}

extension ChatMessage {
  /// A message as it is sent.
  public struct Draft: Codable, Sendable {
    public var chatId: Chat.ID
    public var text: ChatText?
    /// One of the sender's routines, which is sent as it now stands.
    public var routineId: Routine.ID?

    public init(chatId: Chat.ID, text: ChatText? = nil, routineId: Routine.ID? = nil) {
      self.chatId = chatId
      self.text = text
      self.routineId = routineId
    }
  }

  /// New text for a message.
  public struct Edit: Codable, Sendable {
    public var text: ChatText

    public init(text: ChatText) { self.text = text }
  }

  /// The routine of a message, as it stood when it was sent.
  public struct Snapshot: Codable, Hashable, Sendable {
    /// The sender's routine, which the reader may or may not be allowed to see.
    public let routineId: Routine.ID
    public let routine: Routine.Draft
    /// Those that it names, the sender's own among them.
    public package(set) var exercises: [Exercise]

    package init(of id: Routine.ID, routine: Routine.Draft, exercises: [Exercise]) {
      routineId = id
      self.routine = routine
      self.exercises = exercises
    }
  }
}

extension Limits {
  public enum ChatText: TextLimit {
    public static let length = 1...4_000
    public static let allowsLineBreaks = true
  }
}

/// The words of a chat message.
public typealias ChatText = BoundedText<Limits.ChatText>
