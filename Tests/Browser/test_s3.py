"""One server whose files are in a real S3 server."""

import json
import sqlite3
from contextlib import closing

import pytest
from support.doctor import Report
from support.member import BENCH, entry, lift
from support.relay import Relay
from support.server import ROOT, Server
from support.uploads import film, publish, send, uploader
from support.videos import add_video, wait_until_played
from support.waiting import eventually
from support.wire import TUS

PHOTO = (ROOT / "Tests/Pictures/sideways.jpg").read_bytes()


@pytest.fixture
def relay(bucket):
    with closing(Relay(bucket.port)) as relay:
        yield relay


@pytest.fixture
def server(tmp_path, bucket, relay):
    server = Server(tmp_path)
    server.start(KEEPFIT_S3=bucket.url.replace(f":{bucket.port}/", f":{relay.port}/"))
    yield server
    server.stop()


def test_the_doctor_tries_the_key_and_never_shows_the_secret(bucket, tmp_path):
    def report(url):
        return Report(tmp_path, PATH="/nowhere", KEEPFIT_S3=url)

    report(bucket.url).expect("fine", "S3", "accepts the key")
    wrong = report(bucket.url.replace("chalk", "guess"))
    wrong.expect("fault", "S3", "SignatureDoesNotMatch", "KEEPFIT_S3")
    assert "guess" not in wrong.text


def test_dead_s3_hurts_only_pictures_and_videos_and_heals_by_itself(
    server, member, page, bucket, relay, tmp_path
):
    clip = film(tmp_path / "clip.mp4", "testsrc=s=96x64:d=2")
    video = add_video(member, clip, "Flow", "yoga")
    picture = json.loads(send(member, "POST", "/api/v1/pictures", body=PHOTO)[1])["id"]
    half = uploader(member, clip, chunk_size=1_000)
    half.upload(stop_at=1_000)
    used = member.call("GET", "/me/videos")["usedBytes"]
    reads = [f"/api/v1/pictures/{picture}", f"/api/v1/videos/{video}/file"]

    with relay.cut():
        for request in [
            *(("GET", path) for path in reads),
            ("POST", "/api/v1/pictures", {}, PHOTO),
            ("POST", "/api/v1/uploads", {**TUS, "Upload-Length": 5}),
            ("PATCH", half.url.removeprefix(server.url), {**TUS, "Upload-Offset": 1_000}, b"x"),
        ]:
            reply, problem = send(member, *request)
            assert (reply.status, reply.headers["Retry-After"]) == (503, "5"), request[:2]
            assert b"Pictures and videos are out of reach" in problem
        member.add_workout(entry(BENCH, lift(60, 5)))
        for path in ("/healthz", "/", f"/videos/{video}"):
            assert send(member, "GET", path)[0].status == 200
        assert member.call("GET", "/me/videos")["usedBytes"] == used

    eventually(lambda: all(send(member, "GET", path)[0].status == 200 for path in reads))
    half.upload()
    second = publish(member, half)
    eventually(lambda: member.call("GET", second)["state"] == "ready", seconds=90)
    page.goto(f"/videos/{video}")
    page.locator("video").evaluate("video => { video.muted = true; return video.play(); }")
    wait_until_played(page, 0.3)
    assert "chalk" not in server.log.read_text()
    assert not (tmp_path / "data/media").exists()


def test_a_conversion_outlasts_an_outage_of_any_length(server, member, relay, tmp_path):
    def sql(statement):
        with closing(sqlite3.connect(tmp_path / "data/keepfit.sqlite")) as database, database:
            return database.execute(statement).fetchall()

    # The job waits, and then has its last attempt while S3 is down.
    sql(
        """CREATE TRIGGER held AFTER INSERT ON jobs WHEN new.kind = 'transcode'
        BEGIN UPDATE jobs SET run_at = run_at * 2, attempts = 4 WHERE id = new.id; END"""
    )
    upload = uploader(member, film(tmp_path / "clip.mp4", "testsrc=s=96x64:d=1"))
    upload.upload()
    video = publish(member, upload)
    with relay.cut():
        sql("UPDATE jobs SET run_at = 0 WHERE kind = 'transcode'")
        eventually(
            lambda: sql(
                "SELECT 1 FROM jobs WHERE kind = 'transcode' AND run_at > 0 AND attempts = 4"
            )
        )
    sql("UPDATE jobs SET run_at = 0 WHERE kind = 'transcode'")
    eventually(lambda: member.call("GET", video)["state"] == "ready", seconds=90)
