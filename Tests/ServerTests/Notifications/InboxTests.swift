import KeepFitCore
import Testing

@Suite struct InboxTests {
  @Test(arguments: Backend.all) func noticesArePagedReadAndDeletedByEachMemberAlone(
    backend: Backend
  )
    async throws
  {
    try await App.run(on: backend) { app in
      let (member, other) = (try await app.member(), try await app.member("other"))
      var ids: [Notice.ID] = []
      for title in ["First", "Second", "<b>Third"] {
        app.clock.advance(minutes: 1)
        ids.append(try await app.tell([member, other, member], title).id)
      }
      let page = try await member.call(NotificationEndpoints.list, PageQuery(limit: 2))
      let rest = try await member.call(
        NotificationEndpoints.list, PageQuery(cursor: page.next.map { Line(fitting: $0) }))
      #expect(page.items.map(\.title) == ["<b>Third", "Second"])
      #expect(rest.items.map(\.title) == ["First"] && rest.next == nil)
      #expect(try await member.page("/notifications").contains("&lt;b&gt;Third"))

      try await member.call(NotificationEndpoints.markRead, for: ids[0])
      try await member.call(NotificationEndpoints.delete, for: ids[1])
      #expect(try await member.call(NotificationEndpoints.unread).count == 1)
      try await member.call(NotificationEndpoints.markAllRead)
      let left = try await member.call(NotificationEndpoints.list, PageQuery()).items
      #expect(left.map(\.isRead) == [true, true])
      #expect(try await other.call(NotificationEndpoints.unread).count == 3)
    }
  }

  @Test(arguments: Backend.all) func anEmptyInboxSpeaksOfClassesOnlyInACampus(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      let loner = try await app.member("loner")
      #expect(try await campus.member.page("/notifications").contains("news of your classes"))
      let page = try await loner.page("/notifications")
      #expect(page.contains("Nothing new") && !page.contains("your classes"))
    }
  }

  @Test(arguments: Backend.all) func aNoticeIsKeptForNinetyDays(backend: Backend) async throws {
    try await App.run(on: backend) { app in
      let member = try await app.member()
      try await app.tell([member], "Old")
      app.clock.advance(days: 1)
      try await app.tell([member], "Newer")
      try await app.runJobs(afterSeconds: 89 * 86_400)
      #expect(try await member.noticeTitles == ["Newer"])
    }
  }

  @Test(arguments: Backend.all) func eachTopicComesOnlyInTheWaysChosen(backend: Backend)
    async throws
  {
    try await App.runWithPushes(on: backend) { app, pushes in
      let (member, other) = (try await app.member(), try await app.member("other"))
      try await member.subscribe(as: "phone")
      try await other.subscribe(as: "other")
      var choices = NoticeChoices(topics: [
        .init(.classChanges, inbox: true, push: false),
        .init(.membership, inbox: false, push: true),
      ])
      let saved = try await member.call(NotificationEndpoints.choose, choices)
      #expect(saved.topics.map(\.topic) == Notice.Topic.allCases)
      try await app.tell([member, other], "Moved", about: .classChanges)
      try await app.tell([member], "Staff", about: .membership)
      try await app.runJobs(afterSeconds: 0)
      #expect(try await member.noticeTitles == ["Moved"])
      #expect(pushes.take() == ["other: Moved", "phone: Staff"])

      choices.topics += choices.topics
      await expectRefusal(422, about: "topics") {
        try await member.call(NotificationEndpoints.choose, choices)
      }
    }
  }
}
