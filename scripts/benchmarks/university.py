"""Fills a data folder with one large campus.

A hall of 500 members is made through the API, so that its rows are the ones that KeepFit writes.
The hall is then copied in SQL, with another number in the second group of each of its ids.
"""

import base64
import contextlib
import hashlib
import json
import random
import sqlite3
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from product import Client, serving

from benchmarks import training_log

HALL = 500
# A fifth of a hall trains regularly, and is who comes at the peak hour. The mean is 10 workouts.
REGULARS, REGULARS_WORKOUTS, OTHERS_WORKOUTS = 100, 42, 2
FOLLOWED = 20
MARK = "-0000-"
COPIED = [
    "users",
    "tokens",
    "memberships",
    "follows",
    "weigh_ins",
    "routines",
    "workouts",
    "exercise_sessions",
    "top_sets",
    "leading_sets",
    "workout_cards",
    "card_records",
    "feed_entries",
    "feed_likes",
    "comments",
    "posts",
    "responses",
    "favourites",
]


def token(member: int, hall: int = 0) -> str:
    return f"member-{member}-of-hall-{hall}"


def digest(secret: str) -> str:
    hashed = hashlib.blake2b(secret.encode(), digest_size=32).digest()
    return base64.urlsafe_b64encode(hashed).decode().rstrip("=")


class University:
    """What a load needs to know is kept in the folder too."""

    def __init__(self, folder: Path):
        self.folder = folder
        self.chance = random.Random(9)
        self.now = datetime.now(UTC).replace(microsecond=0)
        self.members = [self.new_id() for _ in range(HALL)]
        self.facts: dict[str, Any] = {"workouts": [], "routines": []}

    def new_id(self) -> str:
        text = str(uuid.UUID(int=self.chance.getrandbits(128), version=4))
        return text[:8] + MARK + text[14:]

    def build_hall(self) -> None:
        with serving("serve", self.folder) as (url, _):
            client = Client(url)
            code = self.found_campus(client, client.register("admin").token)
            self.add_members()
            for number in range(HALL):
                client.call("PUT", "me/campus", token(number), {"joinCode": code})
                self.train(client, number)
            for number in range(HALL):
                self.mingle(client, number)
        (self.folder / "facts.json").write_text(json.dumps(self.facts))

    def found_campus(self, client: Client, admin: str) -> str:
        campus = client.call("POST", "campuses", admin, {"name": "Bench", "timeZone": "UTC"})
        path = f"campuses/{campus['id']}"
        rooms = [{"name": f"Room {number}", "capacity": 5_000} for number in range(4)]
        starts = [self.now + timedelta(hours=2 * number) for number in range(1, 80)]
        plan = {"title": "Spin", "minutes": 45, "capacity": 30}
        classes = [plan | {"startsAt": start.isoformat()} for start in starts]
        for kind, drafts in [("facilities", rooms), ("classes", classes)]:
            self.facts[kind] = [
                client.call("POST", f"{path}/{kind}", admin, one)["id"] for one in drafts
            ]
        self.facts["campus"] = campus["id"]
        return str(campus["joinCode"])

    def add_members(self) -> None:
        """Not through the API, which would spend minutes on their passwords."""
        with self.database() as db:
            db.executemany(
                """
                INSERT INTO users (id, username, email, name, sort_name, is_server_admin, settings,
                  created_at)
                SELECT ?1, 'm' || ?2 || ?3, ?2 || ?3 || '@example.org', 'Member ' || ?3,
                  'member ' || ?3, 0, settings, created_at FROM users WHERE username = 'admin'
                """,
                [(member, MARK, number) for number, member in enumerate(self.members)],
            )
            self.add_tokens(db, 0, HALL)
            db.commit()

    def add_tokens(self, db: sqlite3.Connection, hall: int, count: int) -> None:
        db.executemany(
            "INSERT INTO tokens (id, user_id, digest, kind, name, created_at, last_used_at)"
            " VALUES (?1, ?1, ?2, 'device', 'Phone', ?3, ?3)",
            [
                (
                    in_hall(member, hall),
                    digest(token(number, hall)),
                    int(self.now.timestamp() * 1e3),
                )
                for number, member in enumerate(self.members[:count])
            ],
        )

    def train(self, client: Client, member: int) -> None:
        own, is_regular = token(member), member < REGULARS
        routines = [self.new_id() for _ in range(3 if is_regular else 0)]
        for day, routine in enumerate(routines):
            client.call("PUT", f"routines/{routine}", own, training_log.routine(day))
        if is_regular:
            shared = training_log.routine(member % 3) | {"audience": "campus"}
            self.facts["routines"].append(str(uuid.uuid4()))
            client.call("PUT", f"routines/{self.facts['routines'][-1]}", own, shared)
        count = REGULARS_WORKOUTS if is_regular else OTHERS_WORKOUTS
        audience = ["private", "followers", "campus"][member % 3]
        for number in range(count):
            start = self.now - timedelta(days=2.3 * (count - number + self.chance.random()))
            workout = training_log.workout(number, start, self.chance) | {"audience": audience}
            if routines:
                workout["routineId"] = routines[number % 3]
            saved = client.call("PUT", f"workouts/{self.new_id()}", own, workout)
            if number % 3 == 0:
                weight = {"value": 70 + number / 10, "unit": "kg"}
                client.call("PUT", f"me/weights/{start.date()}", own, weight)
        self.facts["workouts"].append(saved["id"])

    def mingle(self, client: Client, member: int) -> None:
        own = token(member)
        others = [
            other for other in self.chance.sample(range(REGULARS), FOLLOWED) if other != member
        ]
        for other in others:
            client.call("PUT", f"users/{self.members[other]}/follow", own)
        for other in [other for other in others if other % 3][:2]:
            client.call("PUT", f"workouts/{self.facts['workouts'][other]}/like", own)
            client.call("PUT", f"routines/{self.facts['routines'][other]}/like", own)

    def copy_hall(self, halls: range) -> None:
        with self.database() as db:
            for pragma in ["journal_mode = OFF", "synchronous = OFF", "cache_size = -4000000"]:
                db.execute(f"PRAGMA {pragma}")
            db.execute("CREATE TEMP TABLE halls (mark)")
            db.executemany("INSERT INTO halls VALUES (?)", [(in_hall(MARK, one),) for one in halls])
            for hall in halls:
                self.add_tokens(db, hall, REGULARS)
            for table in set(COPIED) - {"tokens"}:
                columns = db.execute(
                    "SELECT name, type FROM pragma_table_info(?)", [table]
                ).fetchall()
                texts = [name for name, kind in columns if kind == "TEXT"]
                values = [
                    f"REPLACE({name}, '{MARK}', mark)" if name in texts else name
                    for name, _ in columns
                ]
                owner = next((name for name in texts if name.endswith("id")), None)
                if owner:
                    db.execute(
                        f"INSERT INTO {table} SELECT {', '.join(values)} FROM {table}"
                        f" CROSS JOIN halls WHERE {owner} LIKE '________{MARK}%'"
                    )
            db.commit()

    def database(self) -> contextlib.closing[sqlite3.Connection]:
        return contextlib.closing(sqlite3.connect(self.folder / "keepfit.sqlite"))


def in_hall(text: str, hall: int) -> str:
    """An id of the first hall, as it is in another."""
    return text.replace(MARK, f"-{hall:04x}-")
