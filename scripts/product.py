"""Runs the release build for the benchmark and the screenshots."""

import contextlib
import http.client
import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.parse
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
BINARY = ROOT / ".build/release/keepfit"
FLAGS = "--listen=127.0.0.1:0 --signup=open --rate-limits=off --offline=on"


class Running(NamedTuple):
    url: str
    pid: int


class Account(NamedTuple):
    id: str
    token: str


class Client:
    """One connection to the API, kept open."""

    def __init__(self, url: str):
        self.connection = http.client.HTTPConnection(urllib.parse.urlsplit(url).netloc)

    def send(self, path: str, token: str = "", body: object = None, method: str = "GET") -> bytes:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        content = None if method == "GET" else json.dumps(body or {})
        self.connection.request(
            method, path if path[0] == "/" else f"/api/v1/{path}", content, headers
        )
        reply = self.connection.getresponse()
        if reply.status >= 300:
            sys.exit(f"{path}: {reply.status} {reply.read()!r}")
        return reply.read()

    def call(self, method: str, path: str, token: str = "", body: object = None) -> Any:
        return json.loads(self.send(path, token, body, method) or "null")

    def register(self, name: str) -> Account:
        account = {"name": name, "username": name, "email": f"{name}@example.org"}
        session = self.call("POST", "accounts", body=account | {"password": "a long password"})
        return Account(session["user"]["id"], session["token"])


@contextlib.contextmanager
def serving(
    command: str, data: Path | None = None, binary: Path = BINARY, bucket: str = ""
) -> Iterator[Running]:
    """Runs `keepfit serve` or `keepfit demo` on a free port, by default on a scratch folder."""
    with tempfile.TemporaryDirectory() as scratch:
        flags = [f"--data={data or scratch}", *FLAGS.split()] + [f"--s3={bucket}"] * bool(bucket)
        environment = {name: value for name, value in os.environ.items() if "KEEPFIT_" not in name}
        with subprocess.Popen(
            [str(binary), command, *flags], stdout=subprocess.PIPE, text=True, env=environment
        ) as server:
            try:
                url = next(line.split()[-1] for line in server.stdout or [] if "serving" in line)
                yield Running(url, server.pid)
            finally:
                server.terminate()


@contextlib.contextmanager
def chromium(*flags: str, program: str = "chromium") -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = shutil.which(program)
        with playwright.chromium.launch(
            executable_path=path, args=["--no-proxy-server", *flags]
        ) as browser:
            yield browser
