import HTML
import KeepFitCore
import Services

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
    <label class="row" data-key="\(buddy.id)">
      \(avatar(buddy))
      <span class="grow">\(buddy.name)</span>
      <input type="checkbox" value="\(buddy.id)">
    </label>
    """
  }
  return Field("userIds", "Buddies", hint: "A group can have \(Chat.largestGroup) members.")
    .grouped(.text, #"<div class="list" data-list="userIds">\#(boxes)</div>"#)
}
