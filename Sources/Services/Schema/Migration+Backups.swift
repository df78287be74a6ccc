import SQL

extension Migration {
  static let backups = Migration(
    "backups",
    statements: [
      """
      CREATE TABLE backups (
        id TEXT PRIMARY KEY,
        state TEXT NOT NULL,
        started_at BIGINT NOT NULL,
        shelf TEXT NOT NULL,
        file TEXT,
        bytes BIGINT,
        media_bytes BIGINT,
        failure TEXT
      )
      """,
      "CREATE UNIQUE INDEX backups_one_running ON backups (state) WHERE state = 'running'",
      // `tellings` goes back to 0 when the trouble that the admins were told of is over.
      """
      CREATE TABLE alarms (
        kind TEXT PRIMARY KEY,
        tellings BIGINT NOT NULL,
        told_at BIGINT NOT NULL
      )
      """,
    ])
}
