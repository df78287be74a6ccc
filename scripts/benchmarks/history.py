"""Times a member's pages after one year of training and after ten."""

import random
import statistics
import time
import uuid
from datetime import UTC, datetime, timedelta

from product import Client, serving

from benchmarks import training_log

WORKOUTS_A_YEAR = 200
MOST_RATIO = 1.5
PAGES = [
    "/",
    "/history",
    "/records",
    "/exercises/squat-barbell",
    "/progress",
    "/rewind",
    "/me",
    "training",
]


def train(client: Client, years: int) -> str:
    """Registers a member who weighs in weekly and takes a fortnight off each year."""
    token, chance = client.register(f"trained{years}").token, random.Random(years)
    routines = [str(uuid.uuid4()) for _ in range(3)]
    for day, routine in enumerate(routines):
        client.call("PUT", f"routines/{routine}", token, training_log.routine(day))
    count, now = years * WORKOUTS_A_YEAR, datetime.now(UTC)
    for number in range(count):
        year, age = divmod(count - 1 - number, WORKOUTS_A_YEAR)
        start = now - timedelta(days=1 + 365 * year + 1.75 * age)
        workout = training_log.workout(number, start, chance) | {"routineId": routines[number % 3]}
        client.call("PUT", f"workouts/{uuid.uuid4()}", token, workout)
        if number % 4 == 0:
            weight = {"value": round(chance.gauss(80, 1), 1), "unit": "kg"}
            client.call("PUT", f"me/weights/{start.date()}", token, weight)
    return token


def time_histories() -> list[str]:
    print(f"\n{'median ms, by years of training':46}{1:8}{10:8}   ratio")
    missed = []
    with serving("serve") as (url, _):
        client = Client(url)
        tokens = [train(client, years) for years in (1, 10)]

        def milliseconds(path: str, token: str) -> float:
            start = time.perf_counter()
            client.send(path, token)
            return (time.perf_counter() - start) * 1_000

        for path in PAGES:
            pairs = [[milliseconds(path, token) for token in tokens] for _ in range(100)]
            short, long = map(statistics.median, zip(*pairs, strict=True))
            print(f"{path:46}{short:8.2f}{long:8.2f}{long / short:8.2f}")
            if path.startswith("/") and long / short > MOST_RATIO:
                missed.append(f"{path} with ten times the history")
    return missed
