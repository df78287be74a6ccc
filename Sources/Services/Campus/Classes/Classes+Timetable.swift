import Foundation
import KeepFitCore
import SQL

extension Classes {
  /// Adds the classes of a spreadsheet that the timetable does not have yet.
  package func load(
    _ file: Data, _ options: SheetReport.Options, into id: Campus.ID, as viewer: Viewer
  )
    async throws -> SheetReport
  {
    try viewer.require(.admin, in: id)
    let now = clock.now
    let (campus, venues) = try await database.read { (try $0.campus(id), try $0.venues(of: id)) }
    let timetable = try Timetable(
      file, dateOrder: options.dateOrder, facilities: venues, in: campus.timeZone, at: now)
    let names = Dictionary(venues.map { ($0.id, $0.name.rawValue) }) { first, _ in first }

    let judged: [(entry: Timetable.Entry, isNew: Bool)]
    var sharers: [Title?] = []
    if options.preview == true {
      judged = try await database.read { try $0.judge(timetable, in: campus, at: now) }
      sharers = try await database.read { try $0.sharers(with: judged, in: campus, at: now) }
    } else {
      judged = try await database.write { db in
        guard try db.lockedCampus(id).timeZone == campus.timeZone else {
          throw Problem.conflict("The campus’s time zone has just changed. Load the file again.")
        }
        let judged = try db.judge(timetable, in: campus, at: now)
        let new = judged.filter(\.isNew).map(\.entry)
        for entry in new {
          try db.add(
            entry.plan, isWeekly: entry.isWeekly, until: entry.repeatsUntil, in: campus, at: now)
        }
        if !new.isEmpty {
          try db.audit("Loaded a timetable, adding \(new.count) to it", in: id, by: viewer, at: now)
          try db.publish(Event(.classes), to: .campus(id))
        }
        return judged
      }
    }
    var columns = ["Class", "When", "Start", "Minutes", "Places", "Instructor", "Facility"]
    var cells = judged.map { $0.entry.cells(facilities: names) }
    if sharers.contains(where: { $0 != nil }) {
      columns.append("Clashes with")
      cells = zip(cells, sharers).map { $0 + [$1?.rawValue ?? ""] }
    }
    return SheetReport(
      columns: columns,
      rows: zip(judged, cells).map { row, cells in
        SheetReport.Row(
          line: row.entry.line, cells: cells, skipped: row.isNew ? nil : "Already there")
      }, problems: timetable.problems)
  }
}

/// What makes two classes the same one, if their dates overlap.
private struct Slot: Hashable {
  let title: String
  let weekday: Weekday
  let time: TimeOfDay
  let facility: Facility.ID?

  init(_ plan: ClassPlan) {
    title = plan.title.rawValue.folded
    weekday = plan.start.date.weekday
    time = plan.start.time
    facility = plan.facilityId
  }
}

extension Connection {
  /// Which entries are in neither the campus's timetable nor an earlier row.
  fileprivate func judge(_ timetable: Timetable, in campus: Campus, at now: Instant) throws
    -> [(entry: Timetable.Entry, isNew: Bool)]
  {
    var taken: [Slot: [(first: LocalDate, last: LocalDate)]] = [:]
    let today = now.local(in: campus.timeZone).date
    for series in try series(of: campus, where: "(ends_on IS NULL OR ends_on >= \(today))") {
      taken[Slot(series.plan), default: []].append((series.firstDay, series.lastDay ?? .latest))
    }
    for single in try classes(of: campus, where: "series_id IS NULL AND starts_at > \(now)") {
      taken[Slot(single.plan), default: []].append((single.date, single.date))
    }
    var judged: [(entry: Timetable.Entry, isNew: Bool)] = []
    for entry in timetable.entries {
      let (slot, first) = (Slot(entry.plan), entry.plan.start.date)
      let last = entry.isWeekly ? entry.repeatsUntil ?? .latest : first
      let isNew = !taken[slot, default: []].contains { max($0.first, first) <= min($0.last, last) }
      if isNew { taken[slot, default: []].append((first, last)) }
      judged.append((entry, isNew))
    }
    let new = judged.filter(\.isNew).map(\.entry)
    try requireRoom(
      forSeries: new.count(where: \.isWeekly), singles: new.count { !$0.isWeekly }, in: campus,
      at: now)
    return judged
  }

  /// For each new entry, a class of the timetable or the file that has its facility at the same time.
  fileprivate func sharers(
    with judged: [(entry: Timetable.Entry, isNew: Bool)], in campus: Campus, at now: Instant
  ) throws -> [Title?] {
    var uses = try facilityUses(in: campus.id, where: "starts_at > \(now.adding(days: -1))")
    let ids = judged.map { _ in GymClass.ID() }
    for (id, row) in zip(ids, judged) where row.isNew {
      uses += row.entry.facilityUses(as: id, in: campus.timeZone)
    }
    let overlaps = uses.overlaps
    return ids.map { overlaps[$0] }
  }
}

extension Timetable.Entry {
  /// As many weeks of it as a timetable holds at once.
  fileprivate func facilityUses(as id: GymClass.ID, in zone: TimeZoneID) -> [FacilityUse] {
    guard let facility = plan.facilityId else { return [] }
    return stride(from: 0, through: isWeekly ? WeeklySeries.daysAhead : 0, by: 7)
      .map { plan.start.adding(days: $0, in: zone) }
      .filter { $0.date <= repeatsUntil ?? .latest }
      .map {
        FacilityUse(
          id: id, title: plan.title, facility: facility, start: $0.instant,
          minutes: plan.minutes.rawValue)
      }
  }

  fileprivate func cells(facilities: [Facility.ID: String]) -> [String] {
    let (date, end) = (plan.start.date, repeatsUntil.map { " to \($0)" } ?? "")
    let weekday = date.weekday.rawValue.sentence
    return [
      plan.title.rawValue, isWeekly ? "\(weekday)s from \(date)\(end)" : "\(weekday) \(date)",
      plan.start.time.rawValue, plan.minutes.description, plan.capacity.description,
      plan.instructor.rawValue,
      plan.facilityId.flatMap { facilities[$0] } ?? "",
    ]
  }
}
