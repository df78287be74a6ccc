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
    try await fillTimetable(of: campus, as: admin)
    let query = GymClass.Query(
      from: today.adding(days: -Self.pastClassDays), to: today.adding(days: 3), limit: 100)
    var chance = SeededGenerator(seed: 4)
    for gymClass in try await services.classes.list(campus.id, query, as: admin).items {
      let isPopular = gymClass.capacity.rawValue < community.members.count
      var takers = community.members.filter { _ in
        isPopular || Int.random(in: 0..<3, using: &chance) > 0
      }
      if gymClass.title == "Yoga" { takers.append(admin) }
      if gymClass.title != "Spin" { takers.append(community.student) }
      try await book(gymClass, for: takers, markedBy: community.staff, chance: &chance)
    }
    _ = try await services.bookings.set(
      BookingRules(mostBookings: 12, mostNoShows: 10), of: campus.id, as: admin)
  }

  /// Later this week, a single class clashes with a weekly one, and another is cancelled.
  private func fillTimetable(of campus: Campus, as admin: Viewer) async throws {
    let classes = services.classes
    let venue = try await classes.venues(of: campus.id, as: admin)
      .first { $0.name.rawValue.lowercased().contains("studio") }?.id
    for kind in DemoClass.all {
      let heldDays = (-Self.pastClassDays...0).map(today.adding(days:)).filter {
        kind.days.contains($0.weekday)
          && zone.instant(on: $0, secondOfDay: kind.start * 60) <= services.clock.now
      }
      for date in heldDays {
        _ = try await classes.create(kind.draft(on: date, in: venue), in: campus.id, as: admin)
      }
      var weekly = kind.draft(on: today, in: venue)
      weekly.repeatsOn = kind.days
      _ = try await classes.create(weekly, in: campus.id, as: admin)
    }

    let query = GymClass.Query(from: today.adding(days: 4), to: today.adding(days: 6))
    let later = try await classes.list(campus.id, query, as: admin).items
    guard let first = later.first, let last = later.last else { return }
    var taster = GymClass.Draft(
      title: "Kettlebell taster", startsAt: first.startsAt.adding(seconds: 30 * 60), minutes: 30,
      capacity: 12)
    taster.facilityId = venue
    _ = try await classes.create(taster, in: campus.id, as: admin)
    _ = try await classes.cancel(last.id, .init(reason: "The coach is at a meet."), as: admin)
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
