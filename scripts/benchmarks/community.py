"""A large synthetic community for the Discover benchmark: members, routines and likes."""

import contextlib
import itertools
import json
import random
import sqlite3
import time
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from product import ROOT

from benchmarks.community_tallies import tally_responses

DAY = 86_400_000
CAMPUSES = 10
FOLLOWED = 50
LEVELS = ["beginner", "medium", "expert"]
MEMBER_LEVELS = ["beginner", "intermediate", "advanced"]
PLACES = ["gym", "home", "park"]
AUDIENCES = {"everyone": 60, "campus": 15, "followers": 10, "private": 15}
# The commonest come first. Made-up words follow them, as the long tail of a real vocabulary.
WORDS = """day workout strength body full push pull leg upper lower core quick morning power heavy
    light easy circuit burn builder hypertrophy basics session split back chest arms shoulders
    glutes abs cardio mobility endurance evening lunch weekend volume deload ladder finisher
    challenge tempo sprint recovery warm-up pull-up kettlebell dumbbell barbell calisthenics summer
    winter travel hotel garage posture balance climbing runner stairs monday friday"""
FILLERS = "a the and for with of to in your my that on it is you no when minutes sets"
NAMES = """Ada Ben Cleo Dev Elif Femi Grace Hugo Ines Jonas Kofi Lena Mei Nadia Omar Priya Quinn
    Rosa Sam Tariq Uma Viktor Wen Ximena Yusuf Zoë"""
SYLLABLES = [first + second for first in "bcdfghklmnprstvwz" for second in "aeiou"]


def zipf(count: int, flattening: int = 5) -> list[float]:
    """Cumulative weights under which a few things are common and most are rare."""
    return list(itertools.accumulate(1 / (rank + flattening) for rank in range(count)))


class Community:
    """There is a member for every ten routines, and half of the members are in a campus."""

    def __init__(self, routines: int):
        self.chance = random.Random(6)
        self.routines = routines
        self.now = int(time.time() * 1_000)
        self.members = [self.new_id() for _ in range(routines // 10)]
        self.words = WORDS.split() + [self.made_up() for _ in range(20_000)]
        self.word_weights = zipf(len(self.words))
        files = sorted((ROOT / "Sources/Services/Resources/exercises").glob("*.json"))
        exercises = [exercise for file in files for exercise in json.loads(file.read_text())]
        self.exercises = sorted(exercises, key=lambda exercise: -exercise["popularity"])
        self.exercise_weights = zipf(len(exercises))

    def new_id(self) -> str:
        return str(uuid.UUID(int=self.chance.getrandbits(128), version=4))

    def made_up(self) -> str:
        return "".join(self.chance.choices(SYLLABLES, k=self.chance.randint(2, 4)))

    def some_words(self, least: int, most: int) -> list[str]:
        count = self.chance.randint(least, most)
        return self.chance.choices(self.words, cum_weights=self.word_weights, k=count)

    def seed(self, folder: Path, viewer: str) -> None:
        """Writes all but what the product can derive. The viewer joins a walled campus."""
        with contextlib.closing(sqlite3.connect(folder / "keepfit.sqlite")) as db, db:
            db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
            self.add_members(db, viewer)
            numbers = [self.add_routine(db) for _ in range(self.routines)]
            db.executemany(
                "INSERT INTO responses (user_id, listing, liked_at, completed_at)"
                " VALUES (?, ?, ?, ?)",
                self.likes([viewer, *self.members[1:]], numbers),
            )
            tally_responses(db)

    def add_members(self, db: sqlite3.Connection, viewer: str) -> None:
        chance = self.chance
        campuses = [self.new_id() for _ in range(CAMPUSES)]
        db.executemany(
            "INSERT INTO campuses (id, name, time_zone, join_code, is_open, created_at)"
            " VALUES (?1, 'Campus ' || ?2, 'UTC', 'BENCHAAAAAA' || CHAR(80 + ?2), ?2 % 2, ?3)",
            [(campus, number, self.now) for number, campus in enumerate(campuses)],
        )
        for number, member in enumerate(self.members):
            name = f"{chance.choice(NAMES.split())} {self.made_up().title()}"
            campus = chance.choice(campuses) if number % 2 else None
            db.execute(
                "INSERT INTO users (id, username, email, name, sort_name, campus_id, level, place,"
                " is_server_admin, settings, created_at) SELECT ?1, 'm' || ?2,"
                " ?2 || '@example.org', ?3, LOWER(?3), ?4, ?5, ?6, 0, settings, created_at"
                " FROM users WHERE id = ?7",
                (member, number, name, campus, *self.standing(), viewer),
            )
        db.execute(
            "UPDATE users SET campus_id = ?, level = ?, place = ? WHERE id = ?",
            (campuses[0], *self.standing(), viewer),
        )
        db.execute(
            "INSERT INTO memberships (user_id, campus_id, role, is_removed)"
            " SELECT id, campus_id, 'member', 0 FROM users WHERE campus_id IS NOT NULL"
        )
        db.executemany(
            "INSERT INTO follows (follower_id, followee_id, is_accepted) VALUES (?, ?, 1)",
            [(viewer, one) for one in chance.sample(self.members, FOLLOWED)],
        )

    def standing(self) -> tuple[str, str]:
        """A member's level and place."""
        return self.chance.choice(MEMBER_LEVELS), self.chance.choice(PLACES)

    def add_routine(self, db: sqlite3.Connection) -> int | None:
        """A routine gets its listing. It has no sets, which neither search nor ranking reads."""
        chance = self.chance
        exercises = chance.choices(
            self.exercises, cum_weights=self.exercise_weights, k=chance.randint(3, 7)
        )
        caption = self.some_words(2, 8) + chance.sample(FILLERS.split(), 4)
        audience = chance.choices(list(AUDIENCES), list(AUDIENCES.values()))[0]
        row: dict[str, Any] = {
            "kind": "routine",
            "id": self.new_id(),
            "user_id": chance.choice(self.members),
            "audience": audience,
            "is_shown": 1,
            "was_shared": audience != "private",
            "listed_at": self.now - chance.randrange(730 * DAY),
            "title": " ".join(self.some_words(2, 4)).capitalize(),
            "caption": " ".join(caption) if chance.random() < 0.6 else None,
            "level": chance.choice(LEVELS),
            "place": chance.choice(PLACES),
            "zones": " ".join(sorted({zone for one in exercises for zone in one["zones"]})),
            "equipment": " ".join(sorted({one["equipment"] for one in exercises} - {"none"})),
            "tags": "",
            "seconds": 60 * chance.randint(8, 80),
        }
        marks = ", ".join("?" * len(row))
        number = db.execute(
            f"INSERT INTO listings ({', '.join(row)}) VALUES ({marks})", list(row.values())
        ).lastrowid
        names = "\n".join(one["name"] for one in exercises)
        db.execute("INSERT INTO listing_phrases VALUES (?, ?)", (number, names))
        return number

    def likes(self, fans: list[str], numbers: list[int | None]) -> Iterator[tuple[object, ...]]:
        """Each fan likes a hundred routines, and has trained with a third of those."""
        weights = zipf(len(numbers), flattening=50)
        order = self.chance.sample(numbers, len(numbers))
        for fan in sorted(fans):
            liked: dict[int | None, None] = {}
            while len(liked) < 100:
                more = self.chance.choices(order, cum_weights=weights, k=100 - len(liked))
                liked |= dict.fromkeys(more)
            for place, number in enumerate(liked):
                moment = self.now - self.chance.randrange(365 * DAY)
                yield fan, number, moment, None if place % 3 else moment
