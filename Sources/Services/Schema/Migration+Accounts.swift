import SQL

extension Migration {
  static let accounts = Migration(
    "accounts",
    statements: [
      """
      CREATE TABLE users (
        id TEXT PRIMARY KEY,
        username TEXT NOT NULL UNIQUE,
        email TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        password_hash TEXT,
        is_server_admin BIGINT NOT NULL,
        gender TEXT,
        birthday TEXT,
        height DOUBLE PRECISION,
        height_unit TEXT,
        level TEXT,
        place TEXT,
        settings TEXT NOT NULL,
        created_at BIGINT NOT NULL,
        total_workouts BIGINT NOT NULL DEFAULT 0,
        total_sets BIGINT NOT NULL DEFAULT 0,
        total_reps BIGINT NOT NULL DEFAULT 0
      )
      """,
      // It can have one row, so only one account can ever be the first.
      """
      CREATE TABLE founding (
        id BIGINT PRIMARY KEY CHECK (id = 1),
        founded_at BIGINT NOT NULL
      )
      """,
      """
      CREATE TABLE tokens (
        id TEXT PRIMARY KEY,
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        digest TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        created_at BIGINT NOT NULL,
        last_used_at BIGINT NOT NULL,
        expires_at BIGINT
      )
      """,
      "CREATE INDEX tokens_by_member ON tokens (user_id, created_at, id)",
      // The link for the first account is an invitation that nobody made.
      """
      CREATE TABLE invitations (
        id TEXT PRIMARY KEY,
        created_by TEXT REFERENCES users ON DELETE CASCADE,
        digest TEXT NOT NULL UNIQUE,
        label TEXT NOT NULL,
        uses_left BIGINT NOT NULL CHECK (uses_left >= 0),
        created_at BIGINT NOT NULL,
        expires_at BIGINT NOT NULL
      )
      """,
      """
      CREATE TABLE attempts (
        digest TEXT PRIMARY KEY,
        count BIGINT NOT NULL,
        expires_at BIGINT NOT NULL
      ) \(.clustered)
      """,
      """
      CREATE TABLE weigh_ins (
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        date TEXT NOT NULL,
        weight DOUBLE PRECISION NOT NULL,
        unit TEXT NOT NULL,
        import_id TEXT,
        PRIMARY KEY (user_id, date)
      ) \(.clustered)
      """,
    ])
}
