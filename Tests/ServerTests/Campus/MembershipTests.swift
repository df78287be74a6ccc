import KeepFitCore
import TestSupport
import Testing

@testable import Services

@Suite struct MembershipTests {
  @Test(arguments: Backend.all) func aCodeIsAnInvitationUntilItIsReplaced(backend: Backend)
    async throws
  {
    try await App.run(on: backend, signUp: .invite) { app in
      let root = try await app.member("root")
      let campus = try await root.call(CampusEndpoints.create, .init(name: "North", timeZone: .utc))
      #expect(try await root.call(CampusEndpoints.membership).role == .admin)

      let first = try await app.member("first", in: campus)
      let membership = try await first.call(CampusEndpoints.membership)
      #expect(membership.role == .member && membership.campus.id == campus.id)
      #expect(membership.campus.joinCode == nil)

      let renewed = try await root.call(CampusEndpoints.replaceCode, for: campus.id)
      await expectRefusal(403) { try await app.member("second", in: campus) }
      try await first.call(CampusEndpoints.leave)
      await expectRefusal(404, about: "joinCode") { try await first.join(campus) }
      let typed = try #require(renewed.joinCode).rawValue.lowercased().replacing("-", with: " ")
      #expect(await first.api("PUT", "me/campus", #"{"joinCode": "\#(typed)"}"#).status == 200)
    }
  }

  @Test(arguments: Backend.all) func staffSeeTheCodeAndItsPosterButCannotReplaceIt(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let gym = try await app.campus()
      let (code, home) = (try #require(gym.campus.joinCode), "/campuses/\(gym.id)")
      #expect(try await gym.staff.call(CampusEndpoints.read, for: gym.id).joinCode == code)
      #expect(try await gym.staff.page("\(home)/poster").contains(code.rawValue))
      let page = try await gym.staff.page(home)
      #expect(page.contains(code.rawValue) && !page.contains("Replace"))
      await expectRefusal(403) {
        try await gym.staff.call(CampusEndpoints.replaceCode, for: gym.id)
      }

      #expect(try await gym.member.call(CampusEndpoints.read, for: gym.id).joinCode == nil)
      #expect(await gym.member.send("GET", "\(home)/poster").status == 403)
      let past = try LocalDate(validating: "2026-03-11")
      try await gym.admin.call(
        CampusEndpoints.changeMembers, gym.id, .init(userIds: [gym.staff.id], expiresOn: .set(past))
      )
      #expect(try await gym.staff.call(CampusEndpoints.membership).campus.joinCode == nil)
    }
  }

  @Test func aCodeMakesNoAccountWhileSignUpIsClosed() async throws {
    try await App.run(on: .sqlite, signUp: .closed) { app in
      let campus = try await app.member("root")
        .call(CampusEndpoints.create, .init(name: "North", timeZone: .utc))
      await expectRefusal(403) { try await app.member("first", in: campus) }
      let page = try await app.visitor.page("/join/\(#require(campus.joinCode))")
      #expect(page.contains("Sign in to join") && !page.contains("/register"))
    }
  }

