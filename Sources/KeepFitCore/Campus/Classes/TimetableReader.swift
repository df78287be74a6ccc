/// Says what the rows of a timetable mean.
struct TimetableReader {
  private let columns: TimetableColumns
  private let facilities: [String: [Facility.ID]]
  private let zone: TimeZoneID
  private let now: Instant
  private let dates, firstDays, lastDays: Sheet.Dates

  init(
    _ sheet: Sheet, order: Import.DateOrder?, facilities: [(id: Facility.ID, name: Title)],
    zone: TimeZoneID, now: Instant
  )
    throws(Problem)
  {
    columns = TimetableColumns(sheet.header)
    dates = try sheet.dates(in: columns.date, order: order)
    firstDays = try sheet.dates(in: columns.from, order: order)
    lastDays = try sheet.dates(in: columns.until, order: order)
    self.facilities = Dictionary(facilities.map { ($0.name.rawValue.keyword, [$0.id]) }) { $0 + $1 }
    self.zone = zone
    self.now = now
  }

  func entries(in row: Sheet.Row) throws(InvalidValue) -> [Timetable.Entry] {
    guard let title = try row[columns.title].title() else {
      throw InvalidValue("The class has no name.")
    }
    let (time, minutes) = try timing(of: row)
    let places = try row[columns.places].places()
    let about = try row[columns.about].note()?.rawValue ?? ""
    let summary = try Line(
      validating: about.split(whereSeparator: \.isNewline).joined(separator: " "))
    let instructor = Line(fitting: try row[columns.instructor].title()?.rawValue ?? "")
    let facilityId = try facility(named: row[columns.facility])
    let (starts, isWeekly, lastDay) = try schedule(of: row, at: time)
    return starts.map { start in
      let plan = ClassPlan(
        title: title, about: summary, instructor: instructor, facilityId: facilityId, start: start,
        minutes: minutes, capacity: places)
      return Timetable.Entry(line: row.line, plan: plan, isWeekly: isWeekly, repeatsUntil: lastDay)
    }
  }

  /// A row with a date is one class. A row with only weekdays is weekly on each of them.
  private func schedule(of row: Sheet.Row, at time: TimeOfDay) throws(InvalidValue) -> (
    starts: [ClassStart], isWeekly: Bool, lastDay: LocalDate?
  ) {
    let (weekdays, lastDay) = (try row[columns.day].weekdays(), try lastDays.date(in: row))
    if let date = try dates.date(in: row) {
      let start = ClassStart(date, time, in: zone)
      guard weekdays.isEmpty || weekdays == [date.weekday] else {
        throw InvalidValue(
          "\(date) is a \(date.weekday.rawValue.sentence), not \(row[columns.day].quoted).")
      }
      guard lastDay == nil else {
        throw InvalidValue("A class with a Date is held once. For a weekly one, use Day and From.")
      }
      guard start.instant > now else { throw InvalidValue("\(date) at \(time) has passed.") }
      return ([start], false, nil)
    }
    guard !weekdays.isEmpty else { throw InvalidValue("The class has no day or date.") }
    let firstDay = try firstDays.date(in: row) ?? now.local(in: zone).date
    let starts = weekdays.map {
      ClassStart(firstOn: $0, at: time, from: firstDay, after: now, in: zone)
    }.filter { $0.date <= lastDay ?? $0.date && LocalDate.years.contains($0.date.parts.year) }
    guard !starts.isEmpty else { throw InvalidValue("No class is left before its last day.") }
    return (starts, true, lastDay)
  }

  private func timing(of row: Sheet.Row) throws(InvalidValue) -> (
    TimeOfDay, Bounded<Limits.ClassMinutes>
  ) {
    let cell = row[columns.start].isEmpty ? row[columns.date] : row[columns.start]
    let times = try cell.times() + row[columns.end].times()
    guard let start = times.first, !cell.isEmpty else {
      throw InvalidValue("The class has no start time.")
    }
    let given = try row[columns.length].minutes(inHours: columns.length?.unit == .hour)
    guard let end = times.dropFirst().last else {
      guard let given else { throw InvalidValue("Give the class’s minutes, or its end time.") }
      return (start, given)
    }
    // A longer span is most likely an “am” or a “pm” that was left out.
    let span = TimeOfDay(minutes: end.minutes - start.minutes).minutes
    guard (1...720).contains(span), span == given?.rawValue ?? span else {
      throw InvalidValue("Check the times and the length: they say \(start) to \(end).")
    }
    return (start, Bounded(clamping: span))
  }

  private func facility(named cell: Cell) throws(InvalidValue) -> Facility.ID? {
    guard let name = try cell.title() else { return nil }
    guard let ids = facilities[name.rawValue.keyword] else {
      throw InvalidValue("No facility is called \(cell.quoted). Add it first, or empty the cell.")
    }
    guard ids.count == 1 else {
      throw InvalidValue("Several facilities are called \(cell.quoted).")
    }
    return ids.first
  }
}
