import KeepFitCore
import SQL

extension Connection {
  /// Each list has the condition of the screen that shows it, so an archive tells nothing new: not
  /// who has blocked, declined or reported the viewer.
  func ties(of viewer: Viewer, at now: Instant) throws -> Archive.Ties {
    var ties = Archive.Ties()
    ties.membership = try membership(of: viewer.id, at: now).map {
      Membership(
        campus: $0.campus.seen(as: nil), role: $0.role, expiresOn: $0.expiresOn,
        isLapsed: $0.isLapsed)
    }
    ties.checkIn = try presentCheckIn(of: viewer, at: now)

    func known(_ ids: SQL) throws -> [User] {
      try everyone(where: "id IN (\(ids)) AND \(viewer.mayKnow("users"))")
    }
    ties.following = try known(.followed(by: viewer.id))
    ties.followers = try known(.followers(of: viewer.id))
    ties.followRequestsSent = try known(.followed(by: viewer.id, isAccepted: false))
    ties.followRequestsReceived = try known(.followers(of: viewer.id, isAccepted: false))
    ties.blocked = try everyone(
      where: "id IN (SELECT blocked_id FROM blocks WHERE blocker_id = \(viewer.id))"
    ).map { User(id: $0.id, username: $0.username, name: $0.name) }

    for state in Buddy.State.allCases {
      ties.buddies += try everyone(where: viewer.stands(state, with: "users")).map {
        Buddy($0, state: state, card: nil)
      }
    }
    ties.dismissedBuddies = try known(
      "SELECT other_id FROM buddy_dismissals WHERE user_id = \(viewer.id)")
    ties.meetUps = try meetUps(of: viewer, at: now)

    let asMentee = try mentorships(as: .mentee, viewer)
    ties.mentorships = try asMentee + mentorships(as: .mentor, viewer)
    ties.assignments = try assignments(of: viewer, from: asMentee.map(\.mentor))

    ties.chats = try listedChats(of: viewer)
    ties.feedLikes = try feedLikes(of: viewer)
    ties.reports = try reports(madeBy: viewer)
    return ties
  }

  private func everyone(where condition: SQL) throws -> [User] {
    try people("WHERE \(condition) ORDER BY sort_name, id")
  }

  private func presentCheckIn(of viewer: Viewer, at now: Instant) throws -> Archive.Ties.CheckIn? {
    try first(
      """
      SELECT name, check_ins.created_at, expires_at FROM check_ins JOIN facilities ON id = facility_id
      WHERE user_id = \(viewer.id) AND campus_id = \(viewer.campus) AND expires_at > \(now)
      """, as: (Title, Instant, Instant).self
    ).map { Archive.Ties.CheckIn(facility: $0, since: $1, until: $2) }
  }

  /// A one-to-one chat that someone has only opened is not the other's to know of.
  private func listedChats(of viewer: Viewer) throws -> [Chat] {
    try chats(of: viewer, "(other.id IS NULL OR latest.id IS NOT NULL) ORDER BY chats.id").map {
      var chat = $0.chat
      chat.latest = nil
      return chat
    }
  }

  private func feedLikes(of viewer: Viewer) throws -> [Archive.Ties.FeedLike] {
    let rows = try all(
      """
      SELECT workout_id, post_id, COALESCE(workouts.user_id, posts.user_id) FROM feed_likes
      LEFT JOIN workouts ON workouts.id = workout_id LEFT JOIN posts ON posts.id = post_id
      WHERE feed_likes.user_id = \(viewer.id) AND (
        workouts.deleted_at IS NULL AND \(viewer.maySeeWorkout("workouts")) OR \(viewer.maySeePost))
      ORDER BY COALESCE(workouts.started_at, posts.posted_at), workout_id, post_id
      """, as: (Workout.ID?, Post.ID?, User.ID).self)
    let authors = try users(rows.map { $0.2 })
    return rows.compactMap { workout, post, author in
      authors[author].map { Archive.Ties.FeedLike(workoutId: workout, postId: post, author: $0) }
    }
  }

  /// A reporter is told that something was removed, but not that its author was suspended.
  private func reports(madeBy viewer: Viewer) throws -> [Archive.Ties.OwnReport] {
    let rows = try all(
      """
      SELECT kind, subject_id, reason, note, made_at, outcome FROM reports
      WHERE reporter_id = \(viewer.id) ORDER BY made_at, id
      """,
      as: (Report.Kind, Slug<Report.Subject>, Report.Reason, Line, Instant, Report.Outcome?).self
    )
    return rows.map { kind, id, reason, note, madeAt, outcome in
      Archive.Ties.OwnReport(
        subject: Report.Subject(kind: kind, id: id), reason: reason, note: note, madeAt: madeAt,
        wasRemoved: outcome.map { $0 != Report.Outcome.dismissed })
    }
  }
}
