import HTML
import KeepFitCore
import Services

/// Someone else's workout, in the member's own units.
func sharedWorkoutScreen(_ id: Workout.ID, _ services: Services, for member: Member, _ visit: Visit)
  async throws -> Screen
{
  let shared = try await services.sharedWorkouts.workout(id, as: member.viewer)
  let (workout, author) = (shared.workout, shared.author)
  let thread = try await CommentThread(
    on: .workout(id), by: author.id, shared.reactions, services, for: member, visit)
  let when = [workout.localDate.long(seenFrom: member.today), workout.times].compactMap(\.self)
  let effort: HTML? = workout.activity.map {
    "<p>\(services.library.activity($0.id)?.name), \($0.intensity.rawValue)</p>"
  }
  let copy = Form(FeedEndpoints.copyWorkout, id, then: .go(to: "/train#/routines/{id}"))
    .button("\(icon(.save)) Copy to my routines", look: "primary wide")
  let exercises: [HTML] = workout.exercises.compactMap { done in
    var converted = done
    converted.sets = done.sets.map { $0.converted(to: member.settings) }
    return shared.exercises.first { $0.id == done.exerciseId }.map {
      exerciseCard(converted, $0, isLinked: $0.status == .builtIn, for: member)
    }
  }
  let movesBody = shared.exercises.contains {
    [.bodyweight, .weighted, .assisted].contains($0.kind)
  }
  return Screen(
    workout.title.rawValue, tab: .today,
    """
    \(heading(workout.title.rawValue, backTo: author.id.page, author.name.rawValue))
    <div class="columns">
      <div class="stack">
        <section class="card">
          \(byline(author, "\(when.joined(separator: " · "))"))
          \(effort)
          \(thread.cards.figures(of: shared.card))
          \(workout.notes.map { #"<p class="note">\#($0)</p>"# as HTML })
          \(if: movesBody, #"<p class="hint">Body weight is private, so these figures leave it out.</p>"#)
          \(if: workout.setCount > 0, copy)
        </section>
        \(recordsCard(of: shared, thread.cards))
        \(exercises)
      </div>
      <div class="stack">
        \(thread.sections(isOpen: workout.audience != .private))
        <div class="tools">\(reportLink(.workout, id))</div>
      </div>
    </div>
    \(live(.feed, .people, .mentoring))
    """)
}

/// Who sees one of the member's own workouts, and what they have said of it.
func workoutSharing(
  of workout: Workout, _ services: Services, for member: Member, _ visit: Visit
) async throws -> HTML? {
  // Someone who keeps only a log is shown this just where there is something to take back.
  guard member.uses(.community) || workout.audience != .private,
    let sharing = try await services.sharedWorkouts.sharing(of: member.viewer)
  else { return nil }
  let thread = try await CommentThread(
    on: .workout(workout.id), by: member.viewer.id,
    services.sharedWorkouts.reactions(to: workout.id, as: member.viewer), services, for: member,
    visit)
  let form = Form(FeedEndpoints.share, workout.id, then: .refresh(saying: "Saved")).asking(
    Field.audience("Who sees this workout", workout.audience, sharing), button: "Save", look: "")
  let choice: HTML = """
    <details class="card composer" data-key="audience">
      <summary>
        \(icon(.campus)) <span class="grow">Seen by</span> <b>\(workout.audience.label(sharing))</b>
      </summary>
      \(form)
    </details>
    """
  let removal: HTML = #"<ul class="card list">\#(keptPrivateRow(.workout))</ul>"#
  return """
    \(sharing.keepsPrivate(.workout, workout.id) ? removal : choice)
    \(thread.sections(isOpen: workout.audience != .private))
    \(live(.feed))
    """
}

private func recordsCard(of shared: SharedWorkout, _ cards: FeedCards) -> HTML? {
  let rows: [HTML] = shared.exercises.compactMap { exercise in
    let lines: [HTML] = shared.card.records.filter { $0.exercise.id == exercise.id }.map {
      #"<span class="muted">\#(cards.wording(of: $0))</span>"#
    }
    guard !lines.isEmpty else { return nil }
    return """
      <li class="row trophy">
        \(icon(.record))<span class="grow"><strong>\(exercise.name)</strong>\(lines)</span>
      </li>
      """
  }
  return rows.isEmpty
    ? nil : #"<section class="card"><h2>Records</h2><ul class="list">\#(rows)</ul></section>"#
}

extension WorkoutSet {
  /// The set in a reader's units. Metres suit everyone, so they stay.
  func converted(to settings: Settings) -> WorkoutSet {
    var set = self
    if let weight, weight.unit != settings.unit {
      set.weight = Weight(weight.value(in: settings.unit).rounded(places: 1), settings.unit)
    }
    if let distance, distance.unit != .m, distance.unit != settings.distanceUnit {
      let unit = settings.distanceUnit
      set.distance = Distance(distance.value(in: unit).rounded(places: 2), unit)
    }
    return set
  }
}
