"""What Linux says of a server's process."""

import os
import re
from pathlib import Path


def megabytes(pid: int) -> float:
    return _status(pid, "VmRSS") / 1_024


def peak_megabytes(pid: int) -> float:
    return _status(pid, "VmHWM") / 1_024


def forget_peak(pid: int) -> None:
    """Such as the one that hashing a password makes."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _status(pid: int, field: str) -> int:
    [value] = re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(value)
