import HTML
import KeepFitCore
import Services

extension Pages {
  mutating func addFeeds() {
    let (services, feeds) = (services, services.feeds)

    for (path, feed) in [("/feed", Feed.campus), ("/feed/builder", .builder)] {
      showCircle(path) { visit, member, campus in
        let query: PageQuery = try visit.query()
        let pinned =
          feed == .campus && query.cursor == nil
          ? try await feeds.pinned(PageQuery(limit: 5), as: member.viewer).items : []
        let page = try await feeds.page(of: feed, query, as: member.viewer)
        return circleFeedScreen(
          feed, page, pinned: pinned, of: campus, FeedCards(services, for: member), visit)
      }
    }

    show("/feed/following") { visit, member in
      let page = try await feeds.page(of: .following, visit.query(), as: member.viewer)
      return feedListScreen(
        heading("Following", backTo: "/", "Today"), title: "Following", tab: .today, page,
        orElse: emptyFollowing, FeedCards(services, for: member), visit)
    }

    show("/feed/members/{id}") { visit, member in
      let id: User.ID = try visit.path()
      let page = try await services.sharedWorkouts.list(of: id, visit.query(), as: member.viewer)
      let name = page.items.first?.author.name.rawValue ?? "Profile"
      return feedListScreen(
        heading("Workouts", backTo: id.page, name), title: "Workouts", tab: .campus, page,
        orElse: nothingShared(isOwn: id == member.viewer.id), FeedCards(services, for: member),
        visit)
    }

    show("/posts/{id}") { visit, member in
      let id: Post.ID = try visit.path()
      let item = try await feeds.post(id, as: member.viewer)
      guard let post = item.post else { throw Problem.notFound("post") }
      let thread = try await CommentThread(
        on: .post(id), by: item.author.id, item.reactions, services, for: member, visit)
      return postScreen(post, item, thread)
    }
  }
}

/// The newest of the Following feed, on Today.
func followingFeed(_ services: Services, for member: Member) async throws -> HTML? {
  let page = try await services.feeds.page(of: .following, PageQuery(limit: 5), as: member.viewer)
  return """
    <section class="stack" data-key="following" aria-label="Following">
      <div class="spread section-head">
        <h2>Following</h2>
        \(if: page.next != nil, #"<a href="/feed/following">See all</a>"#)
      </div>
      \(FeedCards(services, for: member).list(page.items, orElse: emptyFollowing))
      \(live(.feed, .people))
    </section>
    """
}

/// The workouts that someone shares with this member, on their profile.
func sharedWorkouts(_ services: Services, of person: User, for member: Member) async throws -> HTML
{
  let page = try await services.sharedWorkouts.list(
    of: person.id, PageQuery(limit: 5), as: member.viewer)
  let none = nothingShared(isOwn: person.id == member.viewer.id)
  return """
    <section class="stack" data-key="shared-workouts" aria-label="Workouts">
      <div class="spread section-head">
        <h2>Workouts</h2>
        \(if: page.next != nil, #"<a href="/feed/members/\#(person.id)">See all</a>"#)
      </div>
      \(FeedCards(services, for: member).list(page.items, orElse: none))
      \(live(.feed))
    </section>
    """
}

private let emptyFollowing: HTML = """
  <ul class="card list">
    \(linkRow(.invite, "Nothing shared yet", detail: "Find people to follow, and see what they share", to: "/people"))
  </ul>
  """

private func nothingShared(isOwn: Bool) -> HTML {
  emptyState(
    .history, "No shared workouts",
    isOwn
      ? "Open a workout in your history to choose who sees it."
      : "The workouts that they share with you appear here.")
}
