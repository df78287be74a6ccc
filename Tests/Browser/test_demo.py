"""Entering the demo in one tap, which no other server offers."""

import subprocess

import pytest
from playwright.sync_api import expect
from support.look import SCREENS, faults_of
from support.server import BINARY, PATH, Server


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("demo")


@pytest.fixture(scope="module")
def demo(folder):
    """The address of `keepfit demo`."""
    flags = [f"--data={folder}/data", "--listen=127.0.0.1:0", "--offline=on"]
    command = [BINARY, "demo", *flags, "--media-listen=127.0.0.1:0"]
    with subprocess.Popen(command, env={"PATH": PATH}, stdout=subprocess.PIPE, text=True) as run:
        try:
            yield next(line.split()[-1] for line in run.stdout if "serving" in line)
        finally:
            run.terminate()


@pytest.fixture
def enter(demo, new_context):
    def tap(role):
        page = new_context(base_url=demo).new_page()
        page.goto("/")
        page.get_by_role("button", name=f"Try it as {role}").click()
        expect(page.get_by_role("heading", name="Today", exact=True)).to_be_visible()
        return page

    return tap


def test_the_member_has_a_log_classes_and_a_mentor_and_manages_nothing(enter):
    page = enter("a member")
    expect(page.get_by_label("Your classes")).to_be_visible()
    assert len(page.request.get("/api/v1/workouts?limit=100").json()["items"]) == 100
    page.goto("/mentors")
    expect(page.get_by_role("region", name="Coach (demo)")).to_contain_text("Your mentor")
    expect(page.get_by_role("link", name="Manage")).to_have_count(0)


def test_videos_are_liked_and_the_live_session_says_that_it_is_made_up(enter):
    page = enter("a member")
    videos = page.request.get("/api/v1/videos").json()["items"]
    assert videos and all(video["likes"] for video in videos)
    page.goto(f"/live/{page.request.get('/api/v1/live').json()['items'][0]['id']}")
    expect(page.get_by_role("note")).to_contain_text("This is a demo session")


def test_the_instructor_has_a_mentee_and_a_front_desk(enter):
    page = enter("an instructor")
    page.goto("/mentees")
    expect(page.get_by_role("article", name="Student (demo)")).to_be_visible()
    page.goto("/campus")
    page.get_by_role("link", name="Manage").click()
    expect(page.get_by_label("Front desk")).to_contain_text("Weight room")


def test_the_admin_has_an_offer_to_approve_and_open_invitations(enter):
    page = enter("an admin")
    assert page.goto("/admin").ok
    campus = page.request.get("/api/v1/me/campus").json()["campus"]["id"]
    page.goto(f"/campuses/{campus}/mentors")
    expect(page.get_by_role("button", name="Approve Rower (demo)")).to_be_visible()
    page.goto(f"/campuses/{campus}/invitations")
    expect(page.get_by_role("button", name="Revoke")).to_have_count(2)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_way_in_fits_and_is_accessible(demo, new_context, screen):
    page = new_context(base_url=demo, **screen).new_page()
    page.goto("/sign-in")
    assert faults_of(page) == []


def test_an_ordinary_server_has_no_such_entry_even_on_the_demos_data(demo, folder, visitor, member):
    on_demo_data = Server(folder)
    on_demo_data.start()
    try:
        for url in (member.server.url, on_demo_data.url):
            visitor.goto(f"{url}/sign-in")
            expect(visitor.get_by_role("button", name="Sign in", exact=True)).to_be_visible()
            expect(visitor.get_by_role("button", name="Try it as")).to_have_count(0)
            assert "demo" not in visitor.content()
    finally:
        on_demo_data.stop()
