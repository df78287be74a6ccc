import HTML
import HTTP
import KeepFitCore
import Services

extension Pages {
  mutating func addChats() {
    let (chats, groups) = (services.chats, services.chatGroups)
    let (messages, cards) = (services.chatMessages, services.routineCards)
    let buddies = services.buddies

    showCircle("/chats") { visit, member, _ in
      let page = try await chats.list(visit.query(), as: member.viewer)
      let contacts =
        page.items.isEmpty ? try await chats.contacts(PageQuery(limit: 10), as: member.viewer) : nil
      return chatsScreen(page, orStartWith: contacts?.items ?? [], visit, for: member)
    }

    showCircle("/chats/new") { visit, member, _ in
      newChatScreen(try await chats.contacts(visit.query(), as: member.viewer), visit)
    }

    showCircle("/chats/new-group") { _, member, _ in
      newGroupScreen(try await groups.candidates(for: nil, as: member.viewer))
    }

    show("/chats/{id}") { visit, member in
      let id: Chat.ID = try visit.path()
      let asked: PageQuery = try visit.query()
      let query = PageQuery(limit: 40, cursor: asked.cursor)
      async let chat = chats.chat(id, as: member.viewer)
      async let people = groups.participants(of: id, as: member.viewer)
      async let history = messages.history(of: id, query, as: member.viewer)
      var buddy: User?
      if let person = try await chat.person {
        let standing = try await buddies.standing(with: person.id, as: member.viewer)
        if standing.state == .accepted { buddy = person }
      }
      return try await chatScreen(chat, people.items, history, visit, withBuddy: buddy, for: member)
    }

    show("/chats/{id}/details") { visit, member in
      let id: Chat.ID = try visit.path()
      async let chat = chats.chat(id, as: member.viewer)
      async let people = groups.participants(of: id, as: member.viewer)
      async let candidates = groups.candidates(for: id, as: member.viewer)
      return try await chatDetailsScreen(chat, people.items, candidates: candidates, for: member)
    }

    add("/messages/{id}/routine") { [assets] visit in
      guard let member = visit.member else { return .signIn(andReturnTo: visit.request) }
      let (message, snapshot) = try await cards.open(visit.path(), as: member.viewer)
      return try await cards.isOnShow(snapshot, to: member.viewer)
        ? .redirect(to: Listing.Key(.routine, snapshot.routineId).page)
        : routineCardScreen(snapshot, in: message).response(for: member, assets: assets)
    }
  }
}

/// The way to the chats from Today. `unread-chats.js` keeps its count up to date.
func chatsButton(_ services: Services, for member: Member) async throws -> HTML? {
  let count = try await services.chats.unread(of: member.viewer).count
  return """
    <a class="button quiet square bell" href="/chats" data-script="unread-chats">
      \(icon(.chat))
      <span class="visually-hidden">Chats</span>
      <span class="unread-count"\(if: count == 0, " hidden")>
        <span data-unread-messages>\(count > 99 ? "99+" : String(count))</span>
        <span class="visually-hidden">unread</span>
      </span>
    </a>
    """
}

/// Opens the chat with a buddy, a mentor or a mentee.
func messageButton(to person: User) -> HTML {
  Form(ChatEndpoints.open, person.id, then: .go(to: "/chats/{id}"))
    .button("\(icon(.chat)) Message", label: "Message \(person.name)")
}
