"""Backing up, restoring and moving an installation, with the real program."""

import json
import os
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect
from support.backups import (
    add_photo,
    back_up_now,
    entries,
    forge,
    keepfit,
    refusal,
    tables,
    transfer,
)
from support.doctor import Report
from support.look import SCREENS, faults_at
from support.member import BENCH, Member, Returning, entry, lift
from support.server import serving
from support.stores import psql
from support.waiting import eventually

HEADER = "keepfit-backup.json"


@pytest.fixture(scope="module")
def stopped(tmp_path_factory):
    """A stopped server's folder, with a backup in it, and what its member has."""
    folder = tmp_path_factory.mktemp("stopped")
    with serving(folder) as server:
        member = Member(server)
        workout, photo = member.add_workout(entry(BENCH, lift(80, 5))), add_photo(member)
        belongings = {f"/workouts/{workout['id']}": None, photo: None}
        belongings = {path: transfer(member, path) for path in belongings}
    keepfit(folder, "backup", folder / "backup")
    return folder, belongings


def test_a_backup_beside_a_writing_server_holds_all_that_was_acknowledged(member, tmp_path):
    photo, saved, is_done = add_photo(member), [], threading.Event()

    def write():
        while not is_done.is_set():
            saved.append(member.add_workout(entry(BENCH, lift(80, 5), lift(80, 5)))["id"])

    writer = threading.Thread(target=write)
    writer.start()
    try:
        before = eventually(lambda: list(saved))
        keepfit(tmp_path, "backup", tmp_path / "backup")
    finally:
        is_done.set()
        writer.join()
    assert len(saved) > len(before)
    assert (tmp_path / "backup").stat().st_mode & 0o077 == 0
    assert "is running" in refusal(tmp_path, "migrate", "--to", "postgres:///x?host=/nowhere")

    keepfit(tmp_path / "new", "restore", tmp_path / "backup")
    with closing(sqlite3.connect(tmp_path / "new/data/keepfit.sqlite")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        ids = {id for (id,) in db.execute("SELECT id FROM workouts")}
        assert {id for (id,) in db.execute("SELECT workout_id FROM top_sets")} == ids
        assert set(before) <= ids == set(saved[: len(ids)])
    with serving(tmp_path / "new") as restored:
        again = Returning(restored)
        assert transfer(again, photo) == transfer(member, photo)
        assert again.call("GET", "/me/push") == member.call("GET", "/me/push")
        # Nobody has been signed out.
        again.token = member.token
        assert again.call("GET", "/me/totals")["sets"] == 2 * len(ids)


def test_a_bad_backup_is_refused_with_its_cause_and_leaves_nothing(stopped, tmp_path):
    good = stopped[0] / "backup"
    whole, contents, bad = good.read_bytes(), entries(good), tmp_path / "bad"
    header = json.loads(contents[HEADER])
    picture = next(path for path in contents if path.startswith("media/"))
    users = next(path for path in contents if b'"table":"users"' in contents[path])

    def refused(cause: str):
        assert cause in refusal(tmp_path / "new", "restore", bad)
        assert list(tmp_path.iterdir()) == [bad]

    for length in (20, len(whole) // 2, len(whole) - 1):
        bad.write_bytes(whole[:length])
        refused("cut short")
    for place in (0, 5, 200, len(whole) // 2, len(whole) - 82, len(whole) - 75, len(whole) - 1):
        bad.write_bytes(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        refused("damaged")
    assert "damaged" in refusal(tmp_path, "restore", "--verify", bad)
    for text in (b"", b"date,exercise\n"):
        bad.write_bytes(text)
        refused("not a KeepFit backup")
    for change, cause in [
        ({"format": 2}, "format (2) is newer"),
        ({"migrations": header["migrations"] * 2}, "so upgrade first"),
        ({"migrations": header["migrations"][1:]}, "not one that this program has ever had"),
    ]:
        forge(bad, contents | {HEADER: json.dumps(header | change).encode()})
        refused(cause)
    for path in ("media/../../../out", str(tmp_path / "out"), "keepfit.sqlite"):
        forge(bad, contents | {path: b"text"})
        refused("unsafe path")
    forge(bad, contents | {"media/link": str(tmp_path)})
    refused("or a link")
    forge(bad, contents | {picture: b"another"}, relist=False)
    refused("is not as its manifest says")
    # This one fails only once the media are in place.
    forge(bad, {path: content for path, content in contents.items() if path != users})
    refused("users got 0 rows, and should have 1")

    assert "is whole" in keepfit(tmp_path, "restore", forge(bad, contents), "--verify")
    assert list(tmp_path.iterdir()) == [bad]


def test_nothing_is_overwritten(stopped, postgres, tmp_path):
    folder, backup = stopped[0], stopped[0] / "backup"
    assert "is not empty" in refusal(folder, "restore", backup)
    assert "not a backup to replace" in refusal(folder, "backup", folder / "data/keepfit.sqlite")
    assert "No such file" in refusal(tmp_path, "backup", tmp_path / "backup")
    psql(postgres, "CREATE TABLE theirs (id INT)")
    assert "has a table theirs" in refusal(tmp_path, "restore", backup, KEEPFIT_DATABASE=postgres)
    assert "has a table theirs" in refusal(folder, "migrate", "--to", postgres)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.geteuid() != 0, reason="mounting a small disk needs root")
def test_a_full_disk_keeps_the_backup_that_is_there(stopped, tmp_path):
    folder, file = stopped[0], tmp_path / "backup"
    script = f"""mount -t tmpfs -o size=1m none {tmp_path} && cp {folder}/backup {file} &&
        ! "$@" && cmp {folder}/backup {file} && test "$(ls {tmp_path})" = backup &&
        exit 1; exit 2"""
    if subprocess.run(["unshare", "--mount", "true"]).returncode:
        pytest.skip("this machine allows no mount namespace")
    under = ["unshare", "--mount", "sh", "-c", script, "sh"]
    assert "the disk is too full" in refusal(folder, "backup", file, under=under)


def test_an_installation_moves_to_postgres_and_s3_and_back(stopped, postgres, bucket, tmp_path):
    folder, belongings = stopped
    said = keepfit(folder, "migrate", "--to", postgres, "--media-to", bucket.url)
    assert "Copied 2 media files" in said
    node = {"KEEPFIT_DATABASE": postgres, "KEEPFIT_S3": bucket.url}
    keepfit(tmp_path / "node", "backup", tmp_path / "backup", **node)
    assert tables(tmp_path / "backup") == tables(folder / "backup")
    with serving(tmp_path / "node", **node) as server:
        member = Returning(server)
        assert {path: transfer(member, path) for path in belongings} == belongings
        # Its listing takes the next number.
        member.add_routine(entry(BENCH, lift(80, 5)), audience="everyone")
        assert member.call("GET", "/server/backups").get("place") is None

    keepfit(tmp_path / "back", "restore", tmp_path / "backup")
    restored = tmp_path / "back/data/media"
    files = {str(file.relative_to(restored)): file.read_bytes() for file in restored.rglob("*.jpg")}
    assert files == {key: bucket.get(key) for key in bucket.keys()} != {}  # noqa: SIM118


def test_nightly_backups_go_to_s3_and_come_back(bucket, tmp_path):
    there = {"KEEPFIT_BACKUP_TO": f"{bucket.url}nightly"}
    with serving(tmp_path, **there) as server:
        admin = Member(server)
        photo = add_photo(admin)
        picture, backup = transfer(admin, photo), back_up_now(admin)
    assert backup["state"] == "done" and "@" not in backup["file"]
    assert backup["mediaBytes"] > len(picture)

    new, place = tmp_path / "new", backup["file"].rsplit("/", 2)[0]
    assert backup["file"] in refusal(new, "restore", place, **there)
    media = {"KEEPFIT_S3": f"{bucket.url}media"}
    keepfit(new, "restore", backup["file"], **there | media)
    with serving(new, **media) as server:
        assert transfer(Returning(server), photo) == picture
    bucket.put(next(key for key in bucket.keys() if "/media/" in key), b"rot")  # noqa: SIM118
    assert "damaged" in refusal(new, "restore", backup["file"], "--verify", **there)


def test_the_admin_hears_of_a_failure_and_backs_up_once_it_is_mended(
    server, member, page, new_context, tmp_path
):
    disk = tmp_path / "second-disk"
    server.stop()
    server.start(KEEPFIT_BACKUP_TO=str(disk))
    add_photo(member)
    page.goto("/admin/backups")
    page.get_by_role("button", name="Back up now").click()
    expect(page.get_by_text("The last backup failed.")).to_contain_text(str(disk))
    assert "A backup failed" in str(member.call("GET", "/notifications"))
    report = Report(tmp_path, PATH="/nowhere", KEEPFIT_BACKUP_TO=str(disk))
    report.expect("fault", "Backups", "No such file", "KEEPFIT_BACKUP_TO")
    report.expect("fault", "Last backup", "failed", "Back up now")

    disk.mkdir()
    page.get_by_role("button", name="Back up now").click()
    expect(page.get_by_role("listitem").filter(has_text="Kept")).to_contain_text("Database")
    expect(page.get_by_text("The last backup failed.")).to_be_hidden()
    narrow = new_context(**SCREENS[0])
    member.sign_in(narrow)
    assert faults_at(narrow.new_page(), ["/admin/backups"]) == []

    (file,) = disk.glob("*/*.tar.zst")
    file.parent.rename(disk / "aside")
    file.parent.write_text("A file is in the way.")
    assert "Not a directory" in back_up_now(member)["failure"]
    file = disk / "aside" / file.name
    assert "2 media files" in keepfit(tmp_path / "new", "restore", file)
    next(disk.rglob("*.jpg")).unlink()
    assert "is not beside it" in refusal(tmp_path, "restore", file, "--verify")
    said = keepfit(tmp_path / "without", "restore", file, "--skip-bad-media")
    assert said.count("is left out") == len(list((tmp_path / "without").rglob("*.jpg"))) == 1


def test_a_key_before_a_mistyped_address_is_not_shown(tmp_path):
    said = refusal(tmp_path, "serve", KEEPFIT_BACKUP_TO="key:hush@example.org/bucket")
    assert "KEEPFIT_BACKUP_TO" in said and "hush" not in said
