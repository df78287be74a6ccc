import KeepFitCore
import SQL

/// What is said in chats.
package struct ChatMessages: Sendable {
  /// A page of a chat, the newest first.
  package struct History: Sendable {
    package let page: Page<ChatMessage>
    /// The message before the oldest of the page, which tells whether that one begins a day.
    package let preceding: ChatMessage?
  }

  let database: Database
  let clock: WallClock
  let policy: Policy
  let library: Library

  package func history(of chat: Chat.ID, _ query: PageQuery, as viewer: Viewer) async throws
    -> History
  {
    let earlier: SQL? = try Cursor(of: query).map { "AND number < \($0.position)" }
    let rows = try await database.read { db in
      _ = try db.chat(chat, of: viewer)
      // The rule would refuse what came before they joined, but only after looking at each row.
      let start = try db.count(
        "SELECT joined_after FROM chat_members WHERE chat_id = \(chat) AND user_id = \(viewer.id)")
      return try db.messages(
        readBy: viewer,
        "chat_id = \(chat) AND number > \(start) \(earlier) ORDER BY number DESC \(query.sqlLimit)")
    }
    let (items, next) = query.cut(rows) { Cursor($0.number, "") }
    return History(page: Page(items: items, next: next), preceding: next == nil ? nil : rows.last)
  }

  package func send(_ draft: ChatMessage.Draft, id: ChatMessage.ID, as viewer: Viewer) async throws
    -> Saved<ChatMessage>
  {
    guard draft.text != nil || draft.routineId != nil else {
      throw Problem.invalid("text", "Write something, or choose a routine.")
    }
    return try await database.write { db in
      // Under this lock numbers are handed out in the order of commits, and a retry that overtakes
      // its first attempt finds it.
      let chat = try db.lockedChat(draft.chatId, of: viewer)
      if let sent = try alreadySent(draft, id: id, by: viewer, in: db) {
        return Saved(value: try Encoded(sent), isNew: false)
      }
      try chat.requireWritable()
      let snapshot = try draft.routineId.map { try db.snapshot(of: $0, by: viewer) }
      try db.count(snapshot == nil ? .messages : .posts, by: viewer, under: policy, at: clock.now)
      let card = try snapshot.map { try Encoded(ChatMessage.Card($0.routine)) }
      let stored = try snapshot.map { try Encoded($0) }
      try db.run("UPDATE chats SET last_number = last_number + 1 WHERE id = \(chat.id)")
      let written = try db.run(
        """
        INSERT INTO messages (id, chat_id, number, user_id, sent_at, text, card, snapshot)
        VALUES (\(id), \(chat.id), (SELECT last_number FROM chats WHERE id = \(chat.id)),
          \(viewer.id), \(clock.now), \(draft.text), \(card), \(stored))
        ON CONFLICT (id) DO NOTHING
        """)
      guard written == 1 else { throw Problem.notFound("message") }
      let message = try db.message(id, readBy: viewer)
      try db.publishChange(in: chat.id, by: viewer)
      try push(message, in: chat, from: viewer, in: db)
      return Saved(value: try Encoded(message), isNew: true)
    }
  }

  package func edit(_ id: ChatMessage.ID, _ edit: ChatMessage.Edit, as viewer: Viewer) async throws
    -> ChatMessage
  {
    try await database.write { db in
      let message = try own(id, of: viewer, in: db)
      try db.chat(message.chatId, of: viewer).requireWritable()
      guard message.text != edit.text else { return message }
      try db.count(.messages, by: viewer, under: policy, at: clock.now)
      try db.run(
        "UPDATE messages SET text = \(edit.text), is_edited = 1 WHERE id = \(id) AND deleted_at IS NULL"
      )
      try db.publishChange(to: message, by: viewer)
      return try db.message(id, readBy: viewer)
    }
  }

  package func delete(_ id: ChatMessage.ID, as viewer: Viewer) async throws {
    try await database.write { db in
      let isGone = try db.exists(
        "SELECT 1 FROM messages WHERE id = \(id) AND user_id = \(viewer.id) AND deleted_at IS NOT NULL"
      )
      if !isGone { try db.erase(own(id, of: viewer, in: db), at: clock.now) }
    }
  }

  private func own(_ id: ChatMessage.ID, of viewer: Viewer, in db: any Connection) throws
    -> ChatMessage
  {
    let message = try db.message(id, readBy: viewer)
    guard message.sender.id == viewer.id else {
      throw Problem.forbidden("You can change only your own messages.")
    }
    return message
  }

  /// What an earlier attempt stored. A late retry must undo neither an edit nor a deletion.
  private func alreadySent(
    _ draft: ChatMessage.Draft, id: ChatMessage.ID, by viewer: Viewer, in db: any Connection
  ) throws -> ChatMessage? {
    guard let sent = try db.messages("WHERE id = \(id) AND user_id = \(viewer.id)").first else {
      return nil
    }
    guard sent.text != nil || sent.card != nil else {
      throw Problem.conflict("This message was deleted.")
    }
    guard sent.chatId == draft.chatId, sent.isEdited || sent.text == draft.text else {
      throw Problem.conflict("Another of your messages has this id. Use a new one, or edit that.")
    }
    return sent
  }

  private func push(
    _ message: ChatMessage, in chat: Chat, from viewer: Viewer, in db: any Connection
  )
    throws
  {
    let title = chat.isGroup ? "\(message.sender.name) in \(chat.name)" : "\(message.sender.name)"
    let notice = Notice(
      .messages, title, message.preview.rawValue, link: chat.id.chatPage, at: clock.now)
    let members = try db.listeners(in: chat.id, to: viewer, "AND is_muted = 0")
    try db.push(members, of: notice, tag: chat.id.rawValue, from: viewer)
  }
}

extension Chat {
  fileprivate func requireWritable() throws(Problem) {
    guard isReadOnly else { return }
    throw .forbidden("You and \(name) are no longer buddies, nor mentor and mentee.")
  }
}

extension Services {
  package var chatMessages: ChatMessages {
    ChatMessages(database: database, clock: clock, policy: policy, library: library)
  }
}
