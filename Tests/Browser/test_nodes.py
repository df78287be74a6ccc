"""Real processes that share one PostgreSQL and one S3 server, and nothing else."""

import asyncio
import copy
import http.client
import itertools
import os
import re
import select
import signal
import subprocess
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import pytest
from playwright.sync_api import expect
from support.mail import MailServer
from support.member import BENCH, Member, befriend, entry, lift
from support.server import ROOT, Server
from support.stores import psql
from support.uploads import begin, film, hanging_ffmpeg, publish, send, uploader
from support.waiting import eventually
from support.wire import TUS, listen


@pytest.fixture
def start(tmp_path, postgres, bucket):
    """Starts another node, with a folder of its own."""
    nodes = []

    def start(**settings) -> Server:
        folder = tmp_path / uuid.uuid4().hex
        folder.mkdir()
        nodes.append(node := Server(folder))
        node.start(KEEPFIT_DATABASE=postgres, KEEPFIT_S3=bucket.url, **settings)
        return node

    yield start
    for node in nodes:
        node.stop()


@pytest.fixture
def server(start):
    return start()


def on(node: Server, member: Member) -> Member:
    """The same member, sent to another node."""
    moved = copy.copy(member)
    moved.server = node
    return moved


def kill(node: Server) -> None:
    node.process.kill()
    node.process.wait()


def test_nodes_that_start_together_migrate_once_and_honour_each_others_link(start, postgres):
    with ThreadPoolExecutor() as pool:
        nodes = list(pool.map(lambda _: start(KEEPFIT_URL="https://gym.example.org"), range(3)))
    assert psql(postgres, "SELECT COUNT(DISTINCT xmin::text) FROM migrations") == "1"
    assert (
        psql(postgres, "SELECT deadlocks FROM pg_stat_database WHERE datname = current_catalog")
        == "0"
    )
    [code] = eventually(lambda: re.findall(r"invitation=([\w-]+)", nodes[0].log.read_text()))
    admin = Member(nodes[1], invitation=code)
    assert on(nodes[2], admin).call("GET", "/server/services")["items"]
    for node in nodes:
        assert "failed" not in node.log.read_text()
        eventually(lambda node=node: "No shared MediaMTX is named" in node.log.read_text())


def test_an_event_on_one_node_reaches_a_page_on_another_even_across_a_lost_listener(
    start, postgres, page, member
):
    ben = Member(start(), "ben")
    befriend(member, ben)
    chat = member.call("PUT", f"/users/{ben.id}/chat")["id"]

    def write(text):
        ben.call("PUT", f"/messages/{uuid.uuid4()}", {"chatId": chat, "text": text})

    with page.expect_response("**/api/v1/events?*"):
        page.goto(f"/chats/{chat}")
    # The first may be read when the stream opens, but the second can only be heard of.
    for said in (["Gym?"], ["Gym?", "At six"]):
        write(said[-1])
        expect(page.locator(".bubble > p")).to_have_text(said)

    listeners = "pg_stat_activity WHERE datname = current_catalog AND query LIKE 'DO %LISTEN%'"
    assert psql(postgres, f"SELECT COUNT(pg_terminate_backend(pid, 5000)) FROM {listeners}") == "2"
    write("Or seven")
    expect(page.locator(".bubble > p")).to_have_text(["Gym?", "At six", "Or seven"])


def test_a_job_runs_once(start, postgres, tmp_path):
    class SlowMailServer(MailServer):
        async def handle_DATA(self, *arguments):
            # Each node looks at the queue twice while a mail is on its way.
            await asyncio.sleep(1.1)
            return await super().handle_DATA(*arguments)

    with SlowMailServer(tmp_path) as mail:
        nodes = [start(**mail.settings()) for _ in range(2)]
        names = [f"lifter{number}" for number in range(6)]
        with ThreadPoolExecutor() as pool:
            list(pool.map(Member, itertools.cycle(nodes), names))
        eventually(lambda: not psql(postgres, "SELECT 1 FROM jobs WHERE kind = 'link mail'"))
        assert sorted(mail.take()[0] for _ in names) == [f"{name}@example.org" for name in names]
        assert mail.is_empty


def test_limits_are_shared(start):
    nodes = [start(KEEPFIT_RATE_LIMITS="on") for _ in range(2)]
    member = Member(nodes[0])
    with ExitStack() as stack:
        streams = [
            stack.enter_context(listen(on(node, member))) for node in nodes for _ in range(15)
        ]

        def has_ended(stream):
            watch = select.poll()
            watch.register(stream, select.POLLRDHUP)
            return bool(watch.poll(0))

        eventually(lambda: [has_ended(stream) for stream in streams] == [True] * 10 + [False] * 20)

        links = [
            stack.enter_context(closing(http.client.HTTPConnection("127.0.0.1", node.port)))
            for node in nodes
        ]
        admitted = Counter()
        for link in itertools.islice(itertools.cycle(links), 12_000):
            minute = time.time() // 60
            link.request(
                "PUT", "/api/v1/nowhere", headers={"Authorization": f"Bearer {member.token}"}
            )
            with link.getresponse() as reply:
                reply.read()
            if reply.status == 429:
                break
            admitted[minute] += 1
        assert reply.status == 429
        assert 2_990 <= max(admitted.values()) <= 3_110


