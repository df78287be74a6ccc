"""What the server derives from each response, for a community that was seeded without it."""

import sqlite3

STATEMENTS = """
    CREATE TEMP TABLE given AS
    SELECT responses.user_id, listing, kind, liked_at IS NOT NULL AS liked,
      COALESCE(liked_at, completed_at) AS chosen_at,
      1 + 4 * (liked_at IS NOT NULL) + 4 * (completed_at IS NOT NULL) AS worth
    FROM responses JOIN listings ON number = listing
    WHERE listings.user_id IS NOT responses.user_id;

    UPDATE listings SET likes = sums.likes, responders = sums.responders, points = sums.points
    FROM (
      SELECT listing, SUM(liked) AS likes, COUNT(*) AS responders, SUM(worth) AS points
      FROM given GROUP BY listing
    ) AS sums WHERE number = listing;

    INSERT INTO cohort_tallies (listing, cohort_level, cohort_place, kind, responders, points)
    SELECT listing, level, place, kind, COUNT(*), SUM(worth)
    FROM given JOIN users ON id = user_id GROUP BY listing, level, place;

    INSERT INTO favourites (user_id, kind, step, listing, chosen_at)
    SELECT user_id, kind, ROW_NUMBER() OVER (PARTITION BY user_id, kind ORDER BY chosen_at),
      listing, chosen_at
    FROM given WHERE chosen_at IS NOT NULL
"""


def tally_responses(db: sqlite3.Connection) -> None:
    for statement in STATEMENTS.split(";"):
        db.execute(statement)
