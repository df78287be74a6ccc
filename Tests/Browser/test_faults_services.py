"""PostgreSQL, mail, Zoom and MediaMTX that die or hang, and come back."""

import os
import signal
import socket
import subprocess
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest
from support.faults import Usage, alter, expect_training_to_work, only_in_full, workout
from support.mail import MailServer
from support.media import mediamtx_of
from support.member import BENCH, Member, entry, lift
from support.waiting import eventually
from support.wire import answered, ask, begin, hears, listen, read
from support.zoom import Zoom

CAMERA = {"title": "Flow", "category": "yoga"}


@pytest.fixture
def server(unstarted_server):
    """Each test starts it, with the settings of its own service."""
    return unstarted_server


class Postgres:
    def __init__(self, url: str):
        self.url = url
        self._folder = Path(url.split("host=")[1])
        self._options = (self._folder / "data/postmaster.opts").read_text()

    @contextmanager
    def stopped(self, mode: str):
        self._control("stop", "-m", mode)
        try:
            yield
        finally:
            self._control("restart", "-l", "log")

    @contextmanager
    def frozen(self):
        parent = int((self._folder / "data/postmaster.pid").read_text().split()[0])
        os.kill(parent, signal.SIGSTOP)
        children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
        try:
            for child in children:
                os.kill(int(child), signal.SIGSTOP)
            yield
        finally:
            for process in [*children, parent]:
                os.kill(int(process), signal.SIGCONT)

    def _control(self, *words: str) -> None:
        program = Path(self._options.split()[0]).with_name("pg_ctl")
        owner = ["runuser", "-u", "postgres", "--"] if os.geteuid() == 0 else []
        command = [*owner, program, "-D", "data", "-s", "-w", *words]
        subprocess.run(command, cwd=self._folder, check=True, capture_output=True)


@pytest.fixture
def postgres(postgres, server):
    server.start(KEEPFIT_DATABASE=postgres + "&connect_timeout=3")
    return Postgres(postgres)


def expect_events(member) -> None:
    def is_heard():
        # A stream that was open across the gap ends, and its page opens another.
        with listen(member) as stream:
            member.add_workout(entry(BENCH, lift(80, 5)), audience="everyone")
            return hears(stream, b"event: feed")

    eventually(is_heard)


@pytest.mark.parametrize("outage", ["fast", pytest.param("immediate", marks=only_in_full), "hang"])
def test_without_postgres_requests_are_told_to_come_back_and_then_work(server, postgres, outage):
    member = Member(server)
    kept = member.add_workout(entry(BENCH, lift(80, 5)))
    stream, path = listen(member), f"/api/v1/workouts/{uuid.uuid4()}"
    before = Usage.of(server)

    with postgres.frozen() if outage == "hang" else postgres.stopped(outage):
        # Far more than there are connections to the database.
        links = [begin(member, "GET", page) for page in ["/", "/healthz", "/api/v1/me"] * 70]
        links.append(begin(member, "PUT", path, workout()))
        eventually(lambda: len(answered(links)) == len(links), seconds=60)
        for link in links:
            read(link).expect_retry()

    eventually(lambda: ask(member, "GET", "/healthz").status == 200)
    assert member.workouts() == [kept]
    assert ask(member, "PUT", path, workout()).status == 201
    if outage != "hang":
        assert not hears(stream, b"event:")
    expect_events(member)
    # Signing out ends the streams, which spares the wait for a heartbeat.
    member.renew_session()
    before.expect_again(server)


@only_in_full
def test_a_transaction_that_is_only_slow_is_left_to_finish(server, postgres):
    member = Member(server)
    script = ["BEGIN", "LOCK users", r"\echo locked", "SELECT pg_sleep(12)", "COMMIT"]
    command = ["psql", "-Xqt", postgres.url, *(f"--command={line}" for line in script)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as rival:
        assert rival.stdout.readline() == b"locked\n"
        expect_training_to_work(member)
        rival.communicate()


def test_mail_waits_while_its_server_hangs_or_is_dead_and_then_leaves(server, tmp_path):
    mail = MailServer(tmp_path)
    server.start(**mail.settings())
    with socket.create_server(("127.0.0.1", mail.port)) as mute:
        mute.settimeout(30)
        member = Member(server, "ada")
        with mute.accept()[0]:
            expect_training_to_work(member)
    Member(server, "ben")
    eventually(lambda: server.log.read_text().count("Attempt 1 at") == 2)

    def hurry():
        """Stands in for the 30 seconds before the second attempt."""
        alter(server, "UPDATE jobs SET run_at = run_at - 30000 WHERE attempts = 1")
        return not mail.is_empty

    with mail:
        recipients = {eventually(hurry) and mail.take()[0] for _ in range(2)}
    assert recipients == {"ada@example.org", "ben@example.org"}


@only_in_full
def test_a_zoom_that_hangs_holds_up_only_its_own_requests(server):
    with Zoom(server.url) as zoom:
        server.start(**zoom.settings)
        member, on_zoom = Member(server), CAMERA | {"provider": "zoom"}
        # Its socket still takes connections.
        zoom.shutdown()
        waiting = begin(member, "POST", "/api/v1/live", on_zoom)
        expect_training_to_work(member)
        assert answered([waiting]) == []
        assert "Zoom is not working just now" in read(waiting).json["detail"]

        zoom.resume()
        assert member.call("POST", "/live", on_zoom)["state"] == "scheduled"
        zoom.shutdown()


@pytest.mark.parametrize(
    "fault",
    [signal.SIGKILL, pytest.param(signal.SIGSTOP, marks=only_in_full)],
    ids=["dies", "hangs"],
)
def test_mediamtx_is_started_again(server, fault):
    server.start()
    member = Member(server)
    whip = f"/api/v1/live/{member.call('POST', '/live', CAMERA)['id']}/whip"

    def offer():
        return ask(member, "POST", whip, b"v=0\r\n", {"Content-Type": "application/sdp"})

    # Only MediaMTX can tell that this offer has no media in it.
    assert offer().status == 422
    first = mediamtx_of(server)
    os.kill(first, fault)
    if fault == signal.SIGSTOP:
        offer().expect_retry()
    expect_training_to_work(member)
    assert member.call("POST", "/live", CAMERA | {"link": "https://meet.test/a"})["state"] == "live"
    eventually(lambda: offer().status == 422, seconds=90)
    assert mediamtx_of(server) != first
