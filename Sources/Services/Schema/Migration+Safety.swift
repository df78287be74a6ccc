import SQL

extension Migration {
  static let safety = Migration(
    "safety",
    statements: [
      // `text` and `picture_id` are copies, so that an edit or a deletion hides nothing.
      // `campus_id` is the campus that both members were in, if they were.
      """
      CREATE TABLE reports (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        subject_id TEXT NOT NULL,
        author_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        text TEXT NOT NULL,
        picture_id TEXT REFERENCES pictures ON DELETE SET NULL,
        reporter_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        reason TEXT NOT NULL,
        note TEXT NOT NULL,
        campus_id TEXT REFERENCES campuses ON DELETE SET NULL,
        made_at BIGINT NOT NULL,
        outcome TEXT,
        settled_at BIGINT
      )
      """,
      """
      CREATE UNIQUE INDEX reports_open ON reports (kind, subject_id, reporter_id)
      WHERE outcome IS NULL
      """,
      "CREATE INDEX reports_in_order ON reports (made_at, id)",
      "CREATE INDEX reports_by_author ON reports (author_id)",
      "CREATE INDEX reports_by_reporter ON reports (reporter_id)",
      "CREATE INDEX reports_by_picture ON reports (picture_id)",
      // What an admin has made private. A row outlasts its reports, whose `settled_at` it repeats.
      """
      CREATE TABLE removals (
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        kind TEXT NOT NULL,
        subject_id TEXT NOT NULL,
        removed_at BIGINT NOT NULL,
        PRIMARY KEY (user_id, kind, subject_id, removed_at)
      ) \(.clustered)
      """,
    ])
}
