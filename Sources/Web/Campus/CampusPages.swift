import HTML
import KeepFitCore
import Services

extension Pages {
  mutating func addCampuses() {
    let services = services
    showOwnCampus("/campus") { _, member, campus in
      async let facilities = facilityCards(services, of: campus, for: member)
      async let classes = classesToday(services, of: campus, for: member)
      return try await Screen(
        .gyms, of: campus, for: member,
        """
        <div class="columns">
          <div class="stack">\(facilities)</div>
          <div class="stack">\(classes)</div>
        </div>
        """)
    }
    show("/me/campus") { _, member in try await joinScreen(services, for: member) }
    showAnyone("/join/{code}") { visit in
      let code = try? JoinCode(validating: visit.pathValue)
      guard let code, let campus = try await services.memberships.campus(behind: code) else {
        throw Problem(status: 404, "This link has been used or replaced. Ask for the current one.")
      }
      var membership: Membership?
      if let viewer = visit.member?.viewer {
        membership = try await services.memberships.membership(of: viewer)
      }
      return invitedScreen(to: campus, by: code, leaving: membership, services.policy, visit)
    }
    addCampusAdministration()
  }

  private mutating func addCampusAdministration() {
    let services = services
    show("/campuses") { visit, member in
      let campuses = try await services.campuses.list(visit.query(), as: member.viewer)
      return campusesScreen(campuses, for: member, visit)
    }
    show("/campuses/{id}", to: .staff) { _, member, campus in
      try await manageScreen(
        campus, services, reports: try await reportQueueCard(services, on: .manage, for: member),
        for: member)
    }
    show("/campuses/{id}/poster", to: .staff) { _, _, campus in
      joinPosterScreen(campus, services.policy)
    }
    show("/campuses/{id}/members", to: .admin) { visit, member, campus in
      var query: NameQuery = try visit.query()
      query.limit = query.limit ?? .highest
      let members = try await services.campusMembers.list(campus.id, query, as: member.viewer)
      return membersScreen(members, of: campus, matching: query.q, for: member, visit)
    }
    show("/campuses/{id}/invitations", to: .admin) { visit, member, campus in
      let invitations = try await services.campusInvitations.list(
        campus.id, visit.query(), as: member.viewer)
      return campusInvitationsScreen(invitations, of: campus, services, for: member, visit)
    }
    show("/campuses/{id}/audit-log", to: .admin) { visit, member, campus in
      let entries = try await services.auditLog.entries(
        of: campus.id, visit.query(), as: member.viewer)
      return Screen(
        "Audit log", tab: .campus,
        "\(manageHeading("Audit log", of: campus))\(auditList(entries, visit, for: member))")
    }
  }
}
