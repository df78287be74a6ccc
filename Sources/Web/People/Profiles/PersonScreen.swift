import HTML
import KeepFitCore
import Services

/// A member's profile.
func personScreen(_ services: Services, of person: Person, for member: Member) async throws
  -> Screen
{
  let (user, isOwn) = (person.user, person.id == member.viewer.id)
  let name = user.name.rawValue
  let content: HTML
  if person.details == nil {
    content = """
      <section class="card">
        <div class="portrait">\(avatar(user, look: "large"))</div>
        <p class="muted">Their campus keeps its members’ profiles to itself.</p>
        \(followerNotice(person))
      </section>
      \(safeguards(against: user))
      """
  } else {
    let buddy = isOwn ? nil : try await BuddyStanding(services, with: user, for: member)
    let mentor = try await mentorCard(services, of: user, for: member)
    let shelves = try await profileShelves(services, of: user, for: member)
    let workouts = try await sharedWorkouts(services, of: user, for: member)
    let actions: HTML =
      isOwn
      ? #"<a class="button" href="/people/me/edit">\#(icon(.edit)) Edit profile</a>"#
      : "\(followButton(user, person.followedByYou, look: "primary"))\(buddy?.actions)"
    let wayToChat = mentor == nil ? buddy?.wayToChat : nil
    content = """
      <div class="columns">
        <div class="stack">
          \(introductionCard(person, actions: actions, hint: wayToChat, isOwn: isOwn))
          \(mentor)
          \(shelves)
        </div>
        <div class="stack">\(workouts)</div>
      </div>
      """
  }
  return Screen(
    name, tab: member.tab(showing: user),
    """
    \(isOwn ? heading(name, backTo: "/me", "Me") : heading(name, backTo: "/people", "People"))
    \(content)
    \(live(.people, .standing, .feed, .buddies, .mentoring))
    """)
}

/// The way to the member's own profile, on the Me page.
func ownProfileCard(_ services: Services, for member: Member) async throws -> HTML? {
  guard member.uses(.community) else { return nil }
  let person = try await services.people.person(member.viewer.id, as: member.viewer)
  let counts = person.details.map {
    "\($0.followers.counting("follower")) · \($0.following.grouped) following"
  }
  return """
    <div class="card list">
      <a class="row" href="\(person.id.page)">
        \(avatar(person.user))
        <span class="grow"><strong>Your page</strong> <span class="muted">\(counts)</span></span>
        \(icon(.forward))
      </a>
    </div>
    \(live(.people))
    """
}

private func introductionCard(_ person: Person, actions: HTML, hint: String?, isOwn: Bool) -> HTML?
{
  guard let details = person.details else { return nil }
  func count(_ number: Int, _ label: String) -> HTML {
    #"<strong>\#(number.grouped)</strong> <span class="muted">\#(label)</span>"#
  }
  let badges = [
    details.level?.rawValue.sentence, person.followsYou == .following ? "Follows you" : nil,
  ]
  .compactMap(\.self).map { #"<span class="badge">\#($0)</span>"# as HTML }
  let reminder: HTML =
    #"<p class="hint">You see all of yours here. Others see only what you share with them.</p>"#
  return """
    <section class="card">
      <div class="portrait">
        \(avatar(person.user, look: "large"))
        <div class="profile-counts figures">
          <p>\(count(details.workouts, details.workouts == 1 ? "Workout" : "Workouts"))</p>
          <a href="\(person.id.page)/followers">\(count(details.followers, details.followers == 1 ? "Follower" : "Followers"))</a>
          <a href="\(person.id.page)/following">\(count(details.following, "Following"))</a>
        </div>
      </div>
      <p class="handle"><span class="muted">@\(person.username)</span>\(badges)</p>
      \(if: !details.bio.rawValue.isEmpty, #"<p class="note">\#(details.bio)</p>"#)
      \(person.followsYou == .requested ? followerNotice(person) : nil)
      <div class="actions profile-actions">\(actions)</div>
      \(hint.map { #"<p class="hint">\#($0)</p>"# as HTML })
      \(isOwn ? reminder : safeguards(against: person.user))
    </section>
    """
}

/// Says that someone follows the member or asks to, with what can be done about it.
private func followerNotice(_ person: Person) -> HTML? {
  person.followsYou.map { state in
    let isAsking = state == .requested
    return """
      <div class="notice">
        <span class="grow">\(isAsking ? "Asks to follow you" : "Follows you")</span>
        \(isAsking ? answerButtons(to: person.user) : removeFollowerButton(person.user))
      </div>
      """
  }
}

private func safeguards(against user: User) -> HTML {
  let block = Form(FollowEndpoints.block, user.id, then: .go(to: "/people/me/blocked"))
    .confirming(
      "Block \(user.name)?",
      "Neither of you will see the other anywhere, and you stop being followers, buddies or mentor "
        + "and mentee. They are not told.", button: "Block")
  return """
    <div class="actions safeguards">
      \(block.button("Block", look: "quiet"))
      \(reportLink(.person, user.id))
    </div>
    """
}
