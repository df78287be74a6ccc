"""The log, request ids and metrics of a running server."""

import http.client
import json
import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack, closing

import pytest
from support.faults import alter
from support.mail import MailServer
from support.member import PASSWORD, Member, join, kg
from support.server import BINARY, ROOT, Server, serving
from support.stores import psql, scratch_server
from support.waiting import eventually
from support.watching import TOKEN, Scrape, ask, entries, logged

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")

WATCHED = {"KEEPFIT_LOG_LEVEL": "info", "KEEPFIT_METRICS_TOKEN": TOKEN}
WEIGHT = "/api/v1/me/weights/{date}"


def use_everything(server, mail):
    """Gives a member, and what must be kept private of all that they did."""
    ada = Member(server, "adalovelace")
    private = ["lovelace", "example.org", PASSWORD, ada.token, ada.id]

    def follow(link):
        assert ask(server, "GET", link.removeprefix(server.url)).status in (200, 303)
        private.append(re.search(r"[\w-]{30,}", link)[0])
        return private[-1]

    follow(mail.link("adalovelace@example.org"))
    ask(server, "POST", "/api/v1/reset-links", {"login": "adalovelace"})
    reset = {"token": follow(mail.link("adalovelace@example.org")), "newPassword": "a heavier bar"}
    assert ask(server, "POST", "/api/v1/password-resets", reset).status < 300
    login = {"login": "adalovelace", "password": "a wrong guess"}
    assert 400 <= ask(server, "POST", "/api/v1/sessions", login).status < 500
    ada.token = None
    ada.token = ada.call("POST", "/sessions", login | {"password": "a heavier bar"})["token"]
    private += ["heavier", "guess", ada.token]

    campus = ada.call("POST", "/campuses", {"name": "Northfield", "timeZone": "Europe/London"})
    ask(server, "GET", f"/join/{campus['joinCode']}")
    mail.refusal = "450 <bendover@example.org> is away"
    private += [campus["joinCode"], "bendover", join(server, campus, "bendover").token]

    ada.weigh(kg(83.25), "2019-07-23")
    ada.call("PUT", "/journal/2019-07-23/notes", {"text": "Migraine again"})
    ada.call("GET", "/search?q=prolapse")
    rows = '"Date";"Weight (kg)"\n"2018-02-15 21:00:00";"91.75"\n"2018-02-16 21:00:00";"hernia"\n'
    assert ask(server, "POST", "/api/v1/imports", rows, ada.token).status == 201
    for method, path, body in [
        ("POST", "/api/v1/imports", "hernia,hernia\n1,2\n"),
        ("PUT", "/api/v1/me/weights/2019-07-23", {"value": 83.25, "unit": "hernia"}),
        ("PUT", "/api/v1/me/weights/hernia", '{"hernia'),
        ("PUT", "/api/v1/journal/2019-07-23/notes", "hernia" * 400_000),
        ("GET", "/hernia%0A%7B%7D?hernia", None),
        ("HERNIA", "/api/v1/me", None),
    ]:
        headers = {"User-Agent": "hernia", "X-Request-Id": "hernia-hernia"}
        assert 400 <= ask(server, method, path, body, ada.token, headers).status < 500
    return ada, [*private, "83.25", "91.75", "2019-07", "2018-02", "migraine", "prolapse", "hernia"]


def test_nothing_private_is_in_the_fullest_log_or_the_metrics_even_as_postgres_fails(tmp_path):
    # It has a PostgreSQL of its own, so that it can stop it.
    with (
        ExitStack() as postgres,
        MailServer(tmp_path) as mail,
        ExitStack() as running,
    ):
        url = postgres.enter_context(scratch_server("with-postgres", "KEEPFIT_TEST_POSTGRES"))
        settings = {"KEEPFIT_DATABASE": url, **WATCHED, **mail.settings()}
        server = running.enter_context(serving(tmp_path, **settings))
        ada, private = use_everything(server, mail)
        job = logged(server, level="error", kind="link mail")
        assert "SMTP 450" in job["cause"] and job["job"]
        eventually(lambda: Scrape(server)("keepfit_job_failures_total", kind="link mail") == 1)

        # PostgreSQL quotes the row in the detail of one error, and the text in the other's message.
        checks = """
            ALTER TABLE weigh_ins ADD CONSTRAINT light CHECK (weight < 50) NOT VALID;
            ALTER TABLE journal_notes ADD CHECK (text::int > 0) NOT VALID"""
        psql(url, checks)
        for path, body, cause in [
            ("me/weights/2019-07-24", kg(83.25), 'constraint "light"'),
            ("journal/2019-07-24/notes", {"text": "Migraine"}, "22P02"),
        ]:
            reply = ask(server, "PUT", f"/api/v1/{path}", body, ada.token)
            failure = logged(server, level="error", request=reply.headers["X-Request-Id"])
            assert cause in failure["cause"]

        postgres.close()
        assert ask(server, "PUT", "/api/v1/me/weights/2019-07-25", kg(1), ada.token).status == 503
        assert ask(server, "GET", "/healthz").status == 503
        scrape = Scrape(server)
    assert scrape("keepfit_database_up") == 0
    assert scrape("keepfit_jobs_waiting", kind="mail") is None
    assert scrape("keepfit_requests_total", method="PUT", route=WEIGHT, status="5xx") == 2

    routes = {entry.get("route") for entry in entries(server, level="info")}
    assert {WEIGHT, "/api/v1/search", "/api/v1/imports", "unmatched", "refused"} <= routes
    # A time could look like a date or a weight by chance.
    said = [entry | {"time": None} for entry in entries(server)]
    printed = [line for line in server.log.read_text().splitlines() if not line.startswith("{")]
    everything = f"{said} {printed} {[sample.labels for sample in scrape.samples]}".lower()
    assert [secret for secret in [*private, TOKEN] if secret.lower() in everything] == []
    assert "127.0.0.1" not in str(said)


