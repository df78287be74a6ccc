import KeepFitCore
import Services

extension Demo {
  /// How full a gym is at each hour of a working day, in per cent.
  private static let crowds = [
    6, 3, 2, 2, 2, 5, 24, 42, 38, 30, 34, 47, 62, 48, 19, 30, 54, 78, 88, 74, 55, 36, 24, 12,
  ]

  func fillFacilities(_ community: DemoCommunity) async throws {
    var weights = Facility.Draft(
      name: "Weight room", capacity: 80, hours: try hours("06:00-23:00", weekends: "08:00-22:00"))
    weights.equipment = "6 squat racks\n4 benches\n2 lifting platforms\nDumbbells up to 50 kg"
    (weights.address, weights.postalCode) = ("1 Demo Road", "DE1 0MO")
    (weights.latitude, weights.longitude) = (48.1506, 11.5808)
    var pool = Facility.Draft(
      name: "Pool", capacity: 48, hours: try hours("07:00-20:00", weekends: "09:00-18:00"))
    (pool.equipment, pool.isGym) = ("6 lanes of 25 m", false)
    (pool.latitude, pool.longitude) = (48.1519, 11.5783)
    var studio = Facility.Draft(name: "All-night studio", capacity: 24)
    studio.equipment = "Mats, kettlebells and 3 rowing machines"

    let (hour, admin) = (services.clock.now.local(in: zone).hour, community.admin)
    var visitors = community.members[...]
    for (var draft, load) in [(weights, 100), (pool, 45), (studio, 70)] {
      draft.isOnBoard = true
      let facility = try await services.facilities.create(draft, in: community.campus.id, as: admin)
      try await services.countHistory.add(history(of: facility, load: load))
      if !facility.isGym {
        let cleaning = Facility.Closure.Draft(
          firstDay: today.adding(days: 9), reason: "Yearly cleaning")
        _ = try await services.facilityClosures.add(cleaning, to: facility.id, as: admin)
      }
      guard facility.occupancy.state != .closed else { continue }
      let count = facility.capacity.rawValue * Self.crowds[hour] * load / 10_000
      if facility.isGym {
        _ = try await services.headCounts.step(
          facility.id, by: Occupancy.Step(change: Bounded(clamping: count)), as: community.staff)
      } else {
        let door = try await services.doorCounters.replaceToken(of: facility.id, as: admin)
        _ = try await services.doorCounters.take(
          DoorReport(count: Bounded(clamping: count)), at: facility.id, token: door.token.rawValue)
      }
      for member in [visitors.popFirst(), visitors.popFirst()].compactMap(\.self) {
        _ = try await services.checkIns.checkIn(to: facility.id, as: member)
      }
    }
  }

  private func hours(_ weekdays: String, weekends: String) throws -> [Facility.Hours] {
    try Weekday.allCases.map {
      Facility.Hours($0, try Facility.Times(validating: $0.isWeekend ? weekends : weekdays))
    }
  }

  private func history(of facility: Facility, load: Int)
    -> [CountHistory.Sample]
  {
    (1...28).map { today.adding(days: -$0) }.flatMap { date in
      let open = facility.hours.first { $0.weekday == date.weekday }?.times.periods.first
      let mood = (date.weekday.isWeekend ? 55 : 85) + date.dayNumber * 7 % 25
      return (0..<24).filter { open?.contains($0 * 60) ?? true }.map { hour in
        let count = facility.capacity.rawValue * Self.crowds[hour] * load * mood / 1_000_000
        return CountHistory.Sample(of: facility.id, on: date, hour: hour, count: count, minutes: 60)
      }
    }
  }
}

extension Weekday {
  fileprivate var isWeekend: Bool { self == .saturday || self == .sunday }
}
