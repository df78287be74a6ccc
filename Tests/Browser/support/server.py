"""A real KeepFit server, on a port and a data folder of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BINARY = Path(os.environ.get("KEEPFIT_BINARY", ROOT / ".build/debug/keepfit")).resolve()
PATH = f"{ROOT}/.tools/bin:{os.environ['PATH']}"
START_SECONDS = 30


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """Can be stopped and started again, with the same address and data."""

    def __init__(self, folder: Path):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        self._binary = BINARY
        # A command that it is run by, such as prlimit.
        self.under: list[str] = []
        self.process: subprocess.Popen | None = None

    def start(self, **settings: str) -> None:
        """Starts it and waits until it answers. Settings are named as in the environment."""
        environment = {
            **{name: value for name, value in os.environ.items() if "KEEPFIT_" not in name},
            "PATH": PATH,
            "KEEPFIT_DATA": str(self.folder / "data"),
            "KEEPFIT_LISTEN": f"127.0.0.1:{self.port}",
            "KEEPFIT_MEDIA_LISTEN": "127.0.0.1:0",
            "KEEPFIT_SIGNUP": "open",
            "KEEPFIT_RATE_LIMITS": "off",
            "KEEPFIT_OFFLINE": "on",
            **settings,
        }
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.under, self._binary, "serve"], env=environment, stdout=log, stderr=log
            )
        self.wait_until_healthy()

    def wait_until_healthy(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not self._is_healthy():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
            time.sleep(0.02)

    def stop(self) -> None:
        process, self.process = self.process, None
        if process is None:
            return
        process.terminate()
        try:
            process.wait(START_SECONDS)
        finally:
            process.kill()

    def document(self) -> dict:
        """Its OpenAPI document."""
        with urllib.request.urlopen(f"{self.url}/api/v1/openapi.json", timeout=60) as reply:
            return json.load(reply)

    @contextmanager
    def frozen(self):
        """Takes connections but answers none, as on a signal too weak to use."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def update(self) -> None:
        """Restarts as a new release, whose assets have other addresses."""
        self.stop()
        release = self.folder / f"release-{time.monotonic_ns()}"
        for resources in BINARY.parent.glob("*.resources"):
            shutil.copytree(resources, release / resources.name)
        styles = release / "KeepFit_Web.resources/Assets/styles/train"
        (styles / "release.css").write_text(f"/* {release.name} */\n")
        self._binary = Path(shutil.copy(BINARY, release))
        self.start()

    def _is_healthy(self) -> bool:
        try:
            with urllib.request.urlopen(f"{self.url}/healthz", timeout=5):
                return True
        except OSError:
            return False


@contextmanager
def serving(folder: Path, **settings: str):
    folder.mkdir(exist_ok=True)
    server = Server(folder)
    try:
        server.start(**settings)
        yield server
    finally:
        server.stop()
