import KeepFitCore
import Services

extension Demo {
  func fillFeeds(_ community: DemoCommunity) async throws {
    try await shareWorkouts(in: community)
    let members = community.members
    let question = try await post(
      .conversation, "Is anyone running the lake loop on Saturday? Easy pace, about 8 km.",
      by: members[1])
    try await reply("Count me in. Nine o’clock at the boathouse?", to: question, by: members[5])
    try await reply("Nine works. See you there!", to: question, by: members[1])
    let news = try await post(
      .announcement, "The two new squat racks are in. Please put your plates back after use.",
      by: community.staff)
    let talk = try await post(
      .trainingTalk, "My bench has been stuck for a month. More volume, or a lighter week?",
      by: members[0])
    try await reply("Take the lighter week first, then add a set.", to: talk, by: community.staff)
    for (post, fans) in [(news, 5), (question, 2), (talk, 1)] {
      for fan in members.suffix(fans) { try await services.likes.like(.post(post), as: fan) }
    }
  }

  /// Three members train twice each, and do better the second time.
  private func shareWorkouts(in community: DemoCommunity) async throws {
    var lifter = DemoLifter(catalogue: services.library.catalogue, zone: zone)
    for (number, member) in community.members.prefix(3).enumerated() {
      _ = try await services.follows.follow(member.id, as: community.admin)
      let day = DemoProgramme.days[number % DemoProgramme.days.count]
      for (daysAgo, progress) in [(8, 0.3), (1, 0.4)] {
        var draft = lifter.lift(day, on: today.adding(days: -daysAgo - number), at: progress)
        draft.audience = .campus
        let id = Workout.ID()
        _ = try await services.workouts.save(draft, id: id, as: member)
        for fan in community.members.suffix(3 - number) {
          try await services.likes.like(.workout(id), as: fan)
        }
        guard daysAgo == 1 else { continue }
        _ = try await services.comments.write(
          FeedComment.Draft("Strong session!", workoutId: id), id: FeedComment.ID(),
          as: community.members[3])
      }
    }
  }

  private func post(_ kind: Post.Kind, _ text: Post.Text, by author: Viewer) async throws -> Post.ID
  {
    let id = Post.ID()
    _ = try await services.posts.write(Post.Draft(kind, text: text), id: id, as: author)
    return id
  }

  private func reply(_ text: Post.Text, to post: Post.ID, by author: Viewer) async throws {
    _ = try await services.comments.write(
      FeedComment.Draft(text, postId: post), id: FeedComment.ID(), as: author)
  }
}
