"""The parts of the benchmark, each of which gives the goals that it missed, and their data."""
