import HTML
import KeepFitCore
import Services

func planScreen(
  _ overview: Plans.Overview, programmes: [Programme.Brief], mentors: FromMentors,
  for member: Member
)
  -> Screen
{
  let form = Form(PlanEndpoints.change, then: .refresh(saying: "Plan saved")).asking(
    """
    \(goalFields(overview.plan, for: member))
    \(scheduleFields(overview, for: member))
    """, button: "Save plan", look: overview.progress == nil ? "primary" : "")
  let rows = programmes.map {
    linkRow(
      .programme, $0.title.rawValue, detail: ($0.isBuiltIn ? "Built in · " : "") + $0.wording,
      to: "/programmes/\($0.id)")
  }
  let goals: HTML = """
    <section class="card" aria-label="Goals and schedule"><h2>Goals and schedule</h2>\(form)</section>
    """
  let library: HTML = """
    <div class="spread section-head"><h2>Programmes</h2></div>
    <ul class="card list" aria-label="Programmes">
      \(rows)
      \(linkRow(.add, "Build a programme", detail: "From your routines, or from nothing", to: "/train#/programmes/new"))
    </ul>
    """
  let run = overview.progress.map { runCard($0, overview, for: member) }
  return Screen(
    "Plan", tab: .today,
    """
    \(heading("Plan", backTo: "/", "Today"))
    <div class="columns">
      <div class="stack">\(mentors.card(behind: overview.progress?.programme))\(run ?? goals)</div>
      <div class="stack">\(if: run != nil, goals)\(library)</div>
    </div>
    \(mentors.updates)
    """)
}

private func goalFields(_ plan: TrainingPlan, for member: Member) -> HTML {
  func counts(to most: Int) -> [(value: String, label: String)] {
    (1...most).map { ("\($0)", "\($0)") }
  }
  let weight = Field(
    "goalWeight", "Goal weight", hint: "Private, unless you show a mentor.", clears: true)
  return """
    <div class="fields">
      \(Field("workoutsPerWeek", "Workouts a week", clears: true).select(
        [(value: "", label: "Automatic")] + counts(to: Limits.WorkoutsPerWeek.range.upperBound),
        plan.workoutsPerWeek?.description, as: .number))
      \(Field("workoutsPerDay", "Workouts a day").select(
        counts(to: Limits.WorkoutsPerDay.range.upperBound), plan.workoutsPerDay.description,
        as: .number))
    </div>
    \(if: !member.settings.logOnly, weight.weight(plan.goalWeight, usualUnit: member.settings.unit))
    """
}

/// The style sheet shows the fields of the chosen schedule. A programme needs only the days.
private func scheduleFields(_ overview: Plans.Overview, for member: Member) -> HTML {
  let (plan, week) = (overview.plan, member.weekdays)
  let days = Field("trainingDays", "Training days", hint: "With none chosen, any day will do.")
    .weekdays(plan.trainingDays, for: member)
  guard overview.progress == nil else { return days }

  let options = overview.routines.map { (value: $0.id.rawValue, label: $0.title.rawValue) }
  let menus: [HTML] = week.map { day in
    let chosen = plan.dayRoutines.first { $0.weekday == day }?.routineId.rawValue
    return """
      <label class="day-routine">
        <span>\(day.rawValue.sentence)</span>
        <select data-weekday="\(day.rawValue)">\(Field.options([(value: "", label: "Rest")] + options, chosen))</select>
      </label>
      """
  }
  return """
    \(Field("schedule", "Routines").segments(plan.schedule, [.rotation: "In rotation", .weekly: "By day"]))
    <div class="for-rotation">\(days)\(rotationField(overview, for: member))</div>
    <fieldset class="choices for-weekly" data-list="dayRoutines" aria-label="A routine for each day">\(menus)</fieldset>
    """
}

/// A plan that names no rotation shows the routines that it implies. Left so, it goes on naming
/// none, and a new routine joins in by itself.
private func rotationField(_ overview: Plans.Overview, for member: Member) -> HTML {
  let own = overview.routines.filter { $0.revision > 0 }
  let starters = overview.routines.filter { $0.revision == 0 }
  let implied = own.isEmpty ? starters.filter { $0.place == member.profile.place ?? .gym } : own
  let named = overview.routines.filter { overview.plan.rotation.contains($0.id) }
  let (usual, chosen) = (Set(implied.map(\.id)), Set((named.isEmpty ? implied : named).map(\.id)))
  func toggle(_ routine: Routine) -> HTML {
    """
    <label class="switch">
      <span class="grow">\(routine.title)</span>
      <input type="checkbox" role="switch" value="\(routine.id)"
        \(if: chosen.contains(routine.id), "checked") \(if: usual.contains(routine.id), "data-implied")>
    </label>
    """
  }
  return """
    <fieldset class="choices" data-list="rotation">
      <legend>Routines that take turns</legend>
      \(own.map(toggle))
      <details class="fold"\(if: starters.contains { chosen.contains($0.id) }, " open")>
        <summary>Starter routines</summary>
        \(starters.map(toggle))
      </details>
    </fieldset>
    """
}
