"""A campus of 50,000 at its peak hour, and beside a tenth of it."""

import contextlib
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from product import serving

from benchmarks.peak_hour import MIX, Crowd
from benchmarks.process import cpu_seconds, peak_megabytes
from benchmarks.university import HALL, University

HALLS, STREAMS, RATE, SECONDS = 100, 10_000, 1_000, 60
MOST_MILLISECONDS, MOST_MEGABYTES, MOST_RATIO = 50, 500, 1.5


def seed(folder: Path) -> None:
    """Leaves a tenth of the campus in `small`, and all of it in `large`."""
    (folder / "large").mkdir(parents=True)
    university = University(folder / "large")
    university.build_hall()
    university.copy_hall(range(1, HALLS // 10))
    shutil.copytree(folder / "large", folder / "small")
    university.copy_hall(range(HALLS // 10, HALLS))
    os.sync()


@contextlib.contextmanager
def crowd_at(folder: Path, halls: int) -> Iterator[tuple[Crowd, int]]:
    # The system then has the database in its cache, as on a server that has been running.
    subprocess.run(["cat", folder / "keepfit.sqlite"], stdout=subprocess.DEVNULL, check=True)
    with serving("serve", folder) as (url, pid):
        facts = json.loads((folder / "facts.json").read_text())
        with contextlib.closing(Crowd(url, facts, halls)) as crowd:
            yield crowd, pid


def compare_sizes(folder: Path) -> list[str]:
    """The servers are asked in turn, so that a slow spell of the machine falls on each alike."""
    print(f"\n{'median ms, by members':46}{HALLS * HALL // 10:8,}{HALLS * HALL:8,}   ratio")
    missed = []
    with (
        crowd_at(folder / "small", HALLS // 10) as (few, _),
        crowd_at(folder / "large", HALLS) as (many, _),
    ):
        for route in [route for route in MIX if route.startswith("GET")]:
            pairs = [(few.time_one(route), many.time_one(route)) for _ in range(200)]
            small, large = (statistics.median(each) * 1_000 for each in zip(*pairs, strict=True))
            print(f"{route:46}{small:8.2f}{large:8.2f}{large / small:8.2f}")
            missed += [f"{route} with ten times the members"] * (large / small > MOST_RATIO)
        return missed + list(few.errors + many.errors)


def percentile(seconds: list[float], share: float) -> float:
    return sorted(seconds)[int(share * (len(seconds) - 1))] * 1_000


def press(folder: Path) -> list[str]:
    with crowd_at(folder / "large", HALLS) as (crowd, pid):
        crowd.open_streams(STREAMS)
        crowd.press(RATE // 2, 5)
        crowd.seconds.clear()
        start, before, own = time.perf_counter(), cpu_seconds(pid), time.process_time()
        crowd.press(RATE, SECONDS)
        elapsed = time.perf_counter() - start
        cores = (cpu_seconds(pid) - before) / elapsed, (time.process_time() - own) / elapsed
        peak = peak_megabytes(pid)

    everything = [one for each in crowd.seconds.values() for one in each]
    print(f"\n{f'ms at {RATE:,} requests a second, {STREAMS:,} streams':46}  median     p99")
    for route, each in [*((route, crowd.seconds[route]) for route in MIX), ("All", everything)]:
        print(f"{route:46}{percentile(each, 0.5):8.1f}{percentile(each, 0.99):8.1f}")
    print(f"Peak memory {peak:.0f} MB; {crowd.events:,} events; errors: {dict(crowd.errors)}")
    print(f"Cores used: {cores[0]:.2f} by KeepFit, {cores[1]:.2f} by the load")
    goals = {
        "the campus's p99": percentile(everything, 0.99) < MOST_MILLISECONDS,
        "the campus's memory": peak < MOST_MEGABYTES,
        "a campus without errors": not crowd.errors and crowd.events > 0,
    }
    return [goal for goal, is_met in goals.items() if not is_met]


def time_campus() -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        seed(folder)
        return compare_sizes(folder) + press(folder)
