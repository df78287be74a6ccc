import KeepFitCore
import SQL
import Testing

@testable import Services

@Suite struct PostTests {
  @Test(arguments: Backend.all) func aRetriedPostAppearsOnceAndCanBeEditedAndDeleted(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (ada, ben) = (try await app.member("ada"), try await app.member("ben"))
      let (id, reply, picture) = (Post.ID(), FeedComment.ID(), try await ada.upload())
      await expectRefusal(422, about: "pictureId") {
        try await ben.call(FeedEndpoints.post, id, .init(text: "Mine", pictureId: picture))
      }
      for status in [201, 200] {
        let draft = Post.Draft(text: "Hello", pictureId: picture)
        #expect(try await ada.response(FeedEndpoints.post, id, draft).status == status)
        let answer = FeedComment.Draft("Hi", postId: id)
        #expect(try await ben.response(FeedEndpoints.comment, reply, answer).status == status)
      }
      #expect(try await ben.feed(.campus).map(\.reactions.comments) == [1])
      #expect(await ben.api("GET", "pictures/\(picture)").status == 200)
      await expectRefusal(404) { try await ben.call(FeedEndpoints.post, id, .init(text: "Mine")) }
      await expectRefusal(404) {
        try await ada.call(FeedEndpoints.editComment, reply, .init(text: "Put words"))
      }
      await expectRefusal(422, about: "workoutId") { try await ben.comment(.init("Nowhere")) }
      try await ada.comment(.init("Welcome", postId: id))
      #expect(try await ben.noticeTitles(about: .reactions) == ["ada replied"])
      #expect(try await ben.page("/notifications").contains("/posts/\(id)#comments"))
      try await ben.call(FeedEndpoints.likePost, for: id)

      let edited = try await ada.call(FeedEndpoints.editPost, id, .init(text: "Hello all"))
      #expect(edited.editedAt != nil && edited.pictureId == picture)
      #expect(await ada.archive.contains("Hello all"))
      try await ada.call(FeedEndpoints.deletePost, for: id)
      #expect(try await ben.words(in: .campus) == [])
      for member in [ada, ben] { #expect(try await member.noticeTitles(about: .reactions) == []) }
      #expect(await ben.api("GET", "pictures/\(picture)").status == 404)
    }
  }

  @Test(arguments: Backend.all) func aPostStaysInTheCircleWhereItWasWritten(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (campus, loner) = (try await app.campus(), try await app.member("loner"))
      let post = try await campus.member.post("Hello")
      try await campus.member.post("Squats?", as: .trainingTalk)
      try await campus.member.share(with: .everyone)
      #expect(try await campus.staff.words(in: .builder) == ["Squats?", "Push day"])
      #expect(await campus.member.api("DELETE", "me/campus").status == 204)

      #expect(try await campus.staff.words(in: .campus) == ["Hello"])
      #expect(try await campus.staff.words(in: .builder) == ["Squats?"])
      for reader in [campus.member, campus.outsider, campus.root, loner] {
        #expect(try await reader.words(in: .campus) == [])
        await expectRefusal(404) { try await reader.comment(.init("Hi", postId: post.id)) }
      }
      try await campus.member.call(FeedEndpoints.deletePost, for: post.id)
      #expect(try await campus.staff.words(in: .campus) == [])
    }
  }

  @Test(arguments: Backend.all) func staffAnnounceToTheirCampusAlone(backend: Backend) async throws
  {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      await expectRefusal(403) { try await campus.member.post("Hear me", as: .announcement) }
      let news = try await campus.staff.post("Closed today", as: .announcement)
      #expect(
        try await campus.member.noticeTitles(about: .announcements) == ["Announcement from staff"])
      #expect(try await campus.outsider.noticeTitles(about: .announcements) == [])
      let pinned = try await campus.member.call(FeedEndpoints.pinned, PageQuery()).items
      #expect(pinned.map(\.post) == [news])
      #expect(try await campus.member.page("/feed").ranges(of: "Closed today").count == 1)

      await expectRefusal(403) { try await campus.member.call(FeedEndpoints.unpin, for: news.id) }
      try await campus.admin.call(FeedEndpoints.unpin, for: news.id)
      #expect(try await campus.member.call(FeedEndpoints.pinned, PageQuery()).items == [])
      try await campus.staff.call(FeedEndpoints.deletePost, for: news.id)
      #expect(try await campus.member.noticeTitles(about: .announcements) == [])
    }
  }

  @Test func theServersAdminAnnouncesToTheCommunityAndPostingIsLimited() async throws {
    try await App.run(on: .sqlite) { app in
      let (admin, friend) = (try await app.member("admin"), try await app.member("friend"))
      try await admin.post("Welcome", as: .announcement)
      #expect(try await friend.noticeTitles(about: .announcements) == ["Announcement from admin"])
      await expectRefusal(403) { try await friend.post("Me too", as: .announcement) }
      for _ in 1...60 { try await friend.post("Spam") }
      await expectRefusal(429) { try await friend.post("Spam") }
    }
  }

  @Test(arguments: Backend.all) func whatIsReportedCanBeReadAsEvidenceAndTakenDown(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (ada, ben) = (try await app.member("ada"), try await app.member("ben"))
      let (workout, post) = (try await ada.share(with: .campus), try await ada.post("Rude"))
      let comment = try await ada.comment(.init("Ruder", postId: post.id))
      let viewer = try await app.services.accounts.viewer(onBehalfOf: ben.id)
      let now = app.services.clock.now
      let evidence = try await app.database.write { db -> [String?] in
        let reported: [(any Reportable.Type, String)] = [
          (ReportedComment.self, comment.id.rawValue), (ReportedPost.self, post.id.rawValue),
          (ReportedWorkout.self, workout.id.rawValue),
        ]
        return try reported.flatMap { kind, id -> [String?] in
          let before = try kind.evidence(of: id, seenBy: viewer, in: db)
          for _ in 1...2 { try kind.takeDown(id, in: db, at: now) }
          return [before?.text, try kind.evidence(of: id, seenBy: viewer, in: db)?.text]
        }
      }
      #expect(evidence == ["Ruder", nil, "Rude", nil, "Push day", nil])
      for feed in Feed.allCases { #expect(try await ada.words(in: feed) == []) }
      #expect(try await ada.workouts.map(\.audience) == [.private])
    }
  }
}
