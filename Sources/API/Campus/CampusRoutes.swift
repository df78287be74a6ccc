import HTTP
import KeepFitCore
import Services

extension Router {
  mutating func addCampuses(_ services: Services) {
    let (campuses, memberships, members) = (
      services.campuses, services.memberships, services.campusMembers
    )
    on(CampusEndpoints.list) { try await campuses.list($0.input, as: $0.viewer) }
    on(CampusEndpoints.create) { try await campuses.create($0.input, as: $0.viewer) }
    on(CampusEndpoints.read) { try await campuses.campus($0.path, as: $0.viewer) }
    on(CampusEndpoints.change) { try await campuses.change($0.path, $0.input, as: $0.viewer) }
    on(CampusEndpoints.delete) { try await campuses.delete($0.path, as: $0.viewer) }
    on(CampusEndpoints.replaceCode) { try await campuses.replaceCode(of: $0.path, as: $0.viewer) }

    on(CampusEndpoints.membership) { call in
      guard let membership = try await memberships.membership(of: call.viewer) else {
        throw Problem(status: 404, "You are in no campus.")
      }
      return membership
    }
    on(CampusEndpoints.join) { try await memberships.join($0.input, as: $0.viewer) }
    on(CampusEndpoints.leave) { try await memberships.leave(as: $0.viewer) }

    on(CampusEndpoints.members) { try await members.list($0.path, $0.input, as: $0.viewer) }
    on(CampusEndpoints.changeMembers) {
      try await members.change(in: $0.path, $0.input, as: $0.viewer)
    }
    on(CampusEndpoints.removeMembers) {
      try await members.remove($0.input, from: $0.path, as: $0.viewer)
    }
    on(CampusEndpoints.auditLog) {
      try await services.auditLog.entries(of: $0.path, $0.input, as: $0.viewer)
    }

    let invitations = services.campusInvitations
    on(CampusEndpoints.invitations) { try await invitations.list($0.path, $0.input, as: $0.viewer) }
    on(CampusEndpoints.invite) {
      try await invitations.invite($0.input, to: $0.path, as: $0.viewer)
    }
    on(CampusEndpoints.inviteRoster) {
      try await invitations.invite(file: $0.request.body, $0.input, to: $0.path, as: $0.viewer)
    }
    add(CampusEndpoints.invitationLinks) {
      .download(try await invitations.links(of: $0.path, as: $0.viewer))
    }
    on(CampusEndpoints.revokeInvitation) { try await invitations.revoke($0.path, as: $0.viewer) }
  }
}
