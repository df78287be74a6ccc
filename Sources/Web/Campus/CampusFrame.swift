import HTML
import KeepFitCore
import Services

/// The views of the Campus tab, which for a member of no campus is the Community tab.
enum CampusSection: CaseIterable {
  case gyms, classes, feed, buddies, mentors, people, nearby, join

  fileprivate var link: (name: String, path: String) {
    switch self {
    case .gyms: ("Gyms", "/campus")
    case .classes: ("Classes", "/campus/classes")
    case .feed: ("Feed", "/feed")
    case .buddies: ("Buddies", "/buddies")
    case .mentors: ("Mentors", "/mentors")
    case .people: ("People", "/people")
    case .nearby: ("Nearby", "/nearby")
    case .join: ("Join a campus", "/me/campus")
    }
  }

  fileprivate func isOffered(to member: Member) -> Bool {
    switch self {
    case .gyms, .classes: member.uses(.campus) && member.viewer.campus != nil
    case .feed, .buddies, .mentors, .people: member.uses(.community)
    case .nearby: member.uses(.nearby)
    case .join: member.uses(.campus) && member.viewer.campus == nil && member.viewer.serverHasCampus
    }
  }
}

extension Screen {
  /// One of the views of the Campus tab, under the campus's name and the links to the others.
  init(_ section: CampusSection, of campus: Campus?, for member: Member, _ content: HTML) {
    let manage: HTML? = campus.flatMap { campus in
      member.uses(.campus) && member.viewer.role(in: campus.id) != .member
        ? #"<a class="button" href="/campuses/\#(campus.id)">Manage</a>"# : nil
    }
    let maySetUp = campus == nil && member.uses(.campus) && member.viewer.isServerAdmin
    let setUp: HTML =
      #"<a class="button" href="/campuses" aria-label="Set up a campus">\#(icon(.add)) Campus</a>"#
    let action = maySetUp ? setUp : manage
    let views = CampusSection.allCases.filter { $0.isOffered(to: member) }.map(\.link)
    self.init(
      section.link.name, tab: .campus,
      """
      \(heading(campus == nil ? "Community" : "Campus", under: campus?.name.rawValue ?? "On this server", action: action))
      \(chips("Campus", views, current: section.link.path))
      \(content)
      """)
  }
}

/// The title of a page for a campus's staff or admins, under the way back to the others.
func manageHeading(_ title: String, of campus: Campus, action: HTML? = nil) -> HTML {
  heading(title, backTo: "/campuses/\(campus.id)", campus.name.rawValue, action: action)
}

extension Pages {
  /// A page about the member's own campus. Whoever is in none is offered a way in.
  mutating func showOwnCampus(
    _ pattern: String, _ make: @escaping @Sendable (Visit, Member, Campus) async throws -> Screen
  ) {
    show(pattern) { [services] visit, member in
      guard let campus = try await services.campuses.own(as: member.viewer) else {
        return try await joinScreen(services, for: member)
      }
      return try await make(visit, member, campus)
    }
  }

  /// A page about the member's campus or, if they are in none, the server's community.
  mutating func showCircle(
    _ pattern: String, _ make: @escaping @Sendable (Visit, Member, Campus?) async throws -> Screen
  ) {
    show(pattern) { [services] visit, member in
      if case .lapsed = member.viewer.standing {
        return try await joinScreen(services, for: member)
      }
      return try await make(visit, member, services.campuses.own(as: member.viewer))
    }
  }

  /// A page under `/campuses/{id}`, for those who have a role there.
  mutating func show(
    _ pattern: String, to role: Campus.Role,
    _ make: @escaping @Sendable (Visit, Member, Campus) async throws -> Screen
  ) {
    show(pattern) { [services] visit, member in
      try member.viewer.require(role, in: visit.path())
      return try await make(
        visit, member, services.campuses.campus(visit.path(), as: member.viewer))
    }
  }
}

extension Icon {
  static let campus = Icon("people")
}
