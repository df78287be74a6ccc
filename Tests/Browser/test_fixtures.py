"""What each release stored, in `Tests/Fixtures`, must open whole in this one."""

import gzip
import hashlib
import json

import pytest
from playwright.sync_api import expect
from support.backups import entries, keepfit, tables, transfer
from support.member import Returning, page_of
from support.server import ROOT
from support.train import Train, logged

FIXTURES = ROOT / "Tests/Fixtures"
DEMO_PASSWORD = "demo-lifter"

each_release = pytest.mark.parametrize(
    "release", sorted(FIXTURES.glob("*.*.*")), ids=lambda folder: folder.name
)


def read(file) -> dict:
    return json.loads(gzip.decompress(file.read_bytes()))


def answer(member, path: str):
    """The JSON at a path, or the digest of the file there."""
    body = transfer(member, path)
    return json.loads(body) if body.startswith(b"{") else hashlib.sha256(body).hexdigest()


def as_far_as(old, new):
    """The new answer without the fields that have been added since the old."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.fixture
def server(unstarted_server):
    """Not started until something has been restored for it."""
    return unstarted_server


@each_release
@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_an_installation_opens_whole(release, engine, server, tmp_path, request):
    settings = {} if engine == "sqlite" else {"KEEPFIT_DATABASE": request.getfixturevalue(engine)}
    kept, again = release / "installation.tar.zst", tmp_path / "again"
    keepfit(tmp_path, "restore", kept, **settings)
    keepfit(tmp_path, "backup", again, **settings)
    # A restored server begins its own list of backups.
    assert tables(again) == {name: rows for name, rows in tables(kept).items() if name != "backups"}
    then, now = (json.loads(entries(file)["keepfit-backup.json"]) for file in (kept, again))
    assert now["migrations"] == then["migrations"], "A released migration is never edited."

    server.start(**settings)
    for username, answers in read(release / "answers.json.gz").items():
        member = Returning(server, username, DEMO_PASSWORD)
        for path, old in answers.items():
            assert as_far_as(old, answer(member, path)) == old, path


@each_release
def test_a_phone_sends_its_outbox_and_goes_on_with_its_workout(
    release, server, new_context, tmp_path
):
    keepfit(tmp_path, "restore", release / "installation.tar.zst")
    server.start()
    member = Returning(server)
    assert member.workouts() == []
    stored = read(release / "phone.json.gz") | {"origin": server.url}
    page = page_of(member, new_context, storage_state={"cookies": [], "origins": [stored]})
    train = Train(page, member)

    train.wait_until_sent()
    assert [logged(each) for each in member.workouts()] == [
        [(87.5, 5), (80, 5)],
        [(85, 5), (80, 5)],
    ]
    train.open("workout")
    train.set(1).expect("90", "5")
    expect(train.set(1).tick).to_be_checked()
    train.set(2).tick.tap()
    train.finish()
    assert logged(train.saved()) == [(90, 5), (80, 5)]
