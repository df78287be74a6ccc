import HTML
import KeepFitCore
import Services

/// A programme's weeks, with the form that starts it.
func programmeScreen(_ prospectus: Plans.Prospectus, for member: Member) -> Screen {
  let (shown, programme) = (prospectus.shown, prospectus.shown.plan)
  let weeks = weeksCard(of: programme) { exerciseList($0.exercises, shown.exercises, for: member) }
  let isOthers = !shown.isOwn && !programme.isBuiltIn
  let (path, name) = isOthers ? ("/discover", "Discover") : ("/plan", "Plan")
  return Screen(
    programme.title.rawValue, tab: isOthers ? .discover : .today,
    """
    \(heading(programme.title.rawValue, backTo: path, name))
    <div class="columns">
      <div class="stack">\(introduction(of: shown))\(startCard(prospectus, for: member))</div>
      <div class="stack">
        \(weeks)
        \(guideCard(of: shown))
        <ul class="card list">\(actions(for: shown, member))</ul>
        \(if: shown.isOwn, deleteButton(programme.id))
        \(reportRow(for: shown))
      </div>
    </div>
    """
  ).playingVideos()
}

/// A programme's notes and its weeks, each of which unfolds to show its days.
func weeksCard(of programme: Programme, day contents: (Programme.Day) -> HTML) -> HTML {
  let weeks: [HTML] = programme.weeks.enumerated().map { number, week in
    let days: [HTML] = week.days.map { "<div><h3>\($0.title)</h3>\(contents($0))</div>" }
    return """
      <details class="fold"\(if: number == 0, " open")>
        <summary>Week \(number + 1) \(if: week.isDeload, #"<span class="badge">Deload</span>"#)</summary>
        <div class="stack">\(days)</div>
      </details>
      """
  }
  return """
    <section class="card">
      <p class="eyebrow">\(programme.brief.wording)</p>
      \(programme.notes.map { #"<p class="note">\#($0)</p>"# as HTML })
      <div class="list">\(weeks)</div>
    </section>
    """
}

private func actions(for shown: ShownPlan<Programme>, _ member: Member) -> HTML {
  let id = shown.plan.id
  let duplicate = linkRow(
    .save, "Make a copy", detail: "To change as you like", to: "/train#/programme-from/\(id)")
  guard shown.isOwn else {
    return shown.plan.isBuiltIn
      ? duplicate : copyRow(PlanEndpoints.sharing, id, editor: "programmes")
  }
  return """
    \(linkRow(.edit, "Edit", to: "/train#/programmes/\(id)"))
    \(shareRow(for: shown, member))
    \(duplicate)
    """
}

private func deleteButton(_ id: Programme.ID) -> HTML {
  Form(PlanEndpoints.deleteProgramme, id, then: .go(to: "/plan"))
    .confirming(
      "Delete this programme?", "This cannot be undone. The workouts you did stay in your log.",
      button: "Delete"
    ).button("\(icon(.trash)) Delete programme", look: "danger")
}

private func startCard(_ prospectus: Plans.Prospectus, for member: Member) -> HTML {
  let (programme, followed) = (prospectus.shown.plan, prospectus.followed)
  let isOthers = !prospectus.shown.isOwn && !programme.isBuiltIn
  guard (isOthers ? followed?.copiedFrom : followed?.id) != programme.id else {
    let row = linkRow(.plan, "You follow this programme", detail: "See where you are", to: "/plan")
    return #"<ul class="card list">\#(row)</ul>"#
  }
  let lifts = liftFields(of: programme, prospectus.shown.exercises, for: member) {
    (prospectus.suggestedMaxes[$0], nil)
  }
  let advice: HTML = """
    <p class="muted">
      Its loads are percentages of these. A good start is \(programme.startingPercent ?? 90)% of the
      most you could lift once, which is filled in for the lifts you have logged. For a new
      lift, start light.
    </p>
    """
  let form = Form(PlanEndpoints.start, then: .go(to: "/plan")).asking(
    """
    \(Field.hidden("programmeId", programme.id.rawValue))
    \(lifts)
    \(if: isOthers, #"<p class="hint">You get a copy, which its author’s later changes do not reach.</p>"#)
    \(followed.map { #"<p class="hint">This stops \#($0.title).</p>"# as HTML })
    """, button: "Start programme")
  return """
    <section class="card" aria-label="Start">
      \(if: !lifts.isEmpty, "<h2>Your training maxes</h2>\(advice)")
      \(form)
    </section>
    """
}
