"""What the tests of faults share: their size, and a look at the server's process."""

import fcntl
import os
import re
import resource
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from support.member import BENCH, Member, entry, lift
from support.server import Server
from support.waiting import eventually

IS_FULL = os.environ.get("KEEPFIT_TEST_FAULTS") == "full"
only_in_full = pytest.mark.skipif(not IS_FULL, reason="it is slow, and left to make faults")


def sized(quick, full):
    return full if IS_FULL else quick


def workout(*sets: dict, **more) -> dict:
    times = {"startedAt": "2026-03-12T17:00:00Z", "endedAt": "2026-03-12T18:00:00Z"}
    return times | {"exercises": [entry(BENCH, *sets or [lift(80, 5)])]} | more


def add_long_history(member: Member, workouts: int) -> None:
    """Each workout is about 200 kB as JSON."""
    for _ in range(workouts):
        member.add_workout(*[entry(BENCH, lift(80, 5), note="n" * 10_000)] * 20)


def expect_training_to_work(member: Member) -> None:
    saved = member.add_workout(entry(BENCH, lift(80, 5)))
    assert member.call("GET", f"/workouts/{saved['id']}") == saved


def allow_files(count: int) -> None:
    """For this process, and the servers that it starts from now on."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < count:
        pytest.skip(f"it needs {count} open files, and the limit is {hard}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))


@contextmanager
def writer_held(server: Server):
    """Keeps the server from writing to SQLite, as a stalled disk would."""
    with (server.folder / "data/write.lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def alter(server: Server, script: str) -> None:
    with writer_held(server), closing(sqlite3.connect(server.folder / "data/keepfit.sqlite")) as db:
        db.executescript(script)


@dataclass
class Usage:
    descriptors: int
    threads: int
    megabytes: int
    peak_megabytes: int

    @classmethod
    def of(cls, server: Server) -> "Usage":
        folder = Path(f"/proc/{server.process.pid}")
        status = dict(re.findall(r"(\w+):\s+(\d+)", (folder / "status").read_text()))
        memory = (int(status[name]) >> 10 for name in ("VmRSS", "VmHWM"))
        return cls(len(os.listdir(folder / "fd")), int(status["Threads"]), *memory)

    def expect_again(self, server: Server, spare_megabytes: int = 25, seconds: int = 60) -> None:
        """Waits until the server holds no more than it did, but for caches and pooled threads."""

        def is_back():
            now = Usage.of(server)
            return (
                now.descriptors <= self.descriptors
                and now.threads <= self.threads + 2 * os.cpu_count()
                and now.megabytes <= self.megabytes + spare_megabytes
            )

        try:
            eventually(is_back, seconds)
        finally:
            print(f"\nbefore: {self}\nafter:  {Usage.of(server)}")
