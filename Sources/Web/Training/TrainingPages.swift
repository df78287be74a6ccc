import HTTP
import KeepFitCore
import Services

extension Pages {
  mutating func addTraining() {
    let (services, history, shell) = (services, services.history, Screen.trainShell(assets: assets))

    add("/train") { _ in shell }

    show("/history") { visit, member in
      let query: Workout.Query = try visit.query()
      let (entries, next) = try await history.entries(query, as: member.viewer)
      let deleted = visit.request.query["undo"].flatMap { try? Workout.ID(validating: $0) }
      return historyScreen(
        entries, next: next, matching: query.q, undoing: deleted, for: member, visit)
    }

    show("/history/calendar") { visit, member in
      let choice: CalendarChoice = try visit.query()
      let date = choice.day ?? choice.month ?? member.today
      let month = date.firstOfMonth...date.lastOfMonth
      let query = Workout.Query(
        from: choice.day ?? month.lowerBound, to: choice.day ?? month.upperBound, limit: 100)
      async let counts = history.counts(on: month, as: member.viewer)
      async let shown = history.entries(query, as: member.viewer)
      return try await calendarScreen(
        month, day: choice.day, counts: counts, shown.entries, for: member)
    }

    show("/history/deleted") { visit, member in
      var query: Workout.Query = try visit.query()
      query.deleted = true
      return deletedScreen(
        try await services.workouts.list(query, as: member.viewer).decoded(), for: member, visit)
    }

    show("/workouts/{id}") { visit, member in
      let id: Workout.ID = try visit.path()
      guard try await services.sharedWorkouts.isOwn(id, as: member.viewer) else {
        return try await sharedWorkoutScreen(id, services, for: member, visit)
      }
      let entry = try await history.entry(id, as: member.viewer)
      let sharing = try await workoutSharing(of: entry.workout, services, for: member, visit)
      let activity = entry.workout.activity.flatMap { services.library.activity($0.id) }
      return workoutScreen(entry, activity: activity, sharing: sharing, for: member)
    }

    show("/records") { visit, member in
      let query: NameQuery = try visit.query()
      var shown = try await history.allRecords(as: member.viewer)
      if let text = query.q {
        let found = services.exercises.matches(of: text, among: shown.map(\.0))
        shown.removeAll { !found.contains($0.0.id) }
      }
      return recordsScreen(shown, matching: query.q, for: member, visit)
    }

    show("/exercises/{id}") { visit, member in
      let shown = try await services.exercises.show(visit.path(), as: member.viewer)
      if let author = shown.author { return sharedExerciseScreen(shown, by: author) }
      let exercise = shown.exercise
      var query: Workout.Query = try visit.query()
      (query.exerciseId, query.limit) = (exercise.id, 10)
      async let records = history.records(in: exercise.id, as: member.viewer)
      async let sessions = services.workouts.list(query, as: member.viewer)
      let choice: ExerciseChoice = try visit.query()
      let progress = try await services.charts.progress(
        in: exercise.id, over: choice.range ?? .usual, as: member.viewer)
      return try await exerciseScreen(
        shown, records,
        charts: exerciseCharts(progress, of: exercise, choice, for: member, visit),
        sessions: sessions.decoded(),
        clips: services.clips.managed(for: exercise.id, as: member.viewer), for: member, visit)
    }
  }
}
