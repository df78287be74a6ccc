import KeepFitCore
import Services

extension Demo {
  func fillChat(_ community: DemoCommunity) async throws {
    let demo = community.admin
    let ids = try await services.chatGroups.candidates(for: nil, as: demo).map(\.id)
    let buddies = community.members.filter { ids.contains($0.id) }
    guard let first = buddies.first, let last = buddies.last else { return }

    let group = try await services.chatGroups.create(
      Chat.Draft(name: "Morning crew (demo)", userIds: buddies.map(\.id)), as: demo)
    try await write(
      "Three sessions each this week. Last one there buys the coffee.", in: group, as: demo)
    try await write("Deal. Are the racks free at seven?", in: group, as: first)
    try await write("They were empty on Monday", in: group, as: last)
    try await write("I’ll bring chalk", in: group, as: last)

    let chat = try await services.chats.open(with: first.id, as: demo)
    try await write("Your bench is flying. What are you running?", in: chat, as: first)
    let routine = try await services.routines.own(PageQuery(), as: demo).decoded().items.first
    try await write("This, and more sleep", with: routine?.id, in: chat, as: demo)
    try await write(
      "Thanks! Can you spot me next time? I want to try for a record.", in: chat, as: first)
  }

  func write(
    _ text: ChatText, with routine: Routine.ID? = nil, in chat: Chat, as sender: Viewer
  ) async throws {
    let draft = ChatMessage.Draft(chatId: chat.id, text: text, routineId: routine)
    let sent = try await services.chatMessages.send(draft, id: ChatMessage.ID(), as: sender)
    try await services.chats.markRead(
      chat.id, Chat.Bookmark(number: sent.value.decoded().number), as: sender)
  }
}
