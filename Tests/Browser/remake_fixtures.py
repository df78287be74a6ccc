"""`make fixtures`: fills every table through the product itself, and keeps that in Tests/Fixtures.

It fails at the end, naming them, if neither the demo nor `fill_the_rest` reaches some tables.
"""

import gzip
import json
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from support.backups import back_up_now, entries, keepfit, transfer
from support.demo import fill_with_demo
from support.member import BENCH, PASSWORD, Member, Returning, entry, lift
from support.passkeys import page_with_authenticator
from support.presets import Presets
from support.providers import Providers
from support.push import PushService
from support.server import Server
from support.train import Train
from support.waiting import eventually
from support.zoom import Zoom
from test_fixtures import DEMO_PASSWORD, FIXTURES, answer

HEVY = (
    "title,start_time,end_time,exercise_title,set_index,set_type,weight_kg,reps\n"
    + '"Evening","5 Jan 2020, 18:00","5 Jan 2020, 19:00","Bench Press (Barbell)",0,normal,80,5\n'
)
# What changes with the day on which it is asked for.
PASSING = {"exportedAt", "lastUsedAt", "liveSessions", "next", "checkIn", "meetUps", "reports"}


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    fill_with_demo(tmp_path)
    yield server
    server.stop()


def test_remake(server, new_context, tmp_path):
    zoom, presets, places, push = Zoom(server.url), Presets(tmp_path), Providers(), PushService()
    places.answer = {"elements": []}
    server.start(
        **zoom.settings | presets.settings,
        KEEPFIT_OVERPASS_URL=places.url,
        KEEPFIT_PUSH_HOSTS=push.url,
        KEEPFIT_BACKUP_TO="/no/such/disk",
    )
    demo, ada = Returning(server, "demo", DEMO_PASSWORD), Member(server)
    fill_the_rest(demo, ada, zoom, push)
    add_ways_in(server, presets, new_context)
    phone = train_with_no_signal(ada, new_context())
    answers = {"demo": {path: lasting(answer(demo, path)) for path in lasting_paths(demo)}}
    server.stop()
    presets.stop()

    release = FIXTURES / keepfit(tmp_path, "--version").split()[-1]
    release.mkdir(parents=True, exist_ok=True)
    keepfit(tmp_path, "backup", release / "installation.tar.zst")
    for name, value in {"answers": answers, "phone": phone}.items():
        (release / f"{name}.json.gz").write_bytes(
            gzip.compress(json.dumps(value).encode(), mtime=0)
        )
    rows = json.loads(entries(release / "installation.tar.zst")["manifest.json"])["rows"]
    assert [name for name in rows if not rows[name]] == [], "Fill these in fill_the_rest."


def fill_the_rest(demo: Member, ada: Member, zoom: Zoom, push: PushService) -> None:
    def first(path: str) -> str:
        return demo.call("GET", path)["items"][0]["id"]

    campus = f"/campuses/{first('/campuses')}"
    demo.call("POST", "/invitations", {})
    demo.call("POST", f"{campus}/invitations", {"email": "new@example.org"})
    demo.call("POST", f"/accounts/{ada.id}/reset-link")
    demo.call("PUT", f"{campus}/booking-rules", {"noShowDays": 14})
    demo.call("POST", "/me/class-calendar")
    demo.call("PUT", "/me/push", push.subscription)
    assert back_up_now(demo)["state"] == "failed"

    demo.call("PUT", "/me/exercise-matches", {"name": "Flat bench", "exerciseId": BENCH})
    transfer(demo, "/imports", HEVY.encode())
    transfer(demo, "/imports", (HEVY + HEVY.splitlines()[1].replace(",0,", ",1,")).encode())
    own = {"name": "Sled drag", "kind": "weight", "equipment": "barbell"}
    sled = demo.call("PUT", f"/exercises/{uuid.uuid4()}", own)["id"]
    routine = demo.add_routine(entry(sled, lift(60, 10)), title="Sled day", audience="everyone")
    demo.call("POST", f"/routines/{routine['id']}/link")
    post = f"/posts/{uuid.uuid4()}"
    demo.call("PUT", post, {"text": "Never mind"})
    demo.call("DELETE", post)

    facility = f"/facilities/{first(f'{campus}/facilities')}"
    door = Returning(demo.server, "demo", DEMO_PASSWORD)
    door.token = demo.call("POST", f"{facility}/door-token")["token"]
    door.call("POST", f"{facility}/door-reports", {"entered": 1, "reportId": "first"})
    search = {"position": {"latitude": 48.16, "longitude": 11.58}}
    eventually(lambda: demo.call("POST", "/places/search", search)["coverage"] != "loading")

    other = Member(demo.server, "bob")
    other.call("PUT", "/me/campus", {"joinCode": demo.call("GET", campus)["joinCode"]})
    yoga = {"title": "Yoga", "category": "yoga", "audience": "campus", "provider": "zoom"}
    session = demo.call("POST", "/live", yoga)["id"]
    zoom.start_meeting()
    zoom.end_meeting()
    other.call("PUT", f"/live/{session}/wish")
    other.call("PUT", "/me/buddy-card", {"level": "beginner", "place": "gym"})
    other.call("PUT", f"/me/buddy-dismissals/{demo.id}")
    spam = other.add_routine(entry(BENCH, lift(60, 10)), title="Cheap pills", audience="campus")
    reporter = Returning(demo.server, "demo-student", DEMO_PASSWORD)
    reporter.call("POST", "/reports", {"kind": "routine", "id": spam["id"], "reason": "spam"})
    latest = demo.call("GET", "/reports")["items"][-1]
    demo.call("PUT", f"/reports/{latest['id']}/outcome", {"outcome": "removed"})


