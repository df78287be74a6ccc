"""Times a page of each feed on a large server and on a tenth of it."""

import contextlib
import json
import random
import sqlite3
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

from product import Client, serving

MEMBERS = 10_000
WORKOUTS_EACH = 50
FOLLOWED = 200
REQUESTS = 300
MOST_MILLISECONDS = 5
MOST_RATIO = 2
DAY = 86_400_000
LIFTS = ["bench-press-barbell", "squat-barbell"]

# Each workout gets the rows that saving it would give a feed: a card, two records on every third,
# a like on every other and a comment on every fifth. It has no sets, which no feed reads.
DERIVED = f"""
INSERT INTO workouts (id, user_id, started_at, local_date, audience, set_count, rep_count,
    active_seconds, met_hours)
  SELECT id, author, ended_at - 3600000, DATE(ended_at / 1000, 'unixepoch'), audience, 20, 120,
    3600, 3.5 FROM seed ORDER BY ended_at;
INSERT INTO feed_entries (subject_id, kind, user_id, audience, posted_at, is_followed, circle_feed)
  SELECT id, 'workout', author, audience, ended_at, 1, IIF(audience = 'followers', NULL, 'builder')
  FROM seed;
INSERT INTO workout_cards (workout_id, user_id, started_at, title, audience, seconds, set_count,
    volume_kg)
  SELECT id, author, ended_at - 3600000, 'Push day', audience, 3600, 20, 8420 FROM seed;
INSERT INTO card_records (workout_id, exercise_id, position, kind, score, reps, weight, weight_unit)
  SELECT id, column2, column1, 'heaviest', 100, 5, 100, 'kg'
  FROM seed, (VALUES (0, '{LIFTS[0]}'), (1, '{LIFTS[1]}')) WHERE number % 3 = 0;
INSERT INTO feed_likes (user_id, workout_id) SELECT fan, id FROM seed WHERE number % 2 = 0;
INSERT INTO comments (id, user_id, workout_id, text, posted_at)
  SELECT id, fan, id, 'Strong!', ended_at FROM seed WHERE number % 5 = 0;
"""


def seed(folder: Path, members: int, viewer: str, quiet_viewer: str) -> None:
    """Those whom the second viewer follows stopped a year ago; everyone else trained since."""
    chance = random.Random(5)
    now = int(time.time() * 1_000)

    def new_id() -> str:
        return str(uuid.UUID(int=chance.getrandbits(128), version=4))

    people = [new_id() for _ in range(members)]
    chosen = chance.sample(people, 2 * FOLLOWED)
    active, quiet = chosen[:FOLLOWED], set(chosen[FOLLOWED:])
    workouts = (
        (
            new_id(),
            author,
            now - chance.randrange(365 * DAY) - (365 * DAY if author in quiet else 0),
            chance.choice(["followers", "campus", "everyone"]),
            chance.choice(people),
            number,
        )
        for author in people
        for number in range(WORKOUTS_EACH)
    )
    with contextlib.closing(sqlite3.connect(folder / "keepfit.sqlite")) as db:
        db.executescript(
            "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;"
            "CREATE TEMP TABLE seed (id, author, ended_at, audience, fan, number)"
        )
        db.executemany(
            "INSERT INTO users (id, username, email, name, sort_name, is_server_admin, settings,"
            " created_at) SELECT ?1, 'm' || ?2, ?2 || '@example.org', 'Member ' || ?2,"
            " 'member ' || ?2, 0, settings, created_at FROM users WHERE id = ?3",
            [(person, number, viewer) for number, person in enumerate(people)],
        )
        db.executemany(
            "INSERT INTO follows (follower_id, followee_id, is_accepted) VALUES (?, ?, 1)",
            [(viewer, one) for one in active] + [(quiet_viewer, one) for one in quiet],
        )
        db.executemany("INSERT INTO seed VALUES (?, ?, ?, ?, ?, ?)", workouts)
        db.executescript(DERIVED)


@contextlib.contextmanager
def seeded(members: int) -> Iterator[tuple[Client, dict[str, tuple[str, str]]]]:
    """A running server, and the path and token of each page to time."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with serving("serve", folder) as (url, _):
            (viewer, token), (other, quiet_token) = map(Client(url).register, ["busy", "quiet"])
        seed(folder, members, viewer, other)
        with serving("serve", folder) as (url, _):
            client, cursor = Client(url), ""
            for _page in range(49):
                cursor = json.loads(client.send(f"feeds/following?cursor={cursor}", token))["next"]
            pages = {
                "Following": ("feeds/following", token),
                "Following, page 50": (f"feeds/following?cursor={cursor}", token),
                "Following, all quiet": ("feeds/following", quiet_token),
                "Builder": ("feeds/builder", token),
            }
            yield client, pages


def median_milliseconds(sizes: list[int]) -> list[dict[str, float]]:
    """The servers are asked in turn, so that a slow spell of the machine falls on each alike."""
    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(seeded(members)) for members in sizes]
        seconds = [{name: list[float]() for name in pages} for _, pages in servers]
        for _ in range(REQUESTS):
            for (client, pages), times in zip(servers, seconds, strict=True):
                for name, (path, token) in pages.items():
                    start = time.perf_counter()
                    page = client.send(path, token)
                    times[name].append(time.perf_counter() - start)
                    if len(json.loads(page)["items"]) != 20:
                        sys.exit(f"{name} is not a full page")
    return [
        {name: statistics.median(each) * 1_000 for name, each in times.items()} for times in seconds
    ]


def time_feeds() -> list[str]:
    small, large = median_milliseconds([MEMBERS // 10, MEMBERS])
    print(f"\n{'median ms of a page, by members':34}{MEMBERS // 10:8,}{MEMBERS:8,}   ratio")
    missed = []
    for name, milliseconds in large.items():
        ratio = milliseconds / small[name]
        print(f"{name:34}{small[name]:8.2f}{milliseconds:8.2f}{ratio:8.2f}")
        if milliseconds >= MOST_MILLISECONDS or ratio > MOST_RATIO:
            missed.append(f"the feed ({name})")
    return missed
