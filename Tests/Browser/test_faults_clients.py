"""Clients that are slow, or vanish."""

import contextlib
import socket
import time
import uuid

import pytest
from support.faults import Usage, add_long_history, alter, expect_training_to_work, sized, workout
from support.member import BENCH, Member, entry, lift
from support.server import Server
from support.videos import add_video, make_clip
from support.waiting import eventually
from support.wire import (
    TUS,
    answered,
    ask,
    begin,
    connect,
    head,
    hears,
    listen,
    new_upload,
    read,
    reset,
)

TIMEOUT = sized(3, 60)
HISTORY = "/api/v1/workouts?limit=100"


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.start(KEEPFIT_CLIENT_TIMEOUT=str(TIMEOUT))
    yield server
    server.stop()


def test_a_trickle_is_cut_off_but_a_slow_upload_and_a_quiet_stream_are_not(server, member):
    stream = listen(member)
    upload, stalled = new_upload(member, 100_000_000), new_upload(member, 100_000_000)
    before = Usage.of(server)

    trickles = []
    for _ in range(sized(10, 100)):
        trickles.append(connect(server))
        trickles[-1].sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nX-Slow: ")
        # Much of a body at once must not buy time for the rest.
        promise = {"Content-Length": 2_000_000}
        trickles.append(begin(member, "POST", "/api/v1/sessions", bytes(1_000_000), promise))
    promise = TUS | {"Upload-Offset": 0, "Content-Length": 100_000_000}
    trickles.append(begin(member, "PATCH", stalled, headers=promise))
    steady, sent = begin(member, "PATCH", upload, headers=promise), 0
    is_past_timeout_at = time.monotonic() + TIMEOUT + 1

    def are_all_cut_off():
        nonlocal sent
        sent += steady.send(bytes(10_000))
        for link in trickles:
            with contextlib.suppress(ConnectionError):
                link.send(b"x")
        return len(answered(trickles)) == len(trickles) and time.monotonic() > is_past_timeout_at

    eventually(are_all_cut_off, seconds=TIMEOUT + 30)
    assert answered([steady]) == []
    steady.close()
    eventually(
        lambda: ask(member, "HEAD", upload, headers=TUS).headers["Upload-Offset"] == str(sent)
    )
    member.add_workout(entry(BENCH, lift(80, 5)), audience="everyone")
    assert hears(stream, b"event: feed")
    before.expect_again(server)


def test_readers_that_never_read_are_let_go(server, member):
    add_long_history(member, 30)
    assert len(ask(member, "GET", HISTORY).body) > 6_000_000
    before = Usage.of(server)
    readers = [begin(member, "GET", HISTORY) for _ in range(sized(8, 200))]
    eventually(lambda: len(answered(readers)) == len(readers), seconds=120)
    expect_training_to_work(member)
    before.expect_again(server, spare_megabytes=40, seconds=TIMEOUT + 60)
    # The space for replies, and 64 results on their way from the database.
    assert Usage.of(server).peak_megabytes < before.peak_megabytes + 800


@pytest.mark.parametrize("vanish", [reset, socket.socket.close], ids=["reset", "closed"])
def test_clients_that_vanish_at_any_point_leave_nothing(server, member, tmp_path, vanish):
    video = add_video(member, make_clip(tmp_path / "clip.mp4", seconds=1), "Flow", "yoga")
    # More than the sockets' buffers hold, so that a download is cut off in the middle.
    [file] = (tmp_path / "data/media/videos").glob("*/*")
    file.write_bytes(bytes(30_000_000))
    alter(server, "UPDATE uploads SET bytes = 30000000")
    download = member.call("GET", f"/videos/{video}")["url"]
    upload = new_upload(member, 500_000_000)
    watcher = Member(server, "ben")
    before = Usage.of(server)

    for _ in range(sized(15, 300)):
        half = connect(server)
        half.sendall(head("GET", "/")[:-2])
        [stored] = (tmp_path / "data/media/uploads").iterdir()
        rest = TUS | {"Upload-Offset": stored.stat().st_size, "Content-Length": 100_000_000}
        downloading = begin(member, "GET", download)
        assert downloading.recv(12) == b"HTTP/1.1 200"
        for link in [
            half,
            downloading,
            listen(watcher),
            begin(member, "GET", "/"),
            begin(member, "PUT", f"/api/v1/workouts/{uuid.uuid4()}", workout()),
            begin(member, "POST", "/api/v1/sessions", bytes(1_000_000), {"Content-Length": 2**20}),
            begin(member, "PATCH", upload, bytes(600_000), rest),
        ]:
            vanish(link)

    before.expect_again(server, seconds=TIMEOUT + 60)
    assert len(read(begin(member, "GET", download)).body) == 30_000_000
