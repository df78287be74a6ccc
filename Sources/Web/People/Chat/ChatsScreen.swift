import HTML
import KeepFitCore
import Services

func chatsScreen(
  _ chats: Page<Chat>, orStartWith contacts: [User], _ visit: Visit, for member: Member
) -> Screen {
  let new: HTML = #"<a class="button primary" href="/chats/new">\#(icon(.add)) New chat</a>"#
  let list: HTML =
    #"<ul class="card list chat-list">\#(chats.items.map { chatRow($0, for: member) })</ul>"#
  let start: HTML = """
    \(emptyState(.chat, "No chats yet", "Choose someone to write to."))
    <ul class="card list">\(contacts.map { personRow($0, actions: messageButton(to: $0)) })</ul>
    """
  let none = contacts.isEmpty ? noOneToChatWith("No chats yet") : start
  return Screen(
    "Chats", tab: .today,
    """
    <div class="stack reading-width" data-script="unread-chats">
      \(heading("Chats", backTo: "/", "Today", action: new))
      \(chats.items.isEmpty ? none : list)
      \(older(chats.next, from: visit))
    </div>
    \(live(.chat))
    """)
}

/// The other member's picture, or a group's sign.
func chatAvatar(_ chat: Chat) -> HTML {
  chat.person.map { avatar($0) } ?? #"<span class="avatar chat-group">\#(icon(.campus))</span>"#
}

func noOneToChatWith(_ title: String) -> HTML {
  emptyState(
    .chat, title,
    "You can write to your buddies, alone or in a group, and to a mentor or mentee. To make a "
      + "friend a buddy, follow each other and then ask on their page.",
    action: """
      <a class="button" href="/people">Find a friend</a>
      <a class="button quiet" href="/buddies">Get matched with a buddy</a>
      """)
}

private func chatRow(_ chat: Chat, for member: Member) -> HTML {
  let preview = chat.latest.map { message in
    let isOwn = message.sender.id == member.viewer.id
    let sender = isOwn ? "You: " : chat.isGroup ? "\(message.sender.name): " : ""
    return sender + message.preview.rawValue
  }
  let time: HTML? = chat.latest.map { message in
    let sent = message.sentAt.local(in: member.settings.timeZone)
    let words =
      sent.date == member.today ? sent.clock : sent.date.short(seenFrom: member.today).sentence
    return #"<time class="muted" datetime="\#(message.sentAt)">\#(words)</time>"#
  }
  let count: HTML = """
    <span class="chat-count">\(chat.unread > 99 ? "99+" : String(chat.unread))<span class="visually-hidden"> unread</span></span>
    """
  let muted: HTML = #"\#(icon(.mutedChat))<span class="visually-hidden">Muted</span>"#
  return """
    <li data-key="\(chat.id)">
      <a class="row\(if: chat.unread > 0 && !chat.isMuted, " unread")" href="\(chat.id.chatPage)">
        \(chatAvatar(chat))
        <span class="grow">
          <strong>\(chat.name)</strong>
          <span class="muted">\(preview ?? "No messages yet")</span>
        </span>
        <span class="chat-state">
          \(time)
          <span>\(if: chat.isMuted, muted) \(if: chat.unread > 0, count)</span>
        </span>
      </a>
    </li>
    """
}

extension Icon {
  fileprivate static let mutedChat = Icon("bell-slash")
}
