import HTML
import KeepFitCore
import Services

func chatDetailsScreen(
  _ chat: Chat, _ people: [Chat.Participant], candidates: [User], for member: Member
) -> Screen {
  let isOwner = people.contains { $0.isOwner && $0.user.id == member.viewer.id }
  let name = Field("name", "Name").text(chat.name, attributes: #"required maxlength="200""#)
  let goal = Field("showsGoal", "Show my weekly goal", hint: goalNotice).toggle(chat.showsGoal)
  let settings = Form(ChatEndpoints.change, chat.id, then: .refresh(saying: "Saved"))
    .asking("\(if: isOwner, name) \(goal)", button: "Save")
  let settingsCard: HTML = #"<div class="card form" data-key="settings">\#(settings)</div>"#
  let leave = Form(ChatEndpoints.leave, chat.id, then: .go(to: "/chats"))
    .confirming(
      "Leave \(chat.name)?", "You will no longer see its messages. Those that you sent stay in it.",
      button: "Leave"
    )
    .button("Leave the group", look: "danger wide")
  let who: HTML =
    chat.person.map { #"<div class="card">\#(byline($0))</div>"# }
    ?? membersCard(people, of: chat, removable: isOwner, for: member)
  return Screen(
    chat.name.rawValue, tab: .today,
    """
    <div class="stack reading-width">
      \(heading(chat.name.rawValue, backTo: chat.id.chatPage, "Chat"))
      \(who)
      \(if: chat.isGroup && !candidates.isEmpty, addingCard(candidates, to: chat))
      \(mutingCard(chat))
      \(if: chat.isGroup, settingsCard)
      \(if: chat.isGroup, leave)
      <p class="hint">Messages are kept on this server, and are not end-to-end encrypted.</p>
    </div>
    \(live(.chat))
    """)
}

/// Such as `2 of 4 goals met`, or nothing if no one shows a goal.
func goalTally(_ people: [Chat.Participant]) -> String? {
  let weeks = people.compactMap(\.week).filter { $0.goal != nil }
  guard !weeks.isEmpty else { return nil }
  return "\(weeks.count(where: \.isGoalMet)) of \(weeks.count.counting("goal")) met"
}

private func mutingCard(_ chat: Chat) -> HTML {
  let (verb, done) = chat.isMuted ? ("Unmute", "Unmuted") : ("Mute", "Muted")
  let state: String =
    chat.isMuted ? "Muted: no pushes, and no count on Today" : "Pushed, and counted on Today"
  let button = Form(ChatEndpoints.change, chat.id, then: .refresh(saying: done)).wrapping(
    """
    \(Field.hidden("isMuted", String(!chat.isMuted), as: .flag))
    <button class="button">\(verb)</button>
    """)
  return """
    <ul class="card list" data-key="muting">
      <li class="row">
        <span class="grow"><strong>New messages</strong><span class="muted">\(state)</span></span>
        \(button)
      </li>
    </ul>
    """
}

private func membersCard(
  _ people: [Chat.Participant], of chat: Chat, removable: Bool, for member: Member
) -> HTML {
  let rows = people.map { person in
    let isRemovable = removable && person.user.id != member.viewer.id
    return personRow(
      person.user, "\(weekInWords(person.week))\(if: person.isOwner, " · Owner")",
      actions: isRemovable ? removalButton(person.user, from: chat) : nil)
  }
  return """
    <div class="spread section-head">
      <h2>This week</h2>
      <span class="muted">\(goalTally(people))</span>
    </div>
    <ul class="card list">\(rows)</ul>
    """
}

private func weekInWords(_ week: Chat.Week?) -> HTML {
  guard let week else { return "Goal not shown" }
  guard let goal = week.goal else { return "\(week.workouts.counting("workout")), no goal set" }
  let count = "\(week.workouts) of \(goal.counting("workout"))"
  return week.isGoalMet
    ? #"<span class="good">\#(icon(.weeklyGoalMet)) Goal met: \#(count)</span>"# : "\(count)"
}

private func removalButton(_ person: User, from chat: Chat) -> HTML {
  Form(ChatEndpoints.remove, chat.id, then: .refresh(saying: "Removed"))
    .confirming(
      "Remove \(person.name)?", "They will no longer see the group or its messages.",
      button: "Remove"
    )
    .wrapping(
      """
      <span hidden data-list="userIds"><input type="checkbox" checked value="\(person.id)"></span>
      <button class="button quiet square" aria-label="Remove \(person.name)">\(icon(.unseat))</button>
      """)
}

private func addingCard(_ buddies: [User], to chat: Chat) -> HTML {
  let form = Form(ChatEndpoints.add, chat.id, then: .refresh(saying: "Added"))
  return """
    <div class="card chat-adding" data-key="add">
      <details class="fold">
        <summary>Add buddies</summary>
        \(form.asking(buddyBoxes(buddies), button: "Add"))
      </details>
    </div>
    """
}

extension Icon {
  fileprivate static let weeklyGoalMet = Icon("check-circle-fill")
  fileprivate static let unseat = Icon("person-dash")
}
