import Foundation
import KeepFitCore
import Testing

@testable import Services

@Suite struct ReportTests {
  private func authors(before admin: Caller) async throws -> [String] {
    try await admin.reportQueue.map(\.exhibit.author.username.rawValue).sorted()
  }

  @Test(arguments: Backend.all) func aReportKeepsItsEvidenceForTheModeratorAlone(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      let (author, reporter, admin) = (campus.staff, campus.member, campus.admin)
      let photo = try await author.addPhoto(for: .followers, caption: "Rude")
      await expectRefusal(404) { try await reporter.report(.photo, photo.id) }
      await expectRefusal(422) { try await author.report(.photo, photo.id) }
      try await reporter.follow(author)
      try await author.block(admin)
      let stream = try await admin.listen()
      try await reporter.report(.photo, photo.id)
      _ = try await stream.events(through: .reports)

      try await author.call(PersonEndpoints.deletePhoto, for: photo.id)
      app.clock.advance(days: 2)
      try await app.services.jobs.runDue()
      #expect(try await admin.reportQueue.map(\.exhibit.text) == ["Rude"])
      for (viewer, status) in [(admin, 200), (reporter, 404), (campus.root, 404)] {
        #expect(await viewer.api("GET", "pictures/\(photo.pictureId)").status == status)
      }
      #expect(try await admin.page("/campuses/\(campus.id)").contains("1 waiting"))
    }
  }

  @Test(arguments: Backend.all) func theQueueLeadsBackToThePageThatOpenedIt(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let admin = try await app.member("admin")
      let campus = try await admin.call(
        CampusEndpoints.create, .init(name: "Northfield", timeZone: .utc))
      let manage = "/campuses/\(campus.id)"
      #expect(try await admin.page(manage).contains("href=\"/reports?via=manage\""))
      let queue = try await admin.page("/reports?via=manage")
      #expect(queue.contains("class=\"eyebrow\" href=\"\(manage)\""))
      #expect(queue.contains("href=\"/reports?via=manage&amp;state=settled\""))

      #expect(try await admin.page("/admin").contains("href=\"/reports\""))
      #expect(try await admin.page("/reports").contains("class=\"eyebrow\" href=\"/admin\""))
    }
  }

  @Test(arguments: Backend.all) func removalSettlesDuplicatesAndTellsTheAuthorButNotByWhom(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (admin, author) = (try await app.member("admin"), try await app.member("author"))
      let (one, two) = (try await app.member("witness1"), try await app.member("witness2"))
      let photo = try await author.addPhoto(for: .everyone)
      for reporter in [one, one, two] { try await reporter.report(.photo, photo.id) }
      let reports = try await admin.reportQueue
      #expect(reports.count == 2)

      try await admin.settleFirstReport(.removed)
      #expect(try await admin.reportQueue.isEmpty)
      #expect(await author.api("GET", "photos/\(photo.id)").status == 404)
      for report in reports {
        await expectRefusal(409) {
          try await admin.call(ReportEndpoints.settle, report.id, .init(.suspended))
        }
      }
      let told = await author.api("GET", "notifications").text
      #expect(told.contains("An admin removed your photo") && !told.contains("witness"))
      #expect(await two.api("GET", "notifications").text.contains("An admin removed it"))
      #expect(try await admin.page("/admin/log").contains("author: Reported photo removed"))
    }
  }

  @Test(arguments: Backend.all) func eachReportIsInTheRightQueueAndNoOther(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (campus, free) = (try await app.campus(), try await app.member("free"))
      for author in [campus.staff, campus.admin, free] {
        try await campus.member.report(.person, author.id)
      }
      // The server's admin is also the admin of the outsider's campus, and has nobody above them.
      await expectRefusal(409) { try await campus.outsider.report(.person, campus.root.id) }
      let form = "/report?kind=person&id="
      #expect(try await campus.outsider.page("\(form)\(campus.root.id)").contains("only admin"))
      #expect(try await campus.member.page("\(form)\(campus.admin.id)").contains("Send report"))
      #expect(try await authors(before: campus.admin) == ["staff"])
      #expect(try await authors(before: campus.root) == ["admin", "free"])
      await expectRefusal(403) { try await campus.staff.reportQueue }
      for report in try await campus.root.reportQueue {
        await expectRefusal(404) {
          try await campus.admin.call(ReportEndpoints.settle, report.id, .init(.dismissed))
        }
      }

      try await campus.staff.join(campus.root.call(CampusEndpoints.membership).campus)
      #expect(try await authors(before: campus.admin).isEmpty)
      #expect(try await authors(before: campus.root) == ["admin", "free", "staff"])
    }
  }

  @Test(arguments: Backend.all) func aCampusAdminSuspendsAMembershipAndTheServersAnAccount(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let (campus, free) = (try await app.campus(zone: "Asia/Tokyo"), try await app.member("free"))
      let id = try await campus.member.id
      try await campus.member.call(PersonEndpoints.introduce, .init(bio: "Rude"))
      try await campus.staff.report(.person, id)
      try await campus.admin.settleFirstReport(.suspended)
      #expect(try await campus.member.call(CampusEndpoints.membership).isLapsed)
      #expect(await campus.staff.api("GET", "users/\(id)").status == 404)
      let log = try await campus.admin.page("/campuses/\(campus.id)/audit-log")
      #expect(log.contains("member: Membership suspended"))

      try await campus.admin.call(
        CampusEndpoints.changeMembers, campus.id,
        .init(userIds: [id], expiresOn: Nullable(wrappedValue: nil)))
      #expect(try await campus.staff.call(PersonEndpoints.read, for: id).details?.bio == "")

      try await campus.staff.report(.person, free.id)
      try await campus.root.settleFirstReport(.suspended)
      #expect(await !free.isSignedIn)
    }
  }

  @Test(arguments: Backend.all) func dismissingChangesNothingAndOldReportsAreSwept(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let (admin, author) = (try await app.member("admin"), try await app.member("author"))
      try await author.call(PersonEndpoints.introduce, .init(bio: "Fine"))
      try await admin.report(.person, author.id)
      try await admin.settleFirstReport(.dismissed)
      #expect(try await author.call(PersonEndpoints.introduction).bio == "Fine")
      let settled = try await admin.call(ReportEndpoints.list, .init(state: .settled)).items
      #expect(settled.map(\.outcome) == [.dismissed])

      try await admin.report(.person, author.id)
      for (days, left) in [(89, 2), (2, 1), (275, 0)] {
        app.clock.advance(days: days)
        try await app.services.jobs.runDue()
        #expect(try await app.rowCounts(on: backend)["reports", default: 0] == left)
      }
    }
  }

  @Test func reportingCanBlockAndIsRateLimited() async throws {
    try await App.run(on: .sqlite) { app in
      let (admin, author) = (try await app.member("admin"), try await app.member("author"))
      let (reporter, id) = (try await app.member("reporter"), try await author.id)
      let draft = #"{"kind": "person", "id": "\#(id)", "reason": "hate", "blocksAuthor": true}"#
      #expect(await reporter.api("POST", "reports", draft).status == 204)
      #expect(try await reporter.call(FollowEndpoints.blocked, .init()).items.map(\.id) == [id])

      for _ in 0..<20 { try await admin.report(.person, id) }
      await expectRefusal(429) { try await admin.report(.person, id) }
    }
  }
}
