/// Classes, their bookings and their rosters.
public enum ClassEndpoints {
  public static let list = Endpoint<Campus.ID, GymClass.Query, Page<GymClass>>(
    .get, "campuses/{id}/classes", "List a campus's classes, soonest first")
  public static let create = Endpoint<Campus.ID, GymClass.Draft, GymClass>(
    .post, "campuses/{id}/classes",
    "Add a single or a weekly class and read its first, as an admin", statuses: [201])
  public static let read = Endpoint<GymClass.ID, Nothing, GymClass>(
    .get, "classes/{id}", "Read a class")
  public static let change = Endpoint<GymClass.ID, GymClass.Changes, GymClass>(
    .patch, "classes/{id}", "Change a class, or it and the later ones, as an admin")
  public static let cancel = Endpoint<GymClass.ID, GymClass.Cancellation, GymClass>(
    .put, "classes/{id}/cancellation", "Cancel a class, or it and the later ones, as an admin")
  public static let reinstate = Endpoint<GymClass.ID, Nothing, GymClass>(
    .delete, "classes/{id}/cancellation", "Put a cancelled class back on, as an admin")
  public static let delete = Endpoint<GymClass.ID, Nothing, Nothing>(
    .delete, "classes/{id}", "Delete a class with its bookings, as an admin")
  public static let loadTimetable = Endpoint<Campus.ID, SheetReport.Options, SheetReport>(
    .post, "campuses/{id}/timetable", "Add the classes in a CSV file, as an admin",
    file: .upload(limit: SheetReport.largestFile))

  public static let book = Endpoint<GymClass.ID, Nothing, GymClass>(
    .put, "classes/{id}/booking", "Take a place in a class, or join its waitlist if it is full")
  public static let unbook = Endpoint<GymClass.ID, Nothing, GymClass>(
    .delete, "classes/{id}/booking", "Give up a place, or leave the waitlist")
  public static let mine = Endpoint<Nothing, GymClass.Query, Page<GymClass>>(
    .get, "me/classes", "List the classes that you are booked in or waiting for")
  public static let rules = Endpoint<Campus.ID, Nothing, BookingRules>(
    .get, "campuses/{id}/booking-rules", "Read a campus's caps on bookings and no-shows")
  public static let setRules = Endpoint<Campus.ID, BookingRules, BookingRules>(
    .put, "campuses/{id}/booking-rules", "Set the caps on bookings and no-shows, as an admin")

  public static let roster = Endpoint<GymClass.ID, Nothing, ClassRoster>(
    .get, "classes/{id}/roster", "Read who is booked and who is waiting, as staff")
  public static let mark = Endpoint<GymClass.ID, ClassRoster.Marking, ClassRoster>(
    .post, "classes/{id}/marks", "Mark attendance or let a walk-in in, as staff")
  public static let remove = Endpoint<GymClass.ID, ClassRoster.Removal, ClassRoster>(
    .post, "classes/{id}/removals", "Take a member out of a class, as staff")
  public static let candidates = Endpoint<GymClass.ID, ClassRoster.Search, Page<User>>(
    .get, "classes/{id}/candidates", "Find up to ten members who could walk in, as staff")

  public static let attendance = Endpoint<Campus.ID, ClassAttendance.Period, ClassAttendance>(
    .get, "campuses/{id}/attendance", "Read how classes were attended, as an admin")
  public static let attendanceFile = Endpoint<Campus.ID, ClassAttendance.Period, Nothing>(
    .get, "campuses/{id}/attendance.csv", "Download each class's attendance, as an admin",
    statuses: [200], file: .download(mediaType: "text/csv"))

  public static let makeCalendar = Endpoint<Nothing, Nothing, ClassCalendar>(
    .post, "me/class-calendar", "Make the private link to your classes, in place of any other",
    statuses: [201])
  public static let dropCalendar = Endpoint<Nothing, Nothing, Nothing>(
    .delete, "me/class-calendar", "Turn off the link to your classes")
  public static let calendar = Endpoint<Secret, Nothing, Nothing>(
    .get, "calendars/{token}/classes.ics", "Read a member's classes as iCalendar", access: .anyone,
    statuses: [200], file: .download(mediaType: "text/calendar"))

  static let all: [any AnyEndpoint] = [
    list, create, read, change, cancel, reinstate, delete, loadTimetable, book, unbook, mine, rules,
    setRules,
    roster, mark, remove, candidates, attendance, attendanceFile, makeCalendar, dropCalendar,
    calendar,
  ]
}
