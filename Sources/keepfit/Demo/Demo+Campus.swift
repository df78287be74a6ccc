import KeepFitCore
import Services

/// The demo's campus, and who is in it.
struct DemoCommunity {
  let campus: Campus
  /// The demo account, which is the campus's admin.
  let admin: Viewer
  let staff: Viewer
  /// The member whom the sign-in page offers.
  let student: Viewer
  let members: [Viewer]
}

extension Demo {
  private static let people = [
    "Coach", "Student", "Bench Fan", "Early Bird", "First Year", "Kettlebell", "Night Owl", "Rower",
    "Sprinter",
  ]

  func fillCampus(as founder: Viewer) async throws -> DemoCommunity {
    let campus = try await services.campuses.create(
      Campus.Draft(name: "Demo University", timeZone: zone), as: founder)
    var ids: [User.ID] = []
    for name in Self.people {
      let username = "demo-\(name.lowercased().replacing(" ", with: "-"))"
      let registration = try Registration(
        email: Email(validating: "\(username)@example.org"),
        username: Username(validating: username),
        name: Title(fitting: "\(name) (demo)"), password: Secret(trusted: Self.password),
        timeZone: zone, invitation: campus.joinCode.map { Secret(trusted: $0.rawValue) })
      let session = try await services.accounts.register(
        registration, from: Client(address: "", userAgent: nil))
      ids.append(session.user.id)
    }
    try await services.campusMembers.change(
      in: campus.id, CampusMember.Changes(userIds: [ids[0]], role: .staff), as: founder)
    var viewers: [Viewer] = []
    for id in [founder.id] + ids {
      viewers.append(try await services.accounts.viewer(onBehalfOf: id))
    }
    return DemoCommunity(
      campus: campus, admin: viewers[0], staff: viewers[1], student: viewers[2],
      members: Array(viewers.dropFirst(3)))
  }

  /// Memberships with a last day, and invitations that are still open.
  func fillMemberships(_ community: DemoCommunity) async throws {
    let (campus, admin) = (community.campus.id, community.admin)
    let lastDay = today.adding(days: 180)
    let students = [community.student] + community.members.prefix(3)
    try await services.campusMembers.change(
      in: campus,
      CampusMember.Changes(userIds: students.map(\.id), expiresOn: .set(lastDay)),
      as: admin)
    let invitations = try [
      CampusInvitation.Draft(
        email: Email(validating: "demo-lifeguard@example.org"), name: "Lifeguard (demo)",
        role: .staff),
      CampusInvitation.Draft(
        email: Email(validating: "demo-visitor@example.org"), name: "Visitor (demo)",
        expiresOn: lastDay),
    ]
    for draft in invitations {
      _ = try await services.campusInvitations.invite(draft, to: campus, as: admin)
    }
  }
}
