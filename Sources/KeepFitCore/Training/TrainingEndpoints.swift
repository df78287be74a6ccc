/// The catalogue, a member's own exercises, and what they keep about each.
public enum ExerciseEndpoints {
  /// Asks for exercises, best match first.
  public struct Query: PagedQuery, Codable, Sendable {
    public var q: Line?
    public var zone: BodyZone?
    public var equipment: Equipment?
    public var limit: Bounded<Limits.PageSize>?
    public var cursor: Line?

    public init(q: Line? = nil) { self.q = q }
  }

  public static let catalogue = Endpoint<Nothing, Nothing, Catalogue>(
    .get, "catalogue", "Read the built-in exercises, activities and starter routines")

  public static let search = Endpoint<Nothing, Query, Page<Exercise.Brief>>(
    .get, "exercises", "Search built-in and own exercises")

  public static let read = Endpoint<Exercise.ID, Nothing, Exercise>(
    .get, "exercises/{id}", "Read an exercise that is built in, one's own or shared")

  public static let save = Endpoint<Identifier<Exercise>, Exercise.Draft, Exercise>(
    .put, "exercises/{id}", "Add, change or archive an exercise of one's own", statuses: [200, 201])

  public static let delete = Endpoint<Exercise.ID, Nothing, Nothing>(
    .delete, "exercises/{id}", "Delete an exercise of one's own; past workouts keep it")

  public static let records = Endpoint<Exercise.ID, Nothing, ExerciseRecords>(
    .get, "exercises/{id}/records", "Read one's records in an exercise")

  public static let settings = Endpoint<Exercise.ID, Nothing, ExerciseSettings>(
    .get, "exercises/{id}/settings", "Read one's note and settings for an exercise")

  public static let saveSettings = Endpoint<Exercise.ID, ExerciseSettings, ExerciseSettings>(
    .put, "exercises/{id}/settings", "Replace one's note and settings for an exercise")

  static let all: [any AnyEndpoint] =
    [
      catalogue, search, read, save, delete, records, settings, saveSettings,
    ] + TechniqueEndpoints.all
}

/// Plans for sessions.
public enum RoutineEndpoints {
  public static let own = Endpoint<Nothing, PageQuery, Page<Routine>>(
    .get, "me/routines", "List one's routines in their order")

  public static let reorder = Endpoint<Nothing, Routine.Order, Nothing>(
    .put, "me/routine-order", "Put one's routines in order")

  public static let read = Endpoint<Routine.ID, Nothing, Routine>(
    .get, "routines/{id}", "Read a routine")

  public static let save = Endpoint<Routine.ID, Routine.Draft, Routine>(
    .put, "routines/{id}", "Add or change a routine", statuses: [200, 201])

  public static let delete = Endpoint<Routine.ID, Nothing, Nothing>(
    .delete, "routines/{id}", "Delete a routine; past workouts stay as they are")

  public static let restore = Endpoint<Routine.ID, Nothing, Routine>(
    .post, "routines/{id}/restore", "Undo the deletion of a routine, within 30 days")

  public static let start = Endpoint<Routine.ID, Nothing, Routine>(
    .post, "routines/{id}/start",
    "Read a routine in order to log it, taking copies of its author's own exercises")

  public static let sharing = PublicationEndpoints<Routine>(.routine)

  static let all: [any AnyEndpoint] =
    [own, reorder, read, save, delete, restore, start] + sharing.all
}

/// The log.
public enum WorkoutEndpoints {
  public static let list = Endpoint<Nothing, Workout.Query, Page<Workout>>(
    .get, "workouts", "List or search one's workouts, newest first")

  public static let read = Endpoint<Workout.ID, Nothing, Workout>(
    .get, "workouts/{id}", "Read a workout")

  public static let save = Endpoint<Workout.ID, Workout.Draft, Workout>(
    .put, "workouts/{id}", "Log or edit a workout; sending the same again changes nothing",
    statuses: [200, 201])

  public static let delete = Endpoint<Workout.ID, Nothing, Nothing>(
    .delete, "workouts/{id}", "Delete a workout")

  public static let restore = Endpoint<Workout.ID, Nothing, Workout>(
    .post, "workouts/{id}/restore", "Undo the deletion of a workout, within 30 days")

  public static let summary = Endpoint<Workout.ID, Nothing, Workout.Summary>(
    .get, "workouts/{id}/summary", "Read the time, volume, calories and records of one's workout")

  public static let totals = Endpoint<Nothing, Nothing, Totals>(
    .get, "me/totals", "Count everything that one has logged")

  public static let snapshot = Endpoint<Nothing, Nothing, TrainingSnapshot>(
    .get, "training", "Read what a device needs to train offline")

  static let all: [any AnyEndpoint] = [
    list, read, save, delete, restore, summary, totals, snapshot,
  ]
}