  @Test(arguments: Backend.all) func onlyAVerifiedAddressJoinsByItsDomain(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      let domain = #"{"emailDomain": "@Example.org"}"#
      #expect(await campus.admin.api("PATCH", "campuses/\(campus.id)", domain).status == 200)
      let other = try await campus.outsider.call(CampusEndpoints.membership).campus.id
      #expect(await campus.root.api("PATCH", "campuses/\(other)", domain).status == 409)

      let student = try await app.member("student")
      await expectRefusal(422) { try await student.call(CampusEndpoints.join, .init()) }
      _ = try await app.database.write { try $0.run("UPDATE users SET email_verified_at = 1") }
      #expect(try await student.call(CampusEndpoints.join, .init()).campus.id == campus.id)
    }
  }

  @Test(arguments: Backend.all) func membersAreListedByFirstNameAndFoundByAnyPart(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      let names = [
        (campus.admin, "zoe Adams"), (campus.staff, "Émile 100% Zola"), (campus.member, "Fay Bell"),
      ]
      for (person, name) in names { _ = await person.api("PATCH", "me", #"{"name": "\#(name)"}"#) }

      var (listed, query) = ([String](), NameQuery(limit: Bounded(clamping: 1)))
      repeat {
        let page = try await campus.admin.call(CampusEndpoints.members, campus.id, query)
        listed += page.items.map(\.name.rawValue)
        query.cursor = page.next.map(Line.init(fitting:))
      } while query.cursor != nil
      #expect(listed == ["Émile 100% Zola", "Fay Bell", "zoe Adams"])

      for search: Line in ["ZOLA emi", "staff@example", "%"] {
        let found = try await campus.admin.call(
          CampusEndpoints.members, campus.id, .init(q: search))
        #expect(found.items.map(\.username.rawValue) == ["staff"], "\(search)")
      }
      await expectRefusal(403) {
        try await campus.staff.call(CampusEndpoints.members, campus.id, .init())
      }
    }
  }

  @Test(arguments: Backend.all) func aMemberLapsesAtTheCampussMidnightAndKeepsTheirLog(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let campus = try await app.campus(zone: "Asia/Tokyo")
      let workout = try await campus.member.log(.kg(60, x: 5))
      func setLastDay(_ day: LocalDate?) async throws {
        try await campus.admin.call(
          CampusEndpoints.changeMembers, campus.id,
          .init(userIds: [campus.member.id], expiresOn: Nullable(wrappedValue: day)))
      }
      try await setLastDay(LocalDate(validating: "2026-03-12"))

      // It is 21:00 in Tokyo.
      app.clock.advance(minutes: 179)
      try await campus.member.call(CampusEndpoints.read, for: campus.id)
      app.clock.advance(minutes: 1)
      await expectRefusal(404) {
        try await campus.member.call(CampusEndpoints.read, for: campus.id)
      }
      #expect(try await campus.member.workouts == [workout])
      #expect(try await campus.member.page("/campus").contains("Your membership ended"))

      try await campus.member.call(CampusEndpoints.leave)
      #expect(try await campus.member.join(campus.campus).isLapsed)
      try await setLastDay(nil)
      try await campus.member.call(CampusEndpoints.read, for: campus.id)
    }
  }

  @Test(arguments: Backend.all) func theLastAdminStays(backend: Backend) async throws {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      let (admin, own) = (campus.admin, [try await campus.admin.id])
      let lastDay = Nullable(wrappedValue: try LocalDate(validating: "2030-01-01"))
      for change in [
        CampusMember.Changes(userIds: own, role: .staff), .init(userIds: own, expiresOn: lastDay),
      ] {
        await expectRefusal(409) {
          try await admin.call(CampusEndpoints.changeMembers, campus.id, change)
        }
      }
      await expectRefusal(409) {
        try await admin.call(CampusEndpoints.removeMembers, campus.id, .init(userIds: own))
      }
      await expectRefusal(409) { try await admin.call(CampusEndpoints.leave) }
      await expectRefusal(409) {
        try await admin.call(
          TransferEndpoints.deleteAccount, .init(password: Secret(validating: App.password)))
      }

      try await admin.call(
        CampusEndpoints.changeMembers, campus.id, .init(userIds: [campus.staff.id], role: .admin))
      async let first = admin.api("DELETE", "me/campus").status
      async let second = campus.staff.api("DELETE", "me/campus").status
      #expect(await [first, second].sorted() == [204, 409])
    }
  }

  @Test(arguments: Backend.all) func aBulkChangeIsMadeToAllOrNoneAndLogged(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      let ids = try await [campus.staff.id, campus.member.id]
      await expectRefusal(404) {
        try await campus.admin.call(
          CampusEndpoints.changeMembers, campus.id,
          .init(userIds: ids + [campus.outsider.id], role: .staff))
      }
      #expect(try await campus.member.call(CampusEndpoints.membership).role == .member)

      app.clock.advance(minutes: 1)
      try await campus.admin.call(CampusEndpoints.removeMembers, campus.id, .init(userIds: ids))
      let log = try await campus.admin.call(CampusEndpoints.auditLog, campus.id, .init()).items
      #expect(Set(log.prefix(2).map(\.subject?.id)) == Set(ids))
      #expect(log[0].action == "Removed from the campus" && log[0].actor?.name == "admin")

      await expectRefusal(403) { try await campus.member.join(campus.campus) }
      let invitation = try await campus.admin.call(
        CampusEndpoints.invite, campus.id, .init(email: Email(validating: "member@example.org")))
      try await campus.member.call(CampusEndpoints.join, .init(joinCode: invitation.code))
    }
  }

  @Test(arguments: Backend.all) func whatIsSharedStaysInsideACampusUntilItIsOpened(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      var ids: [Workout.ID] = []
      for audience in [Audience.campus, .everyone] {
        var draft = try Workout.Draft([.kg(60, x: 5)])
        draft.audience = audience
        ids.append(try await campus.member.log(draft).id)
      }
      func statuses(for caller: Caller) async -> [Int] {
        await [
          caller.api("GET", "workouts/\(ids[0])").status,
          caller.api("GET", "workouts/\(ids[1])").status,
        ]
      }
      #expect(await statuses(for: campus.staff) == [200, 200])
      #expect(await statuses(for: campus.outsider) == [404, 404])
      #expect(await statuses(for: campus.root) == [404, 404])
      _ = await campus.admin.api("PATCH", "campuses/\(campus.id)", #"{"isOpen": true}"#)
      #expect(await statuses(for: campus.outsider) == [404, 200])
    }
  }

  @Test(arguments: Backend.all) func deletingACampusLeavesItsMembersTheirLogs(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      let workout = try await campus.member.log(.kg(60, x: 5))
      await expectRefusal(403) {
        try await campus.admin.call(CampusEndpoints.delete, for: campus.id)
      }
      try await campus.root.call(CampusEndpoints.delete, for: campus.id)
      await expectRefusal(404) { try await campus.member.call(CampusEndpoints.membership) }
      #expect(try await campus.member.workouts == [workout])
    }
  }
}