def add_ways_in(server: Server, presets: Presets, new_context) -> None:
    """A member from Google, a passkey, and the ticket of a sign-in that was only begun."""
    page = new_context().new_page()
    presets.person = {"sub": "1", "name": "Kim", "email": "kim@example.org"}
    page.goto("/sign-in")
    page.get_by_role("button", name="Continue with Google").click()
    expect(page).to_have_url("/welcome")

    page = page_with_authenticator(server, new_context)
    page.goto("/security")
    page.get_by_label("Email or username").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()
    page.get_by_role("button", name="Add a passkey").click()
    expect(page.get_by_text("Passkey added")).to_be_visible()
    with page.expect_response("**/passkey-offers"):
        page.get_by_role("button", name="Add a passkey").click()


def train_with_no_signal(member: Member, context) -> dict:
    """Finishes two workouts and begins a third, and gives what the browser then stores."""
    member.sign_in(context)
    context.route("**/api/v1/workouts/*", lambda route: route.abort())
    # They are old from the first, as they will be whenever they are opened.
    context.clock.install(time=datetime.now(UTC) - timedelta(days=30))
    train = Train(context.new_page(), member)
    routine = member.add_routine(entry(BENCH, lift(80, 5), lift(80, 5)))
    for kilograms in ("85", "87.5", "90"):
        train.open(f"start/{routine['id']}")
        train.key_in(train.set(1).weight, kilograms)
        train.key_in(train.set(2).weight, "80")
        train.set(1).tick.tap()
        if kilograms != "90":
            train.set(2).tick.tap()
            train.finish()
            train.pass_time(3600)
    train.page.reload()
    expect(train.set(1).tick).to_be_checked()
    (stored,) = context.storage_state(indexed_db=True)["origins"]
    return stored


def lasting_paths(demo: Member) -> list[str]:
    """Paths whose answers will be the same in ten years."""

    def ids(path: str) -> list[str]:
        return [item["id"] for item in demo.call("GET", path)["items"]]

    campus, me = f"/campuses/{ids('/campuses')[0]}", f"/users/{demo.id}"
    paths = ["/me/archive", "/me/totals", f"/exercises/{BENCH}/records", "/imports"]
    paths += ["/accounts", campus, f"{campus}/booking-rules", "/me/buddies", "/mentors"]
    paths += [f"{me}/followers", f"{me}/following", f"{me}/photos", "/routines?q=sled"]
    paths += [f"/chats/{chat}/messages" for chat in ids("/chats")]
    paths += [f"/videos/{video}/file" for video in ids("/videos")]
    paths += [f"/pictures/{each['pictureId']}" for each in demo.call("GET", "/videos")["items"]]
    return paths


def lasting(value):
    if isinstance(value, dict):
        return {name: lasting(each) for name, each in value.items() if name not in PASSING}
    return [lasting(each) for each in value] if isinstance(value, list) else value
