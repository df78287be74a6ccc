import SQL

extension Migration {
  /// A `document` is the thing's JSON as the API sends it; the other columns are what queries need.
  static let training = Migration(
    "training",
    statements: [
      """
      CREATE TABLE exercises (
        id TEXT PRIMARY KEY,
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        status TEXT NOT NULL,
        is_logged BIGINT NOT NULL DEFAULT 0,
        import_id TEXT,
        document TEXT NOT NULL
      )
      """,
      "CREATE INDEX exercises_by_member ON exercises (user_id, status)",
      """
      CREATE TABLE exercise_settings (
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        exercise_id TEXT NOT NULL,
        import_id TEXT,
        document TEXT NOT NULL,
        PRIMARY KEY (user_id, exercise_id)
      )
      """,
      """
      CREATE TABLE routines (
        id TEXT PRIMARY KEY,
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        position BIGINT NOT NULL,
        audience TEXT NOT NULL,
        import_id TEXT,
        deleted_at BIGINT,
        document TEXT
      )
      """,
      "CREATE INDEX routines_in_order ON routines (user_id, position, id)",
      "CREATE INDEX routines_deleted ON routines (deleted_at) WHERE deleted_at IS NOT NULL",
      // `folded_text` is the title and notes, for search. It comes before the document so that
      // SQLite can read it without following a long one's overflow pages.
      """
      CREATE TABLE workouts (
        id TEXT PRIMARY KEY,
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        started_at BIGINT NOT NULL,
        local_date TEXT NOT NULL,
        audience TEXT NOT NULL,
        routine_id TEXT,
        set_count BIGINT NOT NULL,
        rep_count BIGINT NOT NULL,
        active_seconds BIGINT NOT NULL,
        met_hours DOUBLE PRECISION NOT NULL,
        import_id TEXT,
        deleted_at BIGINT,
        folded_text TEXT,
        document TEXT
      )
      """,
      // With the figures in it, counting and adding up need not read the documents' pages.
      """
      CREATE INDEX workouts_in_order ON workouts (user_id, started_at, id, deleted_at, local_date,
        set_count, rep_count, active_seconds, met_hours)
      """,
      """
      CREATE INDEX workouts_by_routine ON workouts (user_id, routine_id, started_at, id)
      WHERE routine_id IS NOT NULL
      """,
      "CREATE INDEX workouts_deleted ON workouts (deleted_at) WHERE deleted_at IS NOT NULL",
      // Derived from the workouts: each exercise that has a work set. Its volume is `load_kg` plus
      // `body_reps` times the body weight of the date, or nothing if help makes that negative.
      """
      CREATE TABLE exercise_sessions (
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        started_at BIGINT NOT NULL,
        workout_id TEXT NOT NULL,
        exercise_id TEXT NOT NULL,
        local_date TEXT NOT NULL,
        work_sets BIGINT NOT NULL,
        load_kg DOUBLE PRECISION NOT NULL,
        body_reps BIGINT NOT NULL,
        PRIMARY KEY (user_id, started_at, workout_id, exercise_id)
      ) \(.clustered)
      """,
      // Derived from the workouts: the few sets of each session that a record could come from.
      sets(named: "top_sets"),
      // Derived from those: the ones that beat all before them.
      sets(named: "leading_sets", with: "body_kg DOUBLE PRECISION, beaten_at BIGINT,"),
    ])

  private static func sets(named table: SQL, with more: SQL? = nil) -> SQL {
    """
    CREATE TABLE \(table) (
      user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
      exercise_id TEXT NOT NULL,
      started_at BIGINT NOT NULL,
      workout_id TEXT NOT NULL,
      position BIGINT NOT NULL,
      local_date TEXT NOT NULL,
      reps BIGINT,
      weight DOUBLE PRECISION,
      weight_unit TEXT,
      seconds BIGINT,
      distance DOUBLE PRECISION,
      distance_unit TEXT,
      \(more)
      PRIMARY KEY (user_id, exercise_id, started_at, workout_id, position)
    ) \(.clustered)
    """
  }
}
