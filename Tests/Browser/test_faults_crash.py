"""`kill -9` in the middle of writes, again and again, on one database."""

import http.client
import random
import shutil
import sqlite3
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from support.faults import sized, workout
from support.member import BENCH, Member, lift
from support.waiting import eventually
from support.wire import ask

DEVICES = 6


class Device:
    """Saves, edits and deletes one member's workouts, and remembers what it was promised."""

    def __init__(self, member: Member):
        self.member = member
        self.chance = random.Random(member.username)
        # Each workout's revision, kilograms and reps.
        self.promised: dict[str, tuple[int, int, int]] = {}
        self.unanswered: tuple[str, tuple | None] | None = None
        self.acknowledged = 0

    def write_until_cut_off(self) -> None:
        while True:
            self.unanswered = id, state = self._next_change()
            try:
                reply = self._send(id, state)
            except (OSError, http.client.HTTPException):
                return
            assert reply.status in (200, 201, 204), reply.body
            self._keep(id, state)
            self.acknowledged += 1

    def check(self) -> None:
        stored = self._stored()
        # A change that got no answer may have been made, but then wholly.
        if self.unanswered and stored.get(self.unanswered[0]) == self.unanswered[1]:
            self._keep(*self.unanswered)
        self.unanswered = None
        assert stored == self.promised, "an acknowledged change was lost"
        totals = self.member.call("GET", "/me/totals")
        reps = sum(reps for _, _, reps in stored.values())
        assert totals == {"workouts": len(stored), "sets": len(stored), "reps": reps}

    def check_derived_rows(self, database: sqlite3.Connection) -> None:
        def rows(columns, table):
            query = f"SELECT workout_id, {columns} FROM {table} WHERE user_id = ?"
            return sorted(database.execute(query, [self.member.id]))

        lifts = sorted((id, kg, reps) for id, (_, kg, reps) in self.promised.items())
        assert rows("exercise_id, weight, reps", "top_sets") == [
            (id, BENCH, kg, reps) for id, kg, reps in lifts
        ]
        assert rows("load_kg", "exercise_sessions") == [(id, kg * reps) for id, kg, reps in lifts]

    def _next_change(self) -> tuple[str, tuple | None]:
        kind = self.chance.choice(["save", "save", "edit", "edit", "delete"])
        is_new = kind == "save" or not self.promised
        id = str(uuid.uuid4()) if is_new else self.chance.choice(list(self.promised))
        if kind == "delete" and not is_new:
            return id, None
        revision, kilograms, _ = self.promised.get(id, (0, self.chance.randint(20, 200), 0))
        return id, (revision + 1, kilograms + 1, self.chance.randint(1, 12))

    def _send(self, id: str, state: tuple | None):
        if state is None:
            return ask(self.member, "DELETE", f"/api/v1/workouts/{id}")
        base = {"revision": state[0] - 1} if state[0] > 1 else {}
        return ask(self.member, "PUT", f"/api/v1/workouts/{id}", workout(lift(*state[1:]), **base))

    def _keep(self, id: str, state: tuple | None) -> None:
        if state is None:
            del self.promised[id]
        else:
            self.promised[id] = state

    def _stored(self) -> dict:
        stored, cursor = {}, ""
        while cursor is not None:
            page = self.member.call("GET", f"/workouts?limit=1000{cursor}")
            for item in page["items"]:
                [done] = item["exercises"][0]["sets"]
                stored[item["id"]] = (item["revision"], done["weight"]["value"], done["reps"])
            cursor = page["next"] and f"&cursor={page['next']}"
        return stored


def kill_while_writing(server, devices, chance) -> None:
    goal = sum(device.acknowledged for device in devices) + chance.randint(20, 200)
    with ThreadPoolExecutor(len(devices)) as pool:
        writers = [pool.submit(device.write_until_cut_off) for device in devices]
        try:
            eventually(lambda: sum(device.acknowledged for device in devices) >= goal)
            time.sleep(chance.random() / 50)
        finally:
            server.process.kill()
            server.stop()
            for writer in writers:
                writer.result()


def check_file(server, devices) -> None:
    """On a copy, so that it is left to the server to recover the log."""
    copy = server.folder / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    copy.mkdir()
    for name in ("keepfit.sqlite", "keepfit.sqlite-wal"):
        shutil.copy(server.folder / "data" / name, copy)
    with closing(sqlite3.connect(copy / "keepfit.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        server.start()
        for device in devices:
            device.check()
            device.check_derived_rows(database)


def test_no_acknowledged_change_is_lost_to_a_kill(server):
    devices = [Device(Member(server, f"lifter{number}")) for number in range(DEVICES)]
    chance, rounds = random.Random(1), sized(3, 100)
    for _ in range(rounds):
        kill_while_writing(server, devices, chance)
        check_file(server, devices)
    print(f"\n{rounds} kills, {sum(device.acknowledged for device in devices)} changes kept")


def test_the_check_notices_a_lost_write(server, member):
    # A clean stop puts the account into the main file.
    server.stop()
    server.start()
    device = Device(member)
    kill_while_writing(server, [device], random.Random(1))
    (server.folder / "data/keepfit.sqlite-wal").write_bytes(b"")
    with pytest.raises(AssertionError, match="an acknowledged change was lost"):
        check_file(server, [device])
