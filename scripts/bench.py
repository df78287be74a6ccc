"""Measures the release build, and fails if it misses a goal. docs/performance.md has the method."""

import argparse
import resource
import sys

from benchmarks.campus import time_campus
from benchmarks.discover import time_discover
from benchmarks.feeds import time_feeds
from benchmarks.history import time_histories
from benchmarks.imports import time_imports
from benchmarks.live import time_live
from benchmarks.phone import time_phone
from benchmarks.pocketbase import compare_with_pocketbase
from benchmarks.ranking import evaluate_ranking
from benchmarks.upload import weigh_upload

PARTS = {
    "pocketbase": compare_with_pocketbase,
    "history": time_histories,
    "campus": time_campus,
    "phone": time_phone,
    "ranking": evaluate_ranking,
    "imports": time_imports,
    "upload": weigh_upload,
    "feeds": time_feeds,
    "discover": time_discover,
    "live": time_live,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(PARTS)}; by default, all")
    chosen = parser.parse_args().parts or PARTS
    if unknown := [part for part in chosen if part not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}, only {', '.join(PARTS)}")
    # Each event stream takes a file, here and in the server.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if missed := [goal for part in chosen for goal in PARTS[part]()]:
        sys.exit(f"Goals missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
