import HTML
import KeepFitCore
import Services

extension Pages {
  mutating func addClasses() {
    let services = services
    showOwnCampus("/campus/classes") { visit, member, campus in
      let week = try await ClassWeek(services, of: campus, visit, for: member)
      async let mine = services.classes.mine(GymClass.Query(limit: 100), as: member.viewer)
      async let pause = services.bookings.pause(of: member.viewer)
      async let hasLink = services.classCalendars.hasLink(member.viewer)
      return try await classesScreen(
        week, mine: mine.items, pause: pause, hasCalendarLink: hasLink, of: campus, for: member)
    }
    show("/classes/{id}") { visit, member in
      let gymClass = try await services.classes.gymClass(visit.path(), as: member.viewer)
      var roster: HTML?
      var conflict: HTML?
      if member.viewer.role(in: gymClass.campusId) != .member {
        let (rosters, search) = (services.classRosters, try visit.query() as ClassRoster.Search)
        roster = try await rosterCards(
          rosters.roster(of: gymClass.id, as: member.viewer), of: gymClass, search: search.q,
          found: rosters.candidates(for: gymClass.id, search, as: member.viewer).items,
          at: services.clock.now)
        conflict = try await conflictNotice(services, from: gymClass, for: member)
      }
      return classScreen(
        gymClass,
        otherDays: try await services.classes.otherDays(of: gymClass.id, as: member.viewer),
        roster: roster, conflict: conflict,
        session: try await sessionOffer(services, of: gymClass, for: member), for: member,
        at: services.clock.now)
    }
    addClassAdministration()
  }

  private mutating func addClassAdministration() {
    let services = services
    show("/campuses/{id}/classes", to: .staff) { visit, member, campus in
      try await timetableScreen(
        ClassWeek(services, of: campus, visit, for: member), of: campus, for: member)
    }
    show("/campuses/{id}/classes/new", to: .admin) { visit, member, campus in
      var model: GymClass?
      if let id = try (visit.query() as Copying).like {
        model = try await services.classes.gymClass(id, as: member.viewer)
      }
      return try await newClassScreen(
        in: campus, like: model, venues: services.classes.venues(of: campus.id, as: member.viewer),
        today: services.clock.today(in: campus.timeZone), for: member)
    }
    show("/classes/{id}/edit") { visit, member in
      let gymClass = try await services.classes.gymClass(visit.path(), as: member.viewer)
      try member.viewer.require(.admin, in: gymClass.campusId)
      return try await editClassScreen(
        gymClass, venues: services.classes.venues(of: gymClass.campusId, as: member.viewer),
        for: member)
    }
    show("/campuses/{id}/timetable", to: .admin) { _, _, campus in loadTimetableScreen(campus) }
    show("/campuses/{id}/booking-rules", to: .admin) { _, member, campus in
      try await bookingRulesScreen(
        services.bookings.rules(of: campus.id, as: member.viewer), of: campus)
    }
    show("/campuses/{id}/attendance", to: .admin) { visit, member, campus in
      try await attendanceScreen(
        services.classReports.attendance(in: campus.id, visit.query(), as: member.viewer),
        of: campus,
        today: services.clock.today(in: campus.timeZone), for: member)
    }
  }
}

/// Names the class whose details a new one starts from.
private struct Copying: Decodable {
  let like: GymClass.ID?
}

/// The rows of a campus's Manage page, for its staff or its admins.
func classManageRows(of campus: Campus, as role: Campus.Role) -> HTML {
  let base = "/campuses/\(campus.id)"
  let detail = role == .admin ? "The timetable, rosters and attendance" : "Rosters and walk-ins"
  let forAdmins: HTML = """
    \(linkRow(.bookingRules, "Booking rules", detail: "Caps on bookings and no-shows", to: "\(base)/booking-rules"))
    \(linkRow(.progress, "Class attendance", detail: "Charts and CSV", to: "\(base)/attendance"))
    """
  return
    "\(linkRow(.classes, "Classes", detail: detail, to: "\(base)/classes"))\(if: role == .admin, forAdmins)"
}

extension Icon {
  static let classes = Icon("calendar-week")
  fileprivate static let bookingRules = Icon("sliders")
}
