"""Caddy on loopback, with the Caddyfile that ships."""

import base64
import hashlib
import http.client
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import closing
from pathlib import Path

from support.server import ROOT, START_SECONDS, free_port

CADDY = shutil.which("caddy") or shutil.which("caddy", path=ROOT / ".tools/caddy/usr/bin")
# These keep Caddy to loopback and its own certificates, which it installs nowhere.
CADDYFILE = """{
    admin off
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    log {
        level fatal
    }
}
import %s
"""


class Caddy:
    def __init__(self, folder: Path, keepfit_port: int):
        self.port = free_port()
        self.url = f"https://gym.test:{self.port}"
        self.home = folder / "caddy"
        self.home.mkdir()
        (self.home / "Caddyfile").write_text(CADDYFILE % (ROOT / "packaging/Caddyfile"))
        environment = [
            "HOME=.",
            f"KEEPFIT_URL={self.url}",
            f"KEEPFIT_LISTEN=127.0.0.1:{keepfit_port}",
        ]
        self.process = subprocess.Popen(["env", "-i", *environment, CADDY, "run"], cwd=self.home)

    def connect(self, source="127.0.0.1"):
        """A connection that checks the certificate against Caddy's own authority."""
        [authority] = self.home.rglob("root.crt")
        link = http.client.HTTPConnection("gym.test", self.port)
        link.sock = ssl.create_default_context(cafile=authority).wrap_socket(
            socket.create_connection(("127.0.0.1", self.port), 120, (source, 0)),
            server_hostname="gym.test",
        )
        return link

    def wait(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while True:
            try:
                return self.connect().close()
            except (OSError, ValueError):
                assert self.process.poll() is None and time.monotonic() < deadline
                time.sleep(0.05)

    def send(self, member, method, path, headers=None, body=None):
        with closing(self.connect()) as link:
            link.request(method, path, body, bearer(member) | (headers or {}))
            reply = link.getresponse()
            return reply, reply.read()

    def key_digest(self) -> str:
        """The name by which Chromium can be told to trust this one certificate."""
        [key] = self.home.rglob("gym.test.key")
        public = subprocess.check_output(
            ["openssl", "pkey", "-in", key, "-pubout", "-outform", "der"]
        )
        return base64.b64encode(hashlib.sha256(public).digest()).decode()


def bearer(member):
    return {"Authorization": f"Bearer {member.token}"}
