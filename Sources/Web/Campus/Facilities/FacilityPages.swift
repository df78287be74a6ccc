import HTML
import KeepFitCore
import Services

extension Pages {
  mutating func addFacilities() {
    let (services, assets) = (services, assets)
    show("/facilities/{id}", at: .member) { visit, member, facility in
      let busyness = try await services.countHistory.busyness(of: facility.id, as: member.viewer)
      let choice: FacilityChoice = try visit.query()
      return facilityScreen(facility, busyness, on: choice.day, at: services.clock.now, for: member)
    }
    add("/facilities/{id}/check-in") { visit in
      guard let member = visit.member else { return .signIn(andReturnTo: visit.request) }
      // Anyone can scan a poster. They get the way in, and no word of whether the facility exists.
      guard member.viewer.campus != nil || member.viewer.isServerAdmin else {
        return try await joinScreen(
          services, saying: "Only members of a campus can check in.", for: member
        ).response(status: 404, for: member, assets: assets)
      }
      let facility = try await services.facilities.facility(visit.path(), as: member.viewer)
      return checkInScreen(facility, at: services.clock.now, for: member)
        .response(for: member, assets: assets)
    }
    show("/facilities/{id}/desk", at: .staff) { visit, member, facility in
      let inside = try await services.checkIns.list(
        at: facility.id, visit.query(), as: member.viewer)
      return deskScreen(facility, inside: inside, at: services.clock.now, visit)
    }
    show("/facilities/{id}/poster", at: .staff) { _, _, facility in
      checkInPosterScreen(facility, services.policy)
    }
    show("/facilities/{id}/edit", at: .admin) { _, member, facility in
      editFacilityScreen(facility, services, for: member)
    }

    show("/campuses/{id}/facilities", to: .staff) { _, member, campus in
      let facilities = try await services.facilities.list(of: campus.id, as: member.viewer)
      return facilitiesScreen(facilities, of: campus, at: services.clock.now, for: member)
    }
    show("/campuses/{id}/facilities/new", to: .admin) { _, member, campus in
      newFacilityScreen(in: campus, services, for: member)
    }
    show("/campuses/{id}/busyness", to: .admin) { visit, member, campus in
      let choice: FacilityChoice = try visit.query()
      return try await busynessScreen(services, of: campus, showing: choice.facility, for: member)
    }
    showAnyone("/campuses/{id}/board") { visit in
      boardScreen(try await services.facilities.board(of: visit.path()), at: services.clock.now)
    }
  }

  /// A page under `/facilities/{id}`, for those who have a role in its campus.
  private mutating func show(
    _ pattern: String, at role: Campus.Role,
    _ make: @escaping @Sendable (Visit, Member, Facility) async throws -> Screen
  ) {
    show(pattern) { [services] visit, member in
      try await make(
        visit, member, services.facilities.facility(visit.path(), for: role, as: member.viewer))
    }
  }
}

/// Which chip of a page was chosen.
private struct FacilityChoice: Decodable {
  let day: Weekday?
  let facility: Facility.ID?
}

/// The rows of a campus's Manage page, for its staff or its admins.
func facilityManageRows(of campus: Campus, as role: Campus.Role) -> HTML {
  let facilities = linkRow(
    .facility, "Facilities",
    detail: role == .admin ? "Front desk, hours, posters and the board" : "Front desk and posters",
    to: "/campuses/\(campus.id)/facilities")
  let busyness = linkRow(
    .busyness, "Busyness", detail: "Charts and CSV of past counts",
    to: "/campuses/\(campus.id)/busyness")
  return "\(facilities)\(if: role == .admin, busyness)"
}

extension Icon {
  static let facility = Icon("building")
  static let busyness = Icon("bar-chart")
  static let scanCode = Icon("qr-code-scan")
  static let quietTime = Icon("clock")
  static let oneFewer = Icon("dash-lg")
  static let lobbyBoard = Icon("tv")
}
