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

func newChatScreen(_ contacts: Page<User>, _ visit: Visit) -> Screen {
  let group = linkRow(
    .campus, "New group", detail: "Chat with several buddies, and keep each other on track",
    to: "/chats/new-group")
  let rows = contacts.items.map { personRow($0, actions: messageButton(to: $0)) }
  let choices: HTML = #"<ul class="card list">\#(group)</ul><ul class="card list">\#(rows)</ul>"#
  return Screen(
    "New chat", tab: .today,
    """
    <div class="stack reading-width">
      \(heading("New chat", backTo: "/chats", "Chats"))
      \(rows.isEmpty ? noOneToChatWith("No one to write to yet") : choices)
      \(older(contacts.next, from: visit, label: "More"))
    </div>
    """)
}

func newGroupScreen(_ buddies: [User]) -> Screen {
  let fields: HTML = """
    \(Field("name", "Name").text(attributes: #"required maxlength="200" autocomplete="off""#))
    \(buddyBoxes(buddies))
    <p class="hint">\(goalNotice)</p>
    """
  let form = Form(ChatEndpoints.createGroup, then: .go(to: "/chats/{id}"))
    .asking(fields, button: "Make the group")
  let card: HTML = #"<div class="card form long-form">\#(form)</div>"#
  return Screen(
    "New group", tab: .today,
    """
    <div class="stack reading-width">
      \(heading("New group", backTo: "/chats", "Chats"))
      \(buddies.isEmpty ? noOneToChatWith("A group is made of buddies") : card)
    </div>
    """)
}

/// What a group learns of its members, said wherever one is made or joined.
let goalNotice = """
  The group sees how far each member is with their weekly goal, such as “2 of 3”, but not the \
  workouts. Anyone can hide theirs.
  """

/// Buddies to tick, for a form that takes `userIds`.
func buddyBoxes(_ buddies: [User]) -> HTML {
  let boxes: [HTML] = buddies.map { buddy in
    """
    <label class="row chat-choice" data-key="\(buddy.id)">
      \(avatar(buddy))
      <span class="grow">\(buddy.name)</span>
      <input type="checkbox" value="\(buddy.id)">
    </label>
    """
  }
  return Field("userIds", "Buddies", hint: "A group can have \(Chat.largestGroup) members.")
    .grouped(.text, #"<div class="list" data-list="userIds">\#(boxes)</div>"#)
}

/// The other member's picture, or a group's sign.
func chatAvatar(_ chat: Chat) -> HTML {
  chat.person.map { avatar($0) } ?? #"<span class="avatar chat-group">\#(icon(.campus))</span>"#
}

private func noOneToChatWith(_ title: String) -> HTML {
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
