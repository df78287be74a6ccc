"""Times search and recommendations among 100,000 routines."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from product import BINARY, Client, serving

from benchmarks.community import Community

ROUTINES = 100_000
REQUESTS = 100
MOST_MILLISECONDS = 10


def paths(community: Community) -> dict[str, str]:
    return {
        "a common word": "search?q=strength",
        "a rare word": f"search?q={community.words[100]}",
        "an exercise": "search?q=bench%20press",
        "two unrelated words": "search?q=morning%20deadlift",
        "shorthand": "search?q=rdl",
        "a typo": "search?q=sholders",
        "one letter": "search?q=s",
        "a prefix": "search?q=kettl",
        "an author": "search?q=priya",
        "a word, place and level": "routines?q=squat&place=park&level=beginner",
        "filters only": "search?place=home&level=beginner&zone=legs&length=from15To30",
        "no equipment": "search?equipment=none",
        "newest": "search?q=squat&sort=newest",
        "most liked": "search?q=squat&sort=popular",
        "shortest": "search?q=squat&sort=length",
        "recommendations": "routines/recommended",
    }


def prepare(folder: Path, community: Community) -> str:
    """Fills a data folder, and returns the token of a member."""
    with serving("serve", folder) as (url, _):
        viewer, token = Client(url).register("seeker")
    community.seed(folder, viewer)
    subprocess.run([BINARY, "reindex", f"--data={folder}"], check=True, env={})
    return token


def median_milliseconds(client: Client, paths: dict[str, str], token: str) -> dict[str, float]:
    """The searches are made in turn, so that a slow spell of the machine falls on each alike."""
    seconds = {label: list[float]() for label in paths}
    for _ in range(REQUESTS):
        for label, path in paths.items():
            start = time.perf_counter()
            page = client.send(path, token)
            seconds[label].append(time.perf_counter() - start)
            if not json.loads(page)["items"]:
                sys.exit(f"{path} found nothing")
    return {label: statistics.median(each) * 1_000 for label, each in seconds.items()}


def time_discover() -> list[str]:
    community, missed = Community(ROUTINES), []
    with tempfile.TemporaryDirectory() as name:
        token = prepare(Path(name), community)
        with serving("serve", Path(name)) as (url, _):
            medians = median_milliseconds(Client(url), paths(community), token)
    print(f"\n{ROUTINES:,} synthetic routines and {ROUTINES * 10:,} likes: median ms")
    for label, milliseconds in medians.items():
        print(f"{label:34}{milliseconds:8.2f}")
        if milliseconds >= MOST_MILLISECONDS:
            missed.append(f"Discover ({label})")
    return missed
