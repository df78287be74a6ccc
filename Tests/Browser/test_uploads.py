"""Uploads and files over real sockets, with a tus client that is not ours. No browser is needed."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.member import Member
from support.uploads import begin, film, hanging_ffmpeg, path_replacing, publish, send, uploader
from support.waiting import eventually
from support.wire import TUS


def test_an_upload_resumes_after_a_lost_signal_and_a_restart_and_then_seeks(
    server, member, tmp_path
):
    noise = "color=gray:s=640x360:d=2,noise=alls=60:allf=t"
    clip = film(tmp_path / "clip.mov", noise, "-preset", "ultrafast", "-qp", "30")
    data = clip.read_bytes()
    assert len(data) > 2_000_000
    first = uploader(member, clip, chunk_size=100_000)
    first.upload(stop_at=200_000)

    def rest_from(offset):
        return {**TUS, "Upload-Offset": offset, "Content-Length": len(data) - offset}

    # A stranger is refused before a byte is asked for.
    waiting = {**rest_from(200_000), "Expect": "100-continue"}
    with begin(Member(server, "bob"), "PATCH", first.url, waiting) as link:
        assert link.recv(12) == b"HTTP/1.1 404"
    # One that sends all the same still gets to read why.
    path = first.url.removeprefix(server.url)
    assert send(member, "PATCH", path, {**TUS, "Upload-Offset": "0"}, data)[0].status == 409

    with begin(member, "PATCH", first.url, rest_from(200_000)) as lost:
        lost.sendall(data[200_000:900_000])
        eventually(lambda: first.get_offset() == 900_000)
        # The server cannot know that this connection is dead, and a new one need not wait for it.
        pieces = (data[at : at + 1_000] for at in range(900_000, 1_700_000, 1_000))
        reply, _ = send(member, "PATCH", path, {**TUS, "Upload-Offset": "900000"}, pieces)
        assert reply.headers["Upload-Offset"] == "1700000"
        lost.sendall(bytes(1_000))

    with begin(member, "PATCH", first.url, rest_from(1_700_000)) as cut:
        cut.sendall(data[1_700_000:1_800_000])
        eventually(lambda: first.get_offset() == 1_800_000)
        server.process.terminate()
        assert server.process.wait(15) == 0
    server.start()

    resumed = uploader(member, clip, url=first.url)
    assert resumed.offset == 1_800_000
    resumed.upload()
    [stored] = (tmp_path / "data/media/uploads").iterdir()
    assert stored.read_bytes() == data

    video = publish(member, resumed)
    url = eventually(lambda: member.call("GET", video)["url"], seconds=90)
    [mp4] = (tmp_path / "data/media/videos").glob("*/*")
    whole = mp4.read_bytes()
    assert len(whole) > 600_000
    assert send(member, "GET", url, {"Accept-Encoding": "gzip"})[1] == whole
    reply, part = send(member, "GET", url, {"Range": "bytes=1000-599999"})
    assert (reply.status, part) == (206, whole[1_000:600_000])
    reply, nothing = send(member, "HEAD", url)
    assert (int(reply.headers["Content-Length"]), nothing) == (len(whole), b"")


def test_a_warning_from_one_of_ffprobes_libraries_spoils_no_video(unstarted_server, tmp_path):
    script = f'echo "Warning: using insecure memory!" >&2; exec {shutil.which("ffprobe")} "$@"'
    unstarted_server.start(PATH=path_replacing("ffprobe", script, tmp_path))
    member = Member(unstarted_server)
    upload = uploader(member, film(tmp_path / "clip.mp4", "testsrc=s=96x64:d=1"))
    upload.upload()
    video = publish(member, upload)
    eventually(lambda: member.call("GET", video)["state"] != "processing")
    assert member.call("GET", video)["state"] == "ready"


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_a_conversion_is_finished_after_a_restart(server, tmp_path, stop):
    # An ffmpeg that hangs, so that the restart is sure to come in the middle of it.
    path, started = hanging_ffmpeg(tmp_path)
    server.stop()
    server.start(PATH=path)
    member = Member(server)
    upload = uploader(member, film(tmp_path / "clip.mp4", "testsrc=s=96x64:d=1"))
    upload.upload()
    video = publish(member, upload)
    child = int(eventually(lambda: started.exists() and started.read_text()))

    getattr(server.process, stop)()
    status = server.process.wait(15)
    if stop == "terminate":
        assert status == 0
        eventually(lambda: not is_running(child), seconds=5)
    else:
        os.kill(child, signal.SIGKILL)
        # Stands in for the 20 seconds in which the dead server's lease runs out.
        with closing(sqlite3.connect(tmp_path / "data/keepfit.sqlite")) as database, database:
            database.execute("UPDATE jobs SET run_at = run_at - 20000 WHERE kind = 'transcode'")
    server.start()
    eventually(lambda: member.call("GET", video)["state"] == "ready", seconds=15)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False
