"""Times a large import, and what it does to another member."""

import json
import statistics
import time
import urllib.error
import urllib.request
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from typing import Any

from product import Client, serving

from benchmarks.process import forget_peak, peak_megabytes

MOST_SECONDS = 5
MOST_MEGABYTES = 200
MOST_GROWTH = 13
LONGEST_WAIT = 0.25
LIFTS = ["Bench Press (Barbell)", "Squat (Barbell)", "Pull Up", "Lateral Raise (Dumbbell)"]


def export_of(sets: int) -> bytes:
    """A Hevy export with 20 sets in each workout, two workouts a day."""
    rows = [
        "title,start_time,end_time,description,exercise_title,superset_id,exercise_notes,"
        "set_index,set_type,weight_kg,reps,distance_km,duration_seconds,rpe"
    ]
    for workout in range(sets // 20):
        start = datetime(2015, 1, 1, 7) + timedelta(hours=12 * workout)
        times = ",".join(f'"{at:%-d %b %Y, %H:%M}"' for at in (start, start + timedelta(hours=1)))
        for lift in [*LIFTS, f"Own lift {workout % 40}"]:
            for n in range(4):
                load = 40 + workout % 60 + 2.5 * n
                rows.append(f'"Training",{times},"","{lift}",,"",{n},"normal",{load},{10 - n},,,8')
    return "\n".join(rows).encode()


def send_file(url: str, token: str, file: bytes) -> Any:
    headers = {"Authorization": f"Bearer {token}"}
    request = urllib.request.Request(f"{url}/api/v1/imports", file, headers)
    with urllib.request.urlopen(request) as reply:
        return json.load(reply)


def measure(sets: int) -> tuple[float, float, list[float]]:
    """An import's seconds and peak megabytes, and another member's waits meanwhile."""
    file = export_of(sets)
    workout = {"startedAt": "2026-03-12T17:00:00Z", "endedAt": "2026-03-12T18:00:00Z"}
    with serving("serve") as (url, pid), ThreadPoolExecutor() as pool:
        client = Client(url)
        importer, other = client.register("importer").token, client.register("other").token
        forget_peak(pid)
        start, waits = time.perf_counter(), []
        importing = pool.submit(send_file, url, importer, file)
        while not importing.done():
            sent = time.perf_counter()
            client.call("PUT", f"workouts/{uuid.uuid4()}", other, workout)
            waits.append(time.perf_counter() - sent)
            time.sleep(0.01)
        seconds = time.perf_counter() - start
        assert importing.result()["sets"] == sets
        return seconds, peak_megabytes(pid), waits


def time_refusal() -> float:
    with serving("serve") as (url, _):
        token, start = Client(url).register("importer").token, time.perf_counter()
        try:
            send_file(url, token, bytes(60_000_000))
        except urllib.error.HTTPError as refusal:
            if refusal.code == 413:
                return time.perf_counter() - start
        raise AssertionError("A file of 60 MB was not refused as too large.")


def time_imports() -> list[str]:
    print(f"\n{'import':14}{'seconds':>8}{'peak MB':>9}   another member's save: median, longest")
    results = {sets: measure(sets) for sets in (10_000, 100_000)}
    for sets, (seconds, megabytes, waits) in results.items():
        others = f"{statistics.median(waits) * 1_000:.1f} ms, {max(waits) * 1_000:.1f} ms"
        print(f"{f'{sets:,} sets':14}{seconds:8.2f}{megabytes:9.0f}   {others}")
    print(f"60 MB refused in {time_refusal():.2f} s")
    seconds, megabytes, waits = results[100_000]
    goals = {
        "import time": seconds < MOST_SECONDS,
        "import memory": megabytes < MOST_MEGABYTES,
        "import growth": seconds < MOST_GROWTH * results[10_000][0],
        "others' wait in an import": max(waits) < LONGEST_WAIT,
    }
    return [goal for goal, is_met in goals.items() if not is_met]
