"""What the tests of live video share."""

import json
import os
import shutil
import socket
import subprocess
import urllib.error
import urllib.request
from pathlib import Path

from support.server import PATH, free_port
from support.waiting import eventually


def status_of(method: str, url: str, offer: str | None = None, token: str | None = None) -> int:
    headers = {"Content-Type": "application/sdp"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = urllib.request.Request(url, offer and offer.encode(), headers, method=method)
    try:
        with urllib.request.urlopen(request, timeout=30) as reply:
            return reply.status
    except urllib.error.HTTPError as error:
        return error.code


def mediamtx_of(server) -> int | None:
    for children in Path(f"/proc/{server.process.pid}/task").glob("*/children"):
        for child in children.read_text().split():
            if Path(f"/proc/{child}/comm").read_text() == "mediamtx\n":
                return int(child)
    return None


class ExternalMediaMTX:
    """A real one, which runs within `with`. Unless it is locked, anyone may watch."""

    def __init__(self, folder: Path, is_locked: bool = True):
        self._api_port = free_port()
        api, webrtc = f"127.0.0.1:{self._api_port}", f"127.0.0.1:{free_port()}"
        actions = [{"action": action} for action in ("api", "publish", "read")]
        users = [{"user": "keepfit", "pass": "chalk", "permissions": actions}]
        unused = ("rtsp", "rtmp", "hls", "srt", "webrtcIPsFromInterfaces")
        configuration = dict.fromkeys(unused, False) | {
            "api": True,
            "apiAddress": api,
            "webrtcAddress": webrtc,
            "webrtcLocalUDPAddress": webrtc,
            "webrtcAdditionalHosts": ["127.0.0.1"],
            "authInternalUsers": users
            + [{"user": "any", "permissions": actions[2:]}] * (not is_locked),
        }
        self._file = folder / "external.yml"
        self._file.write_text(json.dumps(configuration))
        self.settings = {
            "KEEPFIT_MEDIAMTX_API": f"http://{api}",
            "KEEPFIT_MEDIAMTX_URL": f"http://{webrtc}",
            "KEEPFIT_MEDIAMTX_LOGIN": "keepfit:chalk",
        }

    def __enter__(self):
        program = shutil.which("mediamtx", path=PATH)
        self._process = subprocess.Popen([program, self._file], env={"PATH": os.defpath})
        try:
            eventually(self._is_listening)
        except AssertionError:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()

    def _is_listening(self) -> bool:
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", self._api_port)) == 0
