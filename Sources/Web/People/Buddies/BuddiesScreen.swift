import HTML
import KeepFitCore
import Services

/// A member's buddies, requests and workouts together, beside the search for more.
struct BuddiesScreen {
  private let visit: Visit
  private let member: Member
  private let buddies: Page<Buddy>
  private let received: [Buddy]
  private let sent: [Buddy]
  private let planned: [MeetUp]
  private let card: BuddyCard?
  private let suggestions: [BuddySuggestion]
  private let hasDismissals: Bool

  init(_ services: Services, _ visit: Visit, for member: Member) async throws {
    (self.visit, self.member) = (visit, member)
    let (viewer, finder) = (member.viewer, services.buddyFinder)
    let cursor = try (visit.query() as PageQuery).cursor
    buddies = try await services.buddies.list(.init(.accepted, cursor: cursor), as: viewer)
    received = try await services.buddies.list(.init(.received, limit: 50), as: viewer).items
    sent = try await services.buddies.list(
      .init(.sent, limit: Bounded(clamping: Buddies.mostSent)), as: viewer
    ).items
    planned = try await services.meetUps.list(.everyMeetUp, as: viewer).items
    card = try await finder.card(of: viewer)
    suggestions = try await finder.suggestions(for: viewer)
    hasDismissals = try await finder.hasDismissals(viewer)
  }

  var content: HTML {
    let requests = received.map { buddy in
      let buttons = BuddyButtons(buddy.user)
      return personCard(
        buddy.user, buddy.card, actions: "\(buttons.accept("Accept"))\(buttons.decline)")
    }
    let waiting = sent.map {
      personRow(
        $0.user, "Waiting for an answer", actions: BuddyButtons($0.user).withdraw("Withdraw"))
    }
    let own: HTML = """
      <div class="stack" data-key="own">
        \(if: !requests.isEmpty, section("Requests", "\(requests)"))
        \(if: !planned.isEmpty, section("Workouts together", "\(planned.map { meetUpCard($0, for: member) })"))
        \(section("Your buddies", buddyList))
        \(if: !waiting.isEmpty, section("You have asked", #"<ul class="card list">\#(waiting)</ul>"#))
      </div>
      """
    let search = section("Suggestions", card.map(matches) ?? invitation)
    let columns = buddies.items.isEmpty && received.isEmpty ? [search, own] : [own, search]
    return #"\#(live(.buddies))<div class="columns">\#(columns)</div>"#
  }

  private var buddyList: HTML {
    guard !buddies.items.isEmpty else {
      return emptyState(
        .buddies, "No buddies yet",
        "Buddies chat and plan workouts together. Ask one of your suggestions, or a friend from their profile."
      )
    }
    let rows = buddies.items.map { buddy in
      let buttons = BuddyButtons(buddy.user)
      return personRow(
        buddy.user, buddy.card.map { "\($0.summary)" },
        actions: "\(messageButton(to: buddy.user))\(buttons.plan)\(buttons.smallRemove)")
    }
    return """
      <ul class="card list buddy-list">\(rows)</ul>
      \(older(buddies.next, from: visit, label: "More buddies"))
      """
  }

  private var invitation: HTML {
    emptyState(
      .invite, "Find someone to train with",
      "Say how and when you train, and see who else is looking. Nobody is suggested without opting in.",
      action: #"<a class="button primary" href="/buddies/card">Find a buddy</a>"#)
  }

  private func matches(for card: BuddyCard) -> HTML {
    let cards = suggestions.map { suggestion in
      let buttons = BuddyButtons(suggestion.user)
      return personCard(
        suggestion.user, suggestion.card, reason: suggestion.reason,
        actions: "\(buttons.ask("Ask"))\(buttons.dismiss)")
    }
    let nobody = emptyState(
      .invite, "Nobody new just now", "Others who opt in will appear here, and will see your card.")
    let showAgain = Form(BuddyEndpoints.clearDismissals, then: .refresh(saying: nil))
      .button("Show hidden suggestions again", look: "quiet")
    return """
      <ul class="card list">\(linkRow(.edit, "Your card", detail: card.summary, to: "/buddies/card"))</ul>
      \(cards.isEmpty ? [nobody] : cards)
      \(if: hasDismissals, showAgain)
      """
  }

  private func personCard(_ user: User, _ card: BuddyCard?, reason: String? = nil, actions: HTML)
    -> HTML
  {
    """
    <article class="card buddy-card" data-key="\(user.id)">
      \(byline(user, card.map { "\($0.summary)" }))
      \(card?.about.map { "<p>\($0)</p>" as HTML })
      \(reason.map { #"<p class="reason">\#($0)</p>"# as HTML })
      <div class="actions">\(actions)</div>
    </article>
    """
  }

  private func section(_ title: String, _ content: HTML) -> HTML {
    """
    <section class="stack" aria-label="\(title)" data-key="\(title)">
      <h2 class="section-head">\(title)</h2>
      \(content)
    </section>
    """
  }
}
