"""Waiting for what happens in the background."""

import time


def eventually(is_so, seconds: float = 30):
    """Waits for something to be true, and gives it."""
    deadline = time.monotonic() + seconds
    while not (value := is_so()):
        assert time.monotonic() < deadline, "It did not happen in time"
        time.sleep(0.05)
    return value
