"""The demo's data, for a server to start on."""

import subprocess
from pathlib import Path

from support.server import BINARY, PATH


def fill_with_demo(folder: Path, *flags: str) -> None:
    """Fills the data that a `Server` in this folder will have."""
    command = [BINARY, "demo", f"--data={folder}/data", "--offline=on", *flags]
    command += ["--listen=127.0.0.1:0", "--media-listen=127.0.0.1:0"]
    with subprocess.Popen(command, env={"PATH": PATH}, stdout=subprocess.PIPE, text=True) as filler:
        is_filled = any("serving" in line for line in filler.stdout)
        filler.terminate()
    assert is_filled
