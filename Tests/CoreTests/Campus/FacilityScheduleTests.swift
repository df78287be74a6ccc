import KeepFitCore
import Testing

@Suite struct FacilityScheduleTests {
  private func schedule(
    _ times: String, closed closure: Facility.Closure.Draft? = nil, in zone: String = "UTC"
  ) throws -> Facility.Schedule {
    try Facility.Schedule(
      hours: Weekday.allCases.map { Facility.Hours($0, try Facility.Times(validating: times)) },
      closures: closure.map { [Facility.Closure($0, id: .init())] } ?? [],
      in: TimeZoneID(validating: zone))
  }

  private func standing(_ schedule: Facility.Schedule, at time: String) throws -> String {
    let occupancy = schedule.standing(at: try Instant(validating: "2026-\(time):00Z")).occupancy
    let change = (occupancy.opensAt ?? occupancy.closesAt)?.rawValue.dropFirst(5).prefix(11)
    return "\(occupancy.state == .closed ? "closed" : "open") until \(change ?? "further notice")"
  }

  @Test(arguments: [
    ("6-22", "06:00-22:00"), ("16:00 – 1:30,7-12", "07:00-12:00, 16:00-01:30"),
    ("0-0", "00:00-24:00"), ("Closed", ""), ("9-9", "09:00-09:00"),
  ])
  func timesAreReadAsPeopleWriteThem(text: String, tidy: String) throws {
    #expect(try Facility.Times(validating: text).rawValue == tidy)
  }

  @Test(arguments: [
    ("6am-10pm", "06:00-22:00"), ("6:30 am – 10 pm", "06:30-22:00"),
    ("12AM-12PM", "00:00-12:00"), ("7-9, 12:15pm-12am", "07:00-09:00, 12:15-24:00"),
    ("6pm-12:30am", "18:00-00:30"),
  ])
  func theTwelveHourClockIsReadToo(text: String, tidy: String) throws {
    #expect(try Facility.Times(validating: text).rawValue == tidy)
  }

  @Test(arguments: [
    "6", "6-25", "24-6", "6am-13pm", "0am-6am", "am-pm", "9am-5", "6-10pm", "6-7-8",
    "1-2,3-4,5-6,7-8,9-10", "-",
  ])
  func otherTimesAreRefused(text: String) {
    #expect(throws: InvalidValue.self) { try Facility.Times(validating: text) }
  }

  @Test func hoursRunPastMidnight() throws {
    let late = try schedule("18-2")
    #expect(try standing(late, at: "03-13T01:59") == "open until 03-13T02:00")
    #expect(try standing(late, at: "03-13T02:00") == "closed until 03-13T18:00")
    #expect(try standing(schedule("0-24"), at: "03-13T23:59") == "open until further notice")
  }

  /// Paris goes from UTC+1 to +2 at 02:00 on 29 March 2026, and back at 03:00 on 25 October.
  @Test func hoursFollowTheWallClockAcrossDaylightSaving() throws {
    let night = try schedule("22-6", in: "Europe/Paris")
    #expect(try standing(night, at: "03-28T20:59") == "closed until 03-28T21:00")
    #expect(try standing(night, at: "03-28T21:00") == "open until 03-29T04:00")
    #expect(try standing(night, at: "10-24T20:00") == "open until 10-25T05:00")
    let skipped = try schedule("2:30-3", in: "Europe/Paris")
    #expect(try standing(skipped, at: "03-29T00:00") == "closed until 03-30T00:30")
  }

  @Test func aClosedDayTakesItsOwnNightAndSparesTheOneBefore() throws {
    let late = try schedule("18-2", closed: .init(firstDay: LocalDate(validating: "2026-03-13")))
    #expect(try standing(late, at: "03-13T01:00") == "open until 03-13T02:00")
    #expect(try standing(late, at: "03-14T01:00") == "closed until 03-14T18:00")
  }

  @Test func aClosureOfSomeHoursSplitsAnOpening() throws {
    var closure = Facility.Closure.Draft(firstDay: try LocalDate(validating: "2026-03-13"))
    (closure.startTime, closure.endTime) = (TimeOfDay(minutes: 600), TimeOfDay(minutes: 720))
    let split = try schedule("", closed: closure)
    #expect(try standing(split, at: "03-12T09:00") == "open until 03-13T10:00")
    #expect(try standing(split, at: "03-13T10:00") == "closed until 03-13T12:00")
    #expect(try standing(split, at: "03-13T12:00") == "open until further notice")
  }
}
