"""Evaluates the ranking of recommendations. docs/recommendations.md has the method."""

import os
import subprocess

from product import BINARY

LEAST_LIFT = 1.5


def evaluate(*file: str) -> list[str]:
    """Prints the report, and returns its last two figures: the lifts in NDCG and in recall."""
    command = [str(BINARY), "evaluate", *file]
    report = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    print(f"\n{report}", end="")
    return report.split()[-2:]


def evaluate_ranking() -> list[str]:
    """A file named in INTERACTIONS is only reported on."""
    lifts = [float(lift) for lift in evaluate()]
    if file := os.environ.get("INTERACTIONS"):
        evaluate(file)
    return [] if min(lifts) >= LEAST_LIFT else ["the ranking on synthetic data"]
