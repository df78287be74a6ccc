"""Made-up training for the benchmarks: three routines in turn, with loads that level off."""

import math
import random
from datetime import datetime, timedelta
from typing import Any

DAYS = [
    ["bench-press-barbell", "overhead-press-barbell", "biceps-curl-dumbbell", "squat-barbell"],
    ["deadlift-barbell", "bent-over-row-barbell", "pull-up", "biceps-curl-dumbbell"],
    ["squat-barbell", "bench-press-barbell", "bent-over-row-barbell", "overhead-press-barbell"],
]


def routine(day: int) -> dict[str, Any]:
    exercises = [
        {"exerciseId": lift, "progression": True, "sets": [{"reps": 8}] * 5} for lift in DAYS[day]
    ]
    return {"title": f"Day {day + 1}", "place": "gym", "level": "medium", "exercises": exercises}


def workout(number: int, start: datetime, chance: random.Random) -> dict[str, Any]:
    """A member's workout of that number, with 20 sets."""
    strength = 100 - 60 * math.exp(-number / 300) + chance.uniform(-8, 4)

    def sets(lift: str) -> list[dict[str, Any]]:
        counts = sorted((chance.randint(5, 10) for _ in range(5)), reverse=True)
        if lift == "pull-up":
            return [{"reps": reps} for reps in counts]
        loads = [round(strength / (1 + reps / 30) / 2.5) * 2.5 for reps in counts]
        return [
            {"reps": reps, "weight": {"value": load, "unit": "kg"}}
            for reps, load in zip(counts, loads, strict=True)
        ]

    return {
        "title": f"Day {number % 3 + 1}",
        "startedAt": start.isoformat(),
        "endedAt": (start + timedelta(hours=1)).isoformat(),
        "exercises": [{"exerciseId": lift, "sets": sets(lift)} for lift in DAYS[number % 3]],
    }
