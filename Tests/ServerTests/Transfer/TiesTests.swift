import KeepFitCore
import Testing

@Suite struct TiesTests {
  private func ties(of member: Caller) async throws -> Archive.Ties {
    try #require(try await member.call(TransferEndpoints.archive).ties)
  }

  private func names(_ people: [User]) -> [String] { people.map(\.username.rawValue) }

  @Test(arguments: Backend.all) func anArchiveHoldsAMembersTiesAndAnImportPassesOverThem(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (mentor, ada) = try await app.mentorAndMentee()
      let (ben, shy) = (try await app.member("ben"), try await app.member("shy"))
      try await mentor.assign(mentor.addRoutine("Legs"), to: ada, on: [.monday])
      try await shy.call(PersonEndpoints.introduce, .init(approvesFollowers: true))
      try await ada.follow(ben)
      try await ada.follow(shy)
      try await mentor.follow(ada)
      try await ada.pairUp(with: ben)
      try await ada.propose(to: ben)
      try await ada.call(BuddyEndpoints.dismiss, for: shy.id)
      try await ben.write("Ben’s words", in: ben.makeGroup(with: ada))
      let (workout, post) = (try await ben.share(with: .everyone), try await shy.post("Hello"))
      try await ada.call(FeedEndpoints.likeWorkout, for: workout.id)
      try await ada.call(FeedEndpoints.likePost, for: post.id)

      let own = try await ties(of: ada)
      #expect(names(own.following) == ["ben"] && names(own.followers) == ["mentor"])
      #expect(names(own.followRequestsSent) == ["shy"] && names(own.dismissedBuddies) == ["shy"])
      #expect(names(own.buddies.map(\.user)) == ["ben"])
      #expect(names(own.meetUps.map(\.buddy)) == ["ben"])
      #expect(names(own.mentorships.map(\.mentor)) == ["mentor"])
      #expect(own.assignments.map(\.title) == ["Legs"] && own.chats.map(\.name) == ["Crew"])
      #expect(own.feedLikes.compactMap(\.workoutId) == [workout.id])
      #expect(own.feedLikes.compactMap(\.postId) == [post.id])
      #expect(await !ada.archive.contains("Ben’s words"))
      #expect(names(try await ties(of: shy).followRequestsReceived) == ["mentee"])
      #expect(try await ties(of: mentor).mentorships == own.mentorships)

      let newcomer = try await app.member("newcomer")
      try await newcomer.importing(ada.archive)
      #expect(try await ties(of: newcomer) == Archive.Ties())
    }
  }

  @Test(arguments: Backend.all) func anArchiveTellsNobodyWhoBlockedOrReportedThem(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let admin = try await app.member("admin")
      let (ada, ben) = (try await app.member("ada"), try await app.member("ben"))
      try await ben.call(FeedEndpoints.likeWorkout, for: ada.share(with: .everyone).id)
      try await ben.call(BuddyEndpoints.dismiss, for: ada.id)
      let post = try await ben.post("Buy pills")
      try await ada.report(.post, post.id)
      try await ada.block(ben)
      #expect(try await ties(of: ben) == Archive.Ties())

      let waiting = try await ties(of: ada)
      #expect(names(waiting.blocked) == ["ben"])
      #expect(waiting.reports.map(\.subject.id.rawValue) == [post.id.rawValue])
      #expect(waiting.reports.map(\.wasRemoved) == [nil])

      let report = try #require(try await admin.reportQueue.first)
      try await admin.call(ReportEndpoints.settle, report.id, .init(.suspended))
      #expect(try await ties(of: ada).reports.map(\.wasRemoved) == [true])
      #expect(await !ada.archive.contains("suspended"))
    }
  }

  @Test(arguments: Backend.all) func anArchiveHoldsTheCampusAndACheckInButNoJoinCode(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      let gym = try await campus.admin.addFacility(to: campus.id)
      try await campus.admin.call(FacilityEndpoints.checkIn, for: gym)

      let own = try await ties(of: campus.admin)
      #expect(own.membership?.campus.name == "Northfield" && own.membership?.role == .admin)
      #expect(own.membership?.campus.joinCode == nil)
      #expect(own.checkIn?.facility == "Weight room")
      #expect(try await ties(of: campus.staff).checkIn == nil)
    }
  }
}