def test_by_default_only_failures_are_logged_and_a_member_can_quote_one(server, member):
    member.weigh(kg(80))
    assert ask(server, "GET", "/metrics", token=TOKEN).status == 404
    alter(server, "DROP TABLE weigh_ins")
    path = "/api/v1/me/weights/2020-01-01"
    replies = [ask(server, "PUT", path, kg(80), member.token) for _ in range(25)]
    ids = [reply.headers["X-Request-Id"] for reply in replies]
    assert len(set(ids)) == 25
    assert json.loads(replies[0].text)["detail"].endswith(f"(Request {ids[0]})")
    page = ask(server, "GET", "/health", token=member.token)
    assert page.status == 500 and page.headers["X-Request-Id"] in page.text
    server.stop()

    failure, answer = entries(server, request=ids[0])
    assert (failure["level"], failure["route"]) == ("error", WEIGHT)
    assert "no such table" in failure["cause"]
    assert (answer["method"], answer["route"], answer["status"]) == ("PUT", WEIGHT, 500)
    assert [entry["request"] for entry in entries(server, level="error", route=WEIGHT)] == ids[:10]
    assert entries(server, level="info") == []


def test_a_trusted_proxy_may_name_a_request(tmp_path):
    def named(name):
        reply = ask(server, "GET", "/healthz", headers={"X-Request-Id": name})
        return reply.headers["X-Request-Id"]

    settings = {"KEEPFIT_URL": "https://gym.test", "KEEPFIT_LOG_FORMAT": "text", **WATCHED}
    with serving(tmp_path, **settings) as server:
        assert named("From_the-proxy-1") == "From_the-proxy-1"
        for bad in ["short", "x" * 65, 'a" status=500', "caf\xe9-caf\xe9"]:
            assert re.fullmatch("[0-9a-f]{15}", named(bad))
    line = 'request="From_the-proxy-1" route="/healthz" method="GET" status=200 milliseconds='
    assert line in server.log.read_text()


def test_metrics_describe_the_requests_the_jobs_and_the_process(tmp_path):
    with serving(tmp_path, **WATCHED) as server:
        ada = Member(server)
        for token in [None, TOKEN[:-1], f"{TOKEN}x", ada.token]:
            assert ask(server, "GET", "/metrics", token=token).status == 401
        for day in range(1, 4):
            ada.weigh(kg(80), f"2020-01-0{day}")
        for word in ["ONE", "TWO"]:
            ask(server, word, f"/{word}")
        # While this node cannot lease them, they wait.
        alter(
            server,
            f"""
            CREATE TRIGGER held BEFORE UPDATE ON jobs BEGIN SELECT RAISE(IGNORE); END;
            INSERT INTO jobs (id, kind, payload, attempts, run_at)
            VALUES ('a', 'mail', '', 0, {int(time.time() - 600) * 1000}), ('b', 'mail', '', 0, 4e12)
            """,
        )
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as stream:
            stream.request("GET", "/api/v1/events", None, {"Authorization": f"Bearer {ada.token}"})
            assert stream.getresponse().status == 200
            scrape = eventually(lambda: (it := Scrape(server))("keepfit_database_up") and it)
            descriptors = len(os.listdir(f"/proc/{server.process.pid}/fd"))

    route = {"method": "PUT", "route": WEIGHT}
    assert scrape("keepfit_requests_total", **route, status="2xx") == 3
    assert scrape("keepfit_request_duration_seconds_bucket", **route, le="+Inf") == 3
    assert scrape("keepfit_request_duration_seconds_sum", **route) > 0
    assert scrape("keepfit_requests_total", method="other", route="unmatched", status="4xx") == 2
    assert scrape("keepfit_event_streams") == 1 and scrape("keepfit_connections") >= 2
    assert scrape("keepfit_jobs_waiting", kind="mail") == 1
    assert 600 <= scrape("keepfit_jobs_oldest_seconds", kind="mail") < 900
    assert 0 < time.time() - scrape("process_start_time_seconds") < 300
    assert 1e7 < scrape("process_resident_memory_bytes") < 2e9
    assert scrape("process_open_fds") == pytest.approx(descriptors, abs=10)
    assert 0 < scrape("keepfit_disk_free_bytes") < shutil.disk_usage(tmp_path).total

    page = (ROOT / "docs/operations.md").read_text()
    served = set(re.findall(r"^# TYPE (\w+)", scrape.text, re.MULTILINE))
    assert served == set(re.findall(r"\b(?:keepfit|process)_\w+", page))


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_log_that_nobody_reads_neither_stalls_nor_ends_the_server(tmp_path, is_closed):
    server = Server(tmp_path)
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with pytest.raises(BlockingIOError):
        while True:
            os.write(writer, b"x" * 4096)
    os.set_blocking(writer, True)
    if is_closed:
        os.close(reader)
    place = {"KEEPFIT_DATA": str(tmp_path), "KEEPFIT_LISTEN": f"127.0.0.1:{server.port}"}
    with server.log.open("wb") as output:
        server.process = process = subprocess.Popen(
            [BINARY, "serve", "--offline", "on"], env=place | WATCHED, stdout=output, stderr=writer
        )
    try:
        server.wait_until_healthy()
        assert {ask(server, "GET", "/healthz").status for _ in range(50)} == {200}
        eventually(lambda: (Scrape(server)("keepfit_log_lost_total") >= 50) == is_closed)
    finally:
        server.stop()
        for end in [writer] if is_closed else [reader, writer]:
            os.close(end)
    assert process.returncode == 0
