"""Uploads over real sockets, with a tus client that is not ours."""

import http.client
import os
import socket
import subprocess
import uuid
from contextlib import closing

from tusclient.client import TusClient


def film(path, source, *options):
    subprocess.run(
        ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, *options, path], check=True
    )
    return path


def uploader(member, path, **options):
    headers = {"Authorization": f"Bearer {member.token}"}
    client = TusClient(f"{member.server.url}/api/v1/uploads", headers)
    return client.uploader(str(path), metadata={"filename": "Übung 1.mov"}, **options)


def publish(member, upload):
    path = f"/videos/{uuid.uuid4()}"
    draft = {"uploadId": upload.url.split("/")[-1], "title": "Flow", "category": "yoga"}
    assert member.call("PUT", path, draft)["state"] == "processing"
    return path


def send(member, method, path, headers=None, body=None):
    headers = {"Authorization": f"Bearer {member.token}", **(headers or {})}
    with closing(http.client.HTTPConnection("127.0.0.1", member.server.port, timeout=30)) as link:
        link.request(method, path, body, headers)
        reply = link.getresponse()
        return reply, reply.read()


def begin(member, method, url, headers):
    """Sends a request's headers, and leaves the rest to the caller."""
    lines = [f"{method} {url.removeprefix(member.server.url)} HTTP/1.1", "Host: localhost"]
    headers = {"Authorization": f"Bearer {member.token}", **headers}
    lines += [f"{name}: {value}" for name, value in headers.items()]
    link = socket.create_connection(("127.0.0.1", member.server.port), timeout=30)
    link.sendall("\r\n".join([*lines, "", ""]).encode())
    return link


def path_replacing(name, script, folder):
    """A PATH on which a program is a shell script."""
    program = folder / "bin" / name
    program.parent.mkdir()
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return f"{program.parent}:{os.environ['PATH']}"


def hanging_ffmpeg(folder):
    """A PATH whose ffmpeg hangs, and the file in which that will write its process id."""
    started = folder / "pid"
    return path_replacing("ffmpeg", f"echo $$ > {started}; exec sleep 30", folder), started