def test_an_upload_begun_on_a_node_that_is_killed_resumes_on_another(
    start, server, member, bucket, tmp_path
):
    noise = "color=gray:s=640x360:d=1,noise=alls=60:allf=t"
    clip = film(tmp_path / "clip.mov", noise, "-preset", "ultrafast", "-qp", "30")
    data = clip.read_bytes()
    first = uploader(member, clip, chunk_size=100_000)
    first.upload(stop_at=200_000)
    moved = on(start(), member)

    def sending(offset, count):
        rest = {**TUS, "Upload-Offset": offset, "Content-Length": len(data) - offset}
        link = begin(member, "PATCH", first.url, rest)
        link.sendall(data[offset : offset + count])
        return link

    def spooled():
        with suppress(OSError):
            return sum(file.stat().st_size for file in server.folder.glob("data/scratch/*/*"))

    # A request that is cut off keeps its bytes.
    with sending(200_000, 300_000):
        eventually(lambda: spooled() == 300_000 or first.get_offset() > 200_000)
    eventually(lambda: first.get_offset() == 500_000)
    with sending(500_000, 100_000):
        eventually(lambda: spooled() or first.get_offset() > 500_000)
        kill(server)

    resumed = uploader(moved, clip, url=first.url.replace(server.url, moved.server.url))
    assert 500_000 <= resumed.offset <= 600_000
    resumed.upload()
    segments = sorted((key for key in bucket.keys("uploads/") if ".more/" in key), reverse=True)
    assert b"".join(map(bucket.get, segments)) == data

    video = publish(moved, resumed)
    url = eventually(lambda: moved.call("GET", video)["url"], seconds=90)
    eventually(lambda: not bucket.keys("uploads/"))
    [whole] = map(bucket.get, bucket.keys("videos/"))
    assert len(whole) > 300_000
    reply, part = send(moved, "GET", url, {"Range": "bytes=1000-299999"})
    assert (reply.status, part) == (206, whole[1_000:300_000])
    assert send(Member(moved.server, "bob"), "GET", url)[0].status == 404


def test_a_conversion_on_a_node_that_is_killed_is_finished_by_another(start, postgres, tmp_path):
    path, started = hanging_ffmpeg(tmp_path)
    member = Member(start(PATH=path))
    upload = uploader(member, film(tmp_path / "clip.mp4", "testsrc=s=96x64:d=1"))
    upload.upload()
    video = publish(member, upload)
    child = int(eventually(lambda: started.exists() and started.read_text()))
    moved = on(start(), member)
    assert moved.call("GET", video)["state"] == "processing"

    kill(member.server)
    with suppress(ProcessLookupError):
        os.kill(child, signal.SIGKILL)
    # Stands in for the 20 seconds in which the dead node's lease runs out.
    psql(postgres, "UPDATE jobs SET run_at = run_at - 20000 WHERE kind = 'transcode'")
    eventually(lambda: moved.call("GET", video)["state"] == "ready", seconds=90)


def test_an_import_survives_another_nodes_start_and_is_undone_if_its_own_is_killed(
    start, server, member, postgres
):
    def importing(who, name):
        export = (ROOT / "Tests/Exports" / name).read_bytes()
        return send(who, "POST", "/api/v1/imports", body=export)[0].status

    @contextmanager
    def halfway(name):
        """Holds an import up once it has written its workouts."""
        locks = "SELECT 1 FROM pg_locks WHERE relation = 'imported_workouts'::regclass AND {}"
        command = ["psql", "-Xq", postgres]
        with (
            ThreadPoolExecutor() as pool,
            subprocess.Popen(command, stdin=subprocess.PIPE) as holder,
        ):
            holder.stdin.write(b"BEGIN; LOCK imported_workouts IN SHARE MODE;\n")
            holder.stdin.flush()
            eventually(lambda: psql(postgres, locks.format("mode = 'ShareLock'")))
            status = pool.submit(importing, member, name)
            eventually(lambda: psql(postgres, locks.format("NOT granted")))
            yield status

    with halfway("hevy.csv") as status:
        moved = on(start(), member)
    assert status.result() == 201
    before = moved.workouts()

    with halfway("fitbod.csv"):
        whole = len(moved.workouts())
        assert whole > len(before) > 0
        kill(server)
    # Stands in for the minutes after which the sweep takes an import for dead.
    psql(postgres, "UPDATE imports SET touched_at = touched_at - 120000")

    def is_undone():
        psql(postgres, "UPDATE jobs SET run_at = 0 WHERE kind = 'sweep'")
        return len(moved.call("GET", "/imports")["items"]) == 1

    eventually(is_undone)
    assert moved.workouts() == before
    assert importing(moved, "fitbod.csv") == 201
    assert len(moved.workouts()) == whole


def test_saves_to_a_node_that_is_killed_are_neither_lost_nor_doubled(
    start, server, member, postgres
):
    moved, saved = on(start(), member), []
    workout = {
        "title": "Push",
        "startedAt": "2026-01-05T10:00:00Z",
        "endedAt": "2026-01-05T11:00:00Z",
        "exercises": [entry(BENCH, lift(60, 5))],
    }

    def save_until_cut_off():
        while True:
            path = f"/workouts/{uuid.uuid4()}"
            try:
                member.call("PUT", path, workout)
            except (OSError, http.client.HTTPException):
                return path
            saved.append(path)

    with ThreadPoolExecutor(4) as pool:
        devices = [pool.submit(save_until_cut_off) for _ in range(4)]
        try:
            eventually(lambda: len(saved) >= 40)
        finally:
            kill(server)
    for path in saved:
        assert moved.call("GET", path)["title"] == "Push"
    for device in devices:
        moved.call("PUT", device.result(), workout)
    assert int(psql(postgres, "SELECT COUNT(*) FROM workouts")) == len(saved) + 4
