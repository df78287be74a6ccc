"""A disk that really fills: a small tmpfs in a mount namespace of the test's own."""

import errno
import os
import subprocess
import uuid
from datetime import date, timedelta
from pathlib import Path

import pytest
from support.faults import expect_training_to_work, workout
from support.member import BENCH, Member, entry, lift
from support.server import Server
from support.waiting import eventually
from support.wire import TUS, ask, new_upload

PAGES = "/ /me /history /records /progress /plan /train /discover /notifications /settings /healthz"


class Disk:
    def __init__(self, seen_from_outside: Path):
        self.folder = seen_from_outside
        self._filler = seen_from_outside / "filler"

    def fill(self, leaving: int = 0) -> None:
        with self._filler.open("ab", buffering=0) as filler:
            with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
                while True:
                    filler.write(bytes(1 << 20))
            filler.truncate(filler.tell() - leaving)

    def free(self) -> None:
        self._filler.unlink()


@pytest.fixture
def server(tmp_path):
    """Not started until `disk` has somewhere to put it."""
    return Server(tmp_path)


@pytest.fixture
def disk(server):
    (data := server.folder / "data").mkdir()
    script = 'mount -t tmpfs -o size=64m tmpfs "$0"; mkdir "$0/tmp"; echo ready; read'
    command = ["unshare", "--mount", "--propagation", "private", "bash", "-ec", script, data]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if holder.stdout.readline() != b"ready\n":
            pytest.skip("no mount namespace can be made here")
        server.under = [
            "nsenter",
            f"--mount=/proc/{holder.pid}/ns/mnt",
            "env",
            f"TMPDIR={data}/tmp",
        ]
        server.start()
        yield Disk(Path(f"/proc/{holder.pid}/root{data}"))
        server.stop()


@pytest.fixture
def member(server, disk):
    return Member(server)


def expect_full(reply) -> None:
    assert (reply.status, "disk is full" in reply.body.decode()) == (507, True), reply.body


def save_until_refused(member) -> list[str]:
    """SQLite's log may have room of its own left."""
    saved = []
    while (
        reply := ask(member, "PUT", f"/api/v1/workouts/{uuid.uuid4()}", workout())
    ).status == 201:
        saved.append(reply.json["id"])
    expect_full(reply)
    return saved


def export(days: int) -> bytes:
    header = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight (kg),Reps\n"
    dates = (date(2015, 1, 1) + timedelta(day) for day in range(days))
    rows = (
        f"{day} 18:00:00,Push,1h,Bench Press (Barbell),{order},80,5\n"
        for day in dates
        for order in range(1, 11)
    )
    return (header + "".join(rows)).encode()


def noise(path: Path, *options: str) -> bytes:
    source = "color=gray:s=1280x720:d=1,noise=alls=60:allf=t"
    subprocess.run(
        ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, *options, path], check=True
    )
    return path.read_bytes()


def test_every_write_is_refused_clearly_while_reads_go_on(member, disk, tmp_path):
    first = member.add_workout(entry(BENCH, lift(80, 5)))["id"]
    photo, video = noise(tmp_path / "a.jpg", "-frames:v", "1"), os.urandom(2_000_000)
    upload = new_upload(member, len(video))

    def send_video():
        offset = int(ask(member, "HEAD", upload, headers=TUS).headers["Upload-Offset"])
        return ask(member, "PATCH", upload, video[offset:], TUS | {"Upload-Offset": offset})

    disk.fill(leaving=500_000)
    expect_full(send_video())
    saved = save_until_refused(member)
    expect_full(send_video())
    expect_full(ask(member, "POST", "/api/v1/uploads", headers=TUS | {"Upload-Length": 9}))
    expect_full(ask(member, "POST", "/api/v1/pictures", photo))
    expect_full(ask(member, "POST", "/api/v1/imports?unit=kg", export(3)))

    assert {item["id"] for item in member.workouts()} == {first, *saved}
    paths = [*PAGES.split(), f"/workouts/{first}", "/api/v1/me/archive", "/api/v1/events"]
    assert {path: ask(member, "GET", path).status for path in paths} == dict.fromkeys(paths, 200)

    disk.free()
    expect_training_to_work(member)
    assert ask(member, "POST", "/api/v1/pictures", photo).status == 201
    assert ask(member, "POST", "/api/v1/imports?unit=kg", export(3)).json["newWorkouts"] == 3
    assert send_video().status == 204
    [stored] = (disk.folder / "media/uploads").iterdir()
    assert stored.read_bytes() == video


def test_an_import_that_fills_the_disk_leaves_nothing_and_can_be_repeated(member, disk):
    def attempt():
        return ask(member, "POST", "/api/v1/imports?unit=kg", export(1_500))

    disk.fill(leaving=1_000_000)
    expect_full(attempt())
    disk.free()
    eventually(lambda: member.call("GET", "/imports")["items"] == [])
    assert member.workouts() == []
    assert attempt().json["newWorkouts"] == 1_500


def test_a_picture_that_fits_but_whose_print_does_not_is_not_called_damaged(member, disk, tmp_path):
    photo = noise(tmp_path / "a.jpg", "-frames:v", "1", "-q:v", "20")
    disk.fill(leaving=len(photo) + 100_000)
    expect_full(ask(member, "POST", "/api/v1/pictures", photo))


def test_a_video_whose_conversion_fills_the_disk_is_kept_for_another_try(member, disk, tmp_path):
    clip = noise(tmp_path / "noise.mp4", "-preset", "ultrafast", "-crf", "35", "-r", "10")
    upload = new_upload(member, len(clip))
    assert ask(member, "PATCH", upload, clip, TUS | {"Upload-Offset": 0}).status == 204
    disk.fill(leaving=300_000)
    path = f"/videos/{uuid.uuid4()}"
    member.call("PUT", path, {"uploadId": upload[-36:], "title": "Flow", "category": "yoga"})

    def has_been_tried():
        is_logged = "transcode job failed" in member.server.log.read_text()
        return is_logged or member.call("GET", path)["state"] != "processing"

    eventually(has_been_tried, seconds=90)
    assert member.call("GET", path)["state"] == "processing"
    [original] = (disk.folder / "media/uploads").iterdir()
    assert original.read_bytes() == clip


def test_a_restart_on_a_full_disk_serves_or_says_why_not(server, member, disk):
    disk.fill(leaving=200_000)
    saved = save_until_refused(member)
    assert saved
    server.process.kill()
    server.stop()
    server.start()
    assert {item["id"] for item in member.workouts()} == set(saved)

    # A clean stop removes SQLite's log, and there is then no room to make it again.
    disk.free()
    server.stop()
    disk.fill()
    with pytest.raises(RuntimeError, match=r"keepfit: .*disk is full\n$"):
        server.start()
    disk.free()
    server.start()
    assert {item["id"] for item in member.workouts()} == set(saved)
    expect_training_to_work(member)
