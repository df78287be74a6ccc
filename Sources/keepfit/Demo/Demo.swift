import KeepFitCore
import Services

/// A made-up member with two years of training, entered through the same services as a real one.
struct Demo {
  private static let username = "demo"
  static let password = "demo-lifter"
  static let accounts = [
    Policy.DemoAccount("Try it as a member", username: "demo-student", password: password),
    Policy.DemoAccount("Try it as an instructor", username: "demo-coach", password: password),
    Policy.DemoAccount("Try it as an admin", username: username, password: password),
  ]

  let services: Services
  /// That of the campus and of every member.
  var zone = TimeZoneID.utc

  var today: LocalDate { services.clock.today(in: zone) }

  /// Makes the demo account in an empty database. One that holds other members is left alone.
  func install(isAlone: Bool = false) async throws {
    let (password, client) = (Secret(trusted: Self.password), Client(address: "", userAgent: nil))
    let isEmpty = try await services.invitations.admission(with: nil) == .first
    let session =
      if isEmpty {
        try await services.accounts.register(
          Registration(
            email: Email(validating: "demo@example.org"),
            username: Username(validating: Self.username),
            name: "Demo Lifter", password: password, timeZone: zone), from: client)
      } else {
        try? await services.accounts.signIn(
          SignIn(login: Line(fitting: Self.username), password: password), from: client)
      }
    guard let session, let viewer = try await services.tokens.viewer(for: session.token.rawValue)
    else {
      throw Failure(
        "the demo needs a data folder of its own, and a loopback address such as 127.0.0.1")
    }
    if isEmpty {
      try await fillLog(weeks: 104, as: viewer)
      try await fillHealth(as: viewer)
      try await fillJournal(as: viewer)
      try await fillPlan(as: viewer)
      try await fillNotifications(as: viewer)
    }
    if isEmpty, !isAlone {
      let community = try await fillCampus(as: viewer)
      try await fillAdministration(community)
      try await fillMemberships(community)
      try await fillFacilities(community)
      try await fillClasses(community)
      try await fillPlaces(community)
      try await fillProfiles(community)
      try await fillRoutines(community)
      try await fillFeeds(community)
      try await fillBuddies(community)
      try await fillChat(community)
      try await fillMentors(community)
      try await fillExercises(community, showing: fillVideos(community))
      try await fillStudent(community)
      try await fillLiveSessions(community)
    }
    try await services.tokens.signOut(viewer)
    say("Sign in as \(Self.username), with the password \(Self.password)")
  }

  func fillLog(weeks: Int, as viewer: Viewer) async throws {
    var profile = Profile.Changes()
    profile.gender = .set(.male)
    profile.height = .set(Height(178, .cm))
    profile.level = .set(.intermediate)
    profile.place = .set(.gym)
    _ = try await services.profiles.change(profile, as: viewer)

    for (id, note) in DemoProgramme.notes {
      var settings = ExerciseSettings()
      settings.note = note
      _ = try await services.exercises.save(settings, for: id, as: viewer)
    }
    let days = DemoProgramme.days.map { (id: Routine.ID(), day: $0) }
    for (id, day) in days { _ = try await services.routines.save(day.routine, id: id, as: viewer) }

    var lifter = DemoLifter(catalogue: services.library.catalogue, zone: zone)
    let first = today.adding(days: -weeks * 7)
    var sessions = 0
    for date in (0..<weeks * 7).map(first.adding(days:)) {
      let progress = Double(date.dayNumber - first.dayNumber) / Double(weeks * 7)
      var workout: Workout.Draft?
      switch date.weekday {
      case .monday, .wednesday, .friday:
        guard lifter.turnsUp(at: progress) else { continue }
        let (id, day) = days[sessions % days.count]
        workout = lifter.lift(day, on: date, at: progress)
        workout?.routineId = id
        sessions += 1
      case .saturday: workout = lifter.weekendActivity(on: date)
      case .sunday:
        _ = try await services.profiles.weighIn(lifter.weigh(at: progress), on: date, as: viewer)
      default: break
      }
      if let workout { _ = try await services.workouts.save(workout, id: Workout.ID(), as: viewer) }
    }
  }
}
