"""KeepFit beside PocketBase, by a script that is kept outside the repository."""

import importlib
import sys

from product import ROOT

COMPARISON = ROOT.parent / "shared/bench"
LEAST_RATIOS = {"history": 3, "search": 3, "save": 1.2}


def compare_with_pocketbase() -> list[str]:
    if not (COMPARISON / "versus.py").exists():
        print(f"SKIPPED: the comparison with PocketBase needs {COMPARISON}")
        return []
    sys.path.append(str(COMPARISON))
    ratios = importlib.import_module("versus").compare()[1]
    missed = [work for work, least in LEAST_RATIOS.items() if ratios[work] < least]
    return missed + (["memory"] if ratios["memoryMB"] > 1 else [])
