import SQL

extension Migration {
  static let live = Migration(
    "live",
    statements: [
      // `room` is the provider's name for it. It is cleared at the end, as is `link`.
      """
      CREATE TABLE live_sessions (
        id TEXT PRIMARY KEY,
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        provider TEXT NOT NULL,
        title TEXT NOT NULL,
        category TEXT NOT NULL,
        audience TEXT NOT NULL,
        starts_at BIGINT NOT NULL,
        state TEXT NOT NULL,
        changed_at BIGINT NOT NULL,
        is_cancelled BIGINT NOT NULL DEFAULT 0,
        level TEXT,
        room TEXT,
        seat TEXT,
        link TEXT,
        class_id TEXT REFERENCES classes ON DELETE SET NULL,
        is_recorded BIGINT NOT NULL,
        is_recording_full BIGINT NOT NULL DEFAULT 0,
        awaits_replay BIGINT NOT NULL DEFAULT 0,
        replay_id TEXT REFERENCES videos ON DELETE SET NULL
      )
      """,
      "CREATE INDEX live_sessions_open ON live_sessions (starts_at, id) WHERE state <> 'ended'",
      "CREATE INDEX live_sessions_by_host ON live_sessions (user_id)",
      "CREATE INDEX live_sessions_by_room ON live_sessions (room) WHERE room IS NOT NULL",
      "CREATE INDEX live_sessions_by_class ON live_sessions (class_id) WHERE class_id IS NOT NULL",
      "CREATE INDEX live_sessions_by_replay ON live_sessions (replay_id) WHERE replay_id IS NOT NULL",
      """
      CREATE TABLE live_viewers (
        session_id TEXT NOT NULL REFERENCES live_sessions ON DELETE CASCADE,
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        present_until BIGINT NOT NULL,
        is_removed BIGINT NOT NULL,
        PRIMARY KEY (session_id, user_id)
      ) \(.clustered)
      """,
      "CREATE INDEX live_viewers_by_member ON live_viewers (user_id)",
      // A wish is about the host, so that it outlives the session in which it was made.
      """
      CREATE TABLE live_wishes (
        host_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        session_id TEXT NOT NULL,
        expires_at BIGINT NOT NULL,
        PRIMARY KEY (host_id, user_id)
      ) \(.clustered)
      """,
      "CREATE INDEX live_wishes_by_member ON live_wishes (user_id)",
      """
      CREATE TABLE live_messages (
        number \(.serial),
        id TEXT NOT NULL UNIQUE,
        session_id TEXT NOT NULL REFERENCES live_sessions ON DELETE CASCADE,
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        text TEXT NOT NULL,
        sent_at BIGINT NOT NULL
      )
      """,
      "CREATE INDEX live_messages_in_order ON live_messages (session_id, number)",
      "CREATE INDEX live_messages_by_member ON live_messages (user_id)",
    ])
}
