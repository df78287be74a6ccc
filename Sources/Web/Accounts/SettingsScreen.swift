import HTML
import KeepFitCore

/// One page for the whole profile and every setting.
func settingsScreen(_ member: Member, sharing: TrainingSnapshot.Sharing?) -> Screen {
  let form = Form(ProfileEndpoints.change, then: .refresh(saying: "Saved")).asking(
    """
    <div class="columns">
      <div class="stack">\(profileCard(member.profile))\(appCard(member.profile))\(sharingCard(member.settings, sharing))</div>
      <div class="stack">\(loggerCard(member.settings))\(platesCard(member.settings))</div>
    </div>
    """, button: "Save changes")
  return Screen(
    "Settings", tab: .me,
    """
    \(heading("Profile and settings", backTo: "/me", "Me"))
    <div class="long-form">\(form)</div>
    """)
}

private func profileCard(_ profile: Profile) -> HTML {
  let fields = ProfileFields(profile: profile)
  return """
    <section class="card form">
      <h2>You</h2>
      \(Field("name", "Name").text(profile.name, attributes: "required"))
      \(Field("username", "Username").text(profile.username, attributes: #"required autocapitalize="none""#))
      \(fields.body)
      \(fields.level)
      \(fields.place)
      <p class="hint">Other members can see your name, username and level. Your email and password are under <a href="/security">Sign-in and devices</a>.</p>
    </section>
    """
}

private func appCard(_ profile: Profile) -> HTML {
  let (fields, settings) = (ProfileFields(profile: profile), profile.settings)
  let zone = Field(
    "timeZone", "Time zone", hint: "Past workouts keep the zone they were logged in.")
  return """
    <section class="card form">
      <h2>Units and calendar</h2>
      \(fields.unit)
      \(fields.distanceUnit)
      \(Field("weekStart", "Week starts on").select(settings.weekStart))
      \(zone.timeZone(settings.timeZone))
      \(fields.logOnly)
    </section>
    """
}

/// Someone who keeps only a log is shown this just while there is something to turn off.
private func sharingCard(_ settings: Settings, _ sharing: TrainingSnapshot.Sharing?) -> HTML? {
  guard let sharing, !settings.logOnly || settings.audience != .private else { return nil }
  return """
    <section class="card form">
      <h2>Sharing</h2>
      \(Field.audience("Who sees new workouts", settings.audience, sharing))
    </section>
    """
}

private func loggerCard(_ settings: Settings) -> HTML {
  let sound = Field(
    "sound", "Timer sound", hint: "“Always” also plays while the phone is on silent.")
  return """
    <section class="card form">
      <h2>Logging</h2>
      <div class="fields">
        \(Field("restSeconds", "Rest").rest(settings.restSeconds))
        \(Field("warmupRestSeconds", "Warm-up rest").rest(settings.warmupRestSeconds))
      </div>
      \(Field("previous", "Last time comes from").segments(
        settings.previous, [.anyWorkout: "Any workout", .sameRoutine: "Same routine"]))
      \(Field("effort", "Effort column").segments(
        settings.effort, [.off: "Off", .rpe: "RPE", .rir: "Reps left"]))
      \(sound.segments(settings.sound, [.off: "Off", .on: "On", .always: "Always"]))
      \(Field("formula", "Estimated max by").select(settings.formula, label: \.label))
    </section>
    """
}

private func platesCard(_ settings: Settings) -> HTML {
  let racks: [HTML] = [settings.unit, settings.unit == .kg ? .lb : .kg].map { unit in
    let name = unit == .kg ? "kilogram" : "pound"
    let field = Field("\(unit.rawValue)Plates", "Pairs of \(name) plates")
      .plates(settings.plates(in: unit), in: unit)
    return unit == settings.unit
      ? field : "<details><summary>\(name.sentence) plates</summary>\(field)</details>"
  }
  return """
    <section class="card form" id="plates">
      <h2>Plates</h2>
      <p class="muted">Percentages, warm-ups and the plus and minus keys round to what these can make.</p>
      \(racks)
    </section>
    """
}
