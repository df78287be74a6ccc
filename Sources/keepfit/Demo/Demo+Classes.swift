import KeepFitCore
import Services

/// A class that the demo's campus holds every week.
private struct DemoClass {
  static let all = [
    DemoClass(
      title: "Spin", start: 12 * 60 + 15, places: 8, days: [.monday, .wednesday, .friday, .sunday]),
    DemoClass(
      title: "Barbell basics", start: 17 * 60 + 30, places: 4, days: [.tuesday, .friday, .saturday]),
    DemoClass(
      title: "Yoga", start: 19 * 60, places: 10, days: [.monday, .thursday, .friday, .saturday]),
  ]

  let title: Title
  let start: Int
  let places: Bounded<Limits.ClassPlaces>
  let days: [Weekday]

  func draft(on date: LocalDate, in facility: Facility.ID?) -> GymClass.Draft {
    var draft = GymClass.Draft(title: title, minutes: 45, capacity: places)
    (draft.date, draft.time) = (date, TimeOfDay(minutes: start))
    (draft.instructor, draft.facilityId) = ("Coach (demo)", facility)
    draft.about = "All levels are welcome. Bring water and a towel."
    return draft
  }
}

extension Demo {
  private static let pastClassDays = 14

  /// A weekly timetable with the next days partly booked, and two weeks of attendance behind it.
  func fillClasses(_ community: DemoCommunity) async throws {
    let (campus, admin) = (community.campus, community.admin)
    let today = services.clock.today(in: campus.timeZone)
    let venue = try await services.classes.venues(of: campus.id, as: admin)
      .first { $0.name.rawValue.lowercased().contains("studio") }?.id
    var chance = SeededGenerator(seed: 4)
    for date in (-Self.pastClassDays..<7).map(today.adding(days:)) {
      for kind in DemoClass.all where kind.days.contains(date.weekday) {
        var draft = kind.draft(on: date, in: venue)
        draft.isWeekly = date >= today
        let gymClass = try await services.classes.create(draft, in: campus.id, as: admin)
        guard date <= today.adding(days: 3) else { continue }
        let isPopular = kind.places.rawValue < community.members.count
        var takers = community.members.filter { _ in
          isPopular || Int.random(in: 0..<3, using: &chance) > 0
        }
        if kind.title == "Yoga" { takers.append(admin) }
        if kind.title != "Spin" { takers.append(community.student) }
        try await book(gymClass, for: takers, markedBy: community.staff, chance: &chance)
      }
    }
    _ = try await services.bookings.set(
      BookingRules(mostBookings: 12, mostNoShows: 10), of: campus.id, as: admin)
  }

  private func book(
    _ gymClass: GymClass, for takers: [Viewer], markedBy staff: Viewer,
    chance: inout SeededGenerator
  )
    async throws
  {
    var bookings = services.bookings
    let then = min(services.clock.now, gymClass.startsAt.adding(days: -1))
    bookings.clock = WallClock { then }
    for taker in takers { _ = try await bookings.book(gymClass.id, as: taker) }
    guard gymClass.startsAt <= services.clock.now else { return }
    var markings = [ClassRoster.Marking(nil, .present)]
    if Int.random(in: 0..<3, using: &chance) == 0, let absent = takers.first {
      markings.append(ClassRoster.Marking(absent.id, .noShow))
    }
    for marking in markings {
      _ = try await services.classRosters.mark(marking, in: gymClass.id, as: staff)
    }
  }
}
