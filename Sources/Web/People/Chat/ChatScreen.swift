import HTML
import KeepFitCore
import Services

/// `chat.js` keeps the messages up to date, loads older ones and sends what is written.
func chatScreen(
  _ chat: Chat, _ people: [Chat.Participant], _ history: ChatMessages.History, _ visit: Visit,
  withBuddy buddy: User?, for member: Member
) -> Screen {
  let messages = Array(history.page.items.reversed())
  let bubbles = zip([history.preceding] + messages, messages).map { previous, message in
    messageBubble(message, after: previous, in: chat, for: member)
  }
  let start =
    older(history.page.next, from: visit, label: "Earlier messages") ?? beginning(of: chat)
  let closed: HTML = """
    <p class="notice" data-key="closed">
      You can no longer write here, as you are not buddies, nor mentor and mentee.
    </p>
    """
  return Screen(
    chat.name.rawValue, tab: .today,
    """
    <div class="chat" data-script="chat" data-chat="\(chat.id)" data-unread="\(chat.unread)"
      \(if: chat.isReadOnly, "data-read-only")>
      \(chatHead(chat, people, buddy: buddy))
      <div class="chat-scroller" role="region" aria-label="Messages" tabindex="0" data-drawn-here>
        <div>
          <div class="chat-start">\(start)</div>
          <ol class="chat-messages" data-sent>\(bubbles)</ol>
          <ol class="chat-messages" data-pending></ol>
        </div>
      </div>
      <div class="chat-news" data-drawn-here>
        <button class="button primary" hidden>New messages</button>
        <div class="visually-hidden" role="log" aria-label="New messages"></div>
      </div>
      \(chat.isReadOnly ? closed : composer)
    </div>
    """)
}

private func chatHead(_ chat: Chat, _ people: [Chat.Participant], buddy: User?) -> HTML {
  let plan: HTML? = buddy.map { BuddyButtons($0).smallPlan }
  let details = "\(chat.id.chatPage)/details"
  let detail =
    chat.person.map { "@\($0.username)" }
    ?? [people.count.counting("member"), goalTally(people)].compactMap(\.self).joined(
      separator: " · ")
  return """
    <header class="chat-head">
      <a class="button quiet square" href="/chats" aria-label="Chats">\(icon(.back))</a>
      <a class="byline" href="\(chat.person?.id.page ?? details)">
        \(chatAvatar(chat))
        <div class="grow">
          <h1>\(chat.name)</h1>
          <span class="muted">\(detail)</span>
        </div>
      </a>
      \(plan)
      <a class="button quiet square" href="\(details)" aria-label="Details">\(icon(.chatDetails))</a>
    </header>
    """
}

private func beginning(of chat: Chat) -> HTML {
  guard chat.isGroup else {
    return #"<p class="muted">This is the start of your chat with \#(chat.name).</p>"#
  }
  return """
    <p class="muted">You see what has been sent since you joined. \(goalNotice)</p>
    <a class="button" href="\(chat.id.chatPage)/details">See this week’s goals</a>
    """
}

private let composer: HTML = """
  <form class="chat-composer">
    <button type="button" class="button square" aria-label="Send a routine" data-choose-routine>
      \(icon(.add))
    </button>
    <textarea rows="1" maxlength="\(Limits.ChatText.length.upperBound)" aria-label="Message"
      placeholder="Message"></textarea>
    <button class="button primary square" aria-label="Send">\(icon(.sendMessage))</button>
  </form>
  """

extension Icon {
  fileprivate static let chatDetails = Icon("info-circle")
  fileprivate static let sendMessage = Icon("arrow-up")
}
