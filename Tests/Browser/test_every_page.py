"""No page scrolls sideways, logs an error, has a broken link or has a serious axe finding."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect
from support.demo import fill_with_demo
from support.member import Member, Returning
from support.routes import PATTERNS
from support.server import ROOT
from support.sound_inputs import ADMIN, MEMBER, PASSWORD
from support.walk import MARK, Walk

COACH = "demo-coach"
# What starts a workout, needs another service or is no page, and the test that goes there.
ELSEWHERE = {
    "/train#/start": "test_a_workout_is_logged_from_start_to_finish",
    "/train#/start/{id}": "test_axe_finds_nothing_serious",
    "/train#/workout": "test_axe_finds_nothing_serious",
    "/train#/done": "test_axe_finds_nothing_serious",
    "/train#/next": "test_a_programme_advances_with_no_server_and_agrees_after_the_sync",
    "/train#/repeat/{id}": "test_repeating_starts_a_new_workout_with_the_old_numbers",
    "/train#/watch/{id}": "test_videos_play_under_a_running_timer_and_in_the_logger",
    "/train#/finish/{id}": "test_a_viewer_trains_along_and_is_told_when_the_stream_returns",
    "/verify-email": "test_a_member_verifies_their_address_and_resets_a_forgotten_password",
    "/shared/{token}/cover": "aLinkWorksOnlyWhileItsAuthorAndTheServerAllow",
}
REDIRECTS = {"/signed-in", "/train#/programme-from/{id}", "/train#/exercises/new"}
# The columns, and the fields of documents, that hold what members have typed.
TYPED = {
    "users": ["name", "bio"],
    "campuses": ["name"],
    "facilities": ["name", "address"],
    "facility_closures": ["reason"],
    "classes": ["title", "about", "instructor"],
    "places": ["name", "address"],
    "listings": ["title", "caption"],
    "routines": ["$.title", "$.notes"],
    "programmes": ["$.title"],
    "workouts": ["$.title", "$.notes"],
    "workout_cards": ["title"],
    "exercises": ["$.name"],
    "exercise_settings": ["$.note"],
    "meals": ["text"],
    "journal_notes": ["text"],
    "notices": ["title", "text"],
    "posts": ["text"],
    "comments": ["text"],
    "photos": ["caption"],
    "chats": ["name"],
    "messages": ["text"],
    "buddy_cards": ["about"],
    "meet_ups": ["note"],
    "mentor_offers": ["headline", "details"],
    "mentorships": ["message"],
    "assignments": ["title"],
    "live_sessions": ["title"],
    "live_messages": ["text"],
    "reports": ["text", "note"],
    "tokens": ["name"],
}


def mark_what_was_typed(database: sqlite3.Connection) -> None:
    for table, names in TYPED.items():
        for name in names:
            text, change = name, f"{name} = {name} || :mark"
            if name.startswith("$"):
                text = f"json_extract(document, '{name}')"
                change = f"document = json_set(document, '{name}', {text} || :mark)"
            database.execute(f"UPDATE {table} SET {change} WHERE {text} <> ''", {"mark": MARK})


@pytest.fixture
def server(unstarted_server):
    """Not started, as one test has data to put there first."""
    return unstarted_server


@pytest.fixture
def window_of(new_context):
    """Makes a blank page that can be resized, for a member or a visitor."""

    def make(member: Member | None):
        context = new_context(is_mobile=False)
        if member:
            member.sign_in(context)
        return context.new_page()

    return make


def first(member: Member, path: str) -> str:
    return member.call("GET", path)["items"][0]["id"]


def test_every_page_of_the_demo(server, window_of):
    fill_with_demo(server.folder)
    with closing(sqlite3.connect(server.folder / "data/keepfit.sqlite")) as database, database:
        mark_what_was_typed(database)
        owned = "SELECT id FROM {} WHERE user_id = (SELECT id FROM users WHERE username = ?)"
        routine, programme, video = (
            database.execute(owned.format(table), [COACH]).fetchone()[0]
            for table in ("routines", "programmes", "videos")
        )
        (own_programme,) = database.execute(owned.format("programmes"), [ADMIN]).fetchone()
    server.start()
    admin, coach, member = (Returning(server, name, PASSWORD) for name in (ADMIN, COACH, MEMBER))
    campus = admin.call("GET", f"/campuses/{first(admin, '/campuses')}")
    facility = first(admin, f"/campuses/{campus['id']}/facilities")
    parts = ("photos", "routines", "programmes", "videos", "exercises")

    # A day has a lasting address only once it has been opened.
    builder = window_of(admin)
    builder.goto(f"/train#/programmes/{own_programme}")
    builder.locator("a[href*=programme-day]").first.click()
    expect(builder.get_by_role("article").first).to_be_visible()

    walk = Walk(avoiding=ELSEWHERE)
    walk.follow(
        builder,
        "the admin",
        builder.url,
        *["/", f"/people/{admin.id}", f"/workouts/{first(admin, '/workouts')}"],
        *[f"/programmes/{own_programme}", f"/train#/programme-from/{own_programme}"],
    )
    walk.follow(
        window_of(member),
        "a member",
        *["/", f"/people/{coach.id}", *[f"/people/{coach.id}/{part}" for part in parts]],
        *[f"/people/{admin.id}/records", f"/feed/members/{admin.id}"],
        *[f"/facilities/{facility}/check-in", "/report/sent"],
        *["/welcome", "/signed-in", "/train#/unsent"],
    )
    walk.visit(
        window_of(coach),
        "an author",
        *[f"/routines/{routine}/share", f"/programmes/{programme}/share", f"/videos/{video}/edit"],
        f"/live/{first(coach, '/live')}/edit",
    )
    walk.follow(
        window_of(None),
        "a visitor",
        *["/sign-in", "/forgot-password/sent", "/register/email", "/verify-email/done"],
        f"/join/{campus['joinCode']}",
        coach.call("POST", f"/routines/{routine}/link")["url"],
        admin.call("POST", f"/accounts/{member.id}/reset-link")["url"],
    )
    assert not walk.faults, "\n".join(walk.faults)
    assert PATTERNS - walk.reached - (walk.opened & REDIRECTS) - set(ELSEWHERE) == set()


def test_every_page_of_an_empty_server(server, window_of):
    server.start()
    walk = Walk(avoiding=ELSEWHERE)
    walk.visit(window_of(None), "the first visitor", "/")
    newcomer = Member(server, name=f"Ada{MARK}")
    walk.follow(window_of(newcomer), "a newcomer", "/")
    assert not walk.faults, "\n".join(walk.faults)


def test_what_is_left_to_other_tests_is_a_page_and_has_its_test():
    tests = "".join(
        file.read_text() for file in (ROOT / "Tests").rglob("*") if file.suffix in (".py", ".swift")
    )
    assert set(ELSEWHERE) <= PATTERNS
    assert [name for name in ELSEWHERE.values() if f" {name}(" not in tests] == []
