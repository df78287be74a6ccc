import Foundation
import KeepFitCore
import TestSupport
import Testing

@testable import keepfit

@Suite struct RosterTests {
  private func load(_ file: Data, into campus: TestCampus, _ query: String = "") async throws
    -> SheetReport
  {
    let response = await campus.admin.send(
      "POST", "/api/v1/campuses/\(campus.id)/roster?\(query)", file)
    guard response.status == 200 else { throw try response.problem }
    return try JSONDecoder().decode(SheetReport.self, from: response.body)
  }

  private func invitations(of campus: TestCampus) async throws -> [CampusInvitation] {
    try await campus.admin.call(CampusEndpoints.invitations, campus.id, .init()).items
  }

  @Test(arguments: Backend.all) func aRosterIsPreviewedAndThenInvitesEachPersonOnce(
    backend: Backend
  ) async throws {
    let file = Data(
      """
      Spring intake
      First name;Last name;E-Mail;Role;Last day
      Zoë;Ng;Zoe@Example.edu;Staff;31.08.2026
      Again;;zoe@example.edu;;
      In;Already;member@example.org;;
      No;Address;nobody;;
      Odd;Role;odd@example.edu;owner;
      Too;Late;late@example.edu;;01.03.2026
      Else;Where;outsider@example.org;;
      """.utf8)
    let outbox = Outbox()
    try await App.run(on: backend, gateways: outbox.gateways) { app in
      let campus = try await app.campus()
      let preview = try await load(file, into: campus, "preview=true")
      #expect(preview.rows.first?.cells == ["zoe@example.edu", "Zoë Ng", "staff", "2026-08-31"])
      #expect(
        preview.rows.map(\.skipped) == [
          nil, "Listed twice", "Already a member", "The last day is past", nil,
        ])
      #expect(preview.problems.map(\.line) == [6, 7])
      #expect(try await invitations(of: campus).isEmpty)

      for added in [2, 0] { #expect(try await load(file, into: campus).added == added) }
      try await app.services.jobs.runDue()
      let open = try await invitations(of: campus)
      let letters = outbox.letters.filter { $0.subject == "Join Northfield on KeepFit" }
      #expect(letters.count == 2)
      for invitation in open {
        #expect(
          letters.contains { $0.recipient == invitation.email && $0.text.contains(invitation.url) })
      }
    }
  }

  @Test(arguments: Backend.all) func anInvitationGivesItsTermsOnceWithinThirtyDays(backend: Backend)
    async throws
  {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      _ = try await load(
        Data("email,role,expires\na@x.org,staff,2026-09-01\nb@x.org\nc@x.org".utf8), into: campus)
      let open = try await invitations(of: campus)
      func join(_ caller: Caller, by invitation: CampusInvitation) async throws -> Membership {
        try await caller.call(CampusEndpoints.join, .init(joinCode: invitation.code))
      }

      let membership = try await join(campus.outsider, by: open[0])
      #expect(membership.role == .staff && membership.expiresOn?.rawValue == "2026-09-01")
      await expectRefusal(404) { try await join(campus.member, by: open[0]) }

      await expectRefusal(403) {
        try await campus.staff.call(CampusEndpoints.revokeInvitation, for: open[1].id)
      }
      try await campus.admin.call(CampusEndpoints.revokeInvitation, for: open[1].id)
      await expectRefusal(404) { try await join(campus.member, by: open[1]) }

      app.clock.advance(days: 30)
      await expectRefusal(404) { try await join(campus.member, by: open[2]) }
    }
  }

  @Test(arguments: Backend.all) func anUnusedInvitationIsFoundByNameAndDoesNotUndoARemoval(
    backend: Backend
  ) async throws {
    try await App.run(on: backend) { app in
      let campus = try await app.campus()
      _ = try await load(Data("email,name\nlate@example.org,José Müller".utf8), into: campus)
      let found = try await campus.admin.call(
        CampusEndpoints.invitations, campus.id, .init(q: "MÜLLER jose"))
      let code = try #require(found.items.first).code
      let page = try await campus.admin.page("/campuses/\(campus.id)/invitations?q=zoe")
      #expect(page.contains("Nobody matches"))
      let late = try await app.member("late", in: campus.campus)
      try await campus.admin.call(
        CampusEndpoints.removeMembers, campus.id, .init(userIds: [late.id]))
      await expectRefusal(404) { try await late.call(CampusEndpoints.join, .init(joinCode: code)) }
    }
  }

  @Test func aFileThatCouldBeMisreadIsAskedAboutOrRefused() async throws {
    try await App.run(on: .sqlite) { app in
      let campus = try await app.campus()
      let doubtful = try #require(
        "\u{FEFF}Email\tExpires\na@x.org\t4/9/2026".data(using: .utf16LittleEndian))
      await expectRefusal(422, about: "dateOrder") { try await load(doubtful, into: campus) }
      let report = try await load(doubtful, into: campus, "dateOrder=monthFirst")
      #expect(report.rows.first?.cells.last == "2026-04-09")

      let long = "email\n" + (0...5_000).map { "p\($0)@x.org\n" }.joined()
      for file in ["", "name\nSomeone", long] {
        await expectRefusal(422) { try await load(Data(file.utf8), into: campus) }
      }
    }
  }

  @Test func theListOfLinksRunsNoFormula() async throws {
    try await App.run(on: .sqlite) { app in
      let campus = try await app.campus()
      let invitation = try await campus.admin.call(
        CampusEndpoints.invite, campus.id,
        .init(email: Email(validating: "=a@x.org"), name: "@SUM(A1)"))
      let lines = await campus.admin.api("GET", "campuses/\(campus.id)/invitations.csv").text
        .split(separator: "\n")
      #expect(lines.last == #""'=a@x.org","'@SUM(A1)","member",,"\#(invitation.url)""#)
    }
  }
}

extension CampusInvitation {
  var code: JoinCode {
    get throws { try JoinCode(validating: String(url.suffix(14))) }
  }
}
