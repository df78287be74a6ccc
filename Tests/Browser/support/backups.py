"""Runs the commands for backups, and reads and forges their files with other tools."""

import hashlib
import io
import json
import subprocess
import tarfile
import urllib.request
from pathlib import Path

from support.member import Member
from support.server import BINARY, PATH, ROOT
from support.waiting import eventually

PICTURE = (ROOT / "Tests/Pictures/sideways.png").read_bytes()


def attempt(folder: Path, *words, under=(), **settings: str) -> subprocess.CompletedProcess:
    """Runs a command on the data that a `Server` in this folder has."""
    usual = {"PATH": PATH, "KEEPFIT_DATA": str(folder / "data"), "KEEPFIT_OFFLINE": "on"}
    return subprocess.run(
        [*under, BINARY, *words], env=usual | settings, capture_output=True, text=True, timeout=120
    )


def keepfit(folder: Path, *words, **settings: str) -> str:
    result = attempt(folder, *words, **settings)
    assert result.returncode == 0, result.stderr
    return result.stdout


def refusal(folder: Path, *words, **settings) -> str:
    result = attempt(folder, *words, **settings)
    assert result.returncode == 1, result
    return result.stderr


def entries(backup: Path) -> dict[str, bytes]:
    plain = subprocess.check_output(["zstd", "-dc", backup])
    with tarfile.open(fileobj=io.BytesIO(plain)) as tar:
        return {entry.name: tar.extractfile(entry).read() for entry in tar}


def tables(backup: Path) -> dict[str, list[str]]:
    """Each table's rows, in a form and an order that do not depend on the database."""
    found: dict[str, list[str]] = {}
    for path, content in entries(backup).items():
        if path.startswith("tables/"):
            batch = json.loads(content)
            rows = (dict(zip(batch["columns"], row, strict=True)) for row in batch["rows"])
            found.setdefault(batch["table"], []).extend(json.dumps(r, sort_keys=True) for r in rows)
    return {name: sorted(rows) for name, rows in found.items()}


def forge(file: Path, contents: dict, *, relist: bool = True) -> Path:
    """Writes entries under a valid seal. One that is a `str` becomes a link to that path."""
    contents = dict(contents)
    manifest = json.loads(contents.pop("manifest.json"))
    if relist:
        manifest["parts"] = [
            {"path": path, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
            for path, content in contents.items()
            if isinstance(content, bytes)
        ]
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w") as tar:
        for path, content in (contents | {"manifest.json": json.dumps(manifest).encode()}).items():
            entry = tarfile.TarInfo(path)
            if isinstance(content, str):
                entry.type, entry.linkname, content = tarfile.SYMTYPE, content, b""
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    packed = subprocess.check_output(["zstd"], input=plain.getvalue())
    seal = b"P*M\x18G\0\0\0sha256:" + hashlib.sha256(packed).hexdigest().encode()
    file.write_bytes(packed + seal)
    return file


def transfer(member: Member, path: str, content: bytes | None = None) -> bytes:
    """Gets a file, or posts one."""
    headers = {
        "Authorization": f"Bearer {member.token}",
        "Content-Type": "application/octet-stream",
    }
    request = urllib.request.Request(f"{member.server.url}/api/v1{path}", content, headers)
    with urllib.request.urlopen(request, timeout=60) as reply:
        return reply.read()


def add_photo(member: Member) -> str:
    """Gives the path of its picture."""
    picture = json.loads(transfer(member, "/pictures", PICTURE))["id"]
    member.call("POST", "/photos", {"pictureId": picture, "audience": "private"})
    return f"/pictures/{picture}"


def back_up_now(admin: Member) -> dict:
    """Has the server make a backup, and gives how that ended."""
    admin.call("POST", "/server/backups")

    def ended():
        latest = admin.call("GET", "/server/backups")["backups"][0]
        return latest["state"] != "running" and latest

    return eventually(ended, seconds=120)
