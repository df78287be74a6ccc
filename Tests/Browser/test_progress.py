"""The charts, the Progress page and Rewind."""

import struct

import pytest
from playwright.sync_api import Page, expect
from support.look import LONG, SCREENS, faults_at
from support.member import BENCH, SQUAT, Member, entry, kg, lift, page_of

DEADLIFT = "deadlift-barbell"
CHART = "Object.values(Chart.instances).at(-1)"


def train_on(member: Member, date: str, *exercises: dict) -> None:
    member.add_workout(*exercises, startedAt=f"{date}T09:00:00Z", endedAt=f"{date}T10:30:00Z")


@pytest.fixture
def history(member):
    """Three workouts that ended long ago."""
    member.weigh(kg(100))
    member.set(gender="male")
    train_on(member, "2023-11-06", entry(BENCH, lift(60, 10)))
    train_on(member, "2024-03-04", entry(BENCH, lift(90, 3)), entry(SQUAT, lift(150, 6)))
    train_on(member, "2024-03-11", entry(BENCH, lift(120, 1)), entry(DEADLIFT, lift(200, 1)))


def figure(page: Page, label: str):
    return page.locator(f"dt:text-is('{label}') + dd")


def test_a_chart_follows_its_chips_and_shows_a_tapped_point(page, history):
    page.goto(f"/exercises/{BENCH}")
    expect(page.locator(".trend-head")).to_have_text("120 kg +40 kg since 6 Nov 2023")
    expect(page.locator("canvas")).to_be_visible()

    page.get_by_role("link", name="Volume", exact=True).tap()
    expect(page.locator(".trend-head")).to_have_text("120 kg −480 kg since 6 Nov 2023")
    page.get_by_role("link", name="3 months").tap()
    expect(page.locator(".trend-head")).to_have_text("120 kg −150 kg since 4 Mar 2024")

    page.locator("canvas").tap(position={"x": 60, "y": 80})
    page.wait_for_timeout(200)
    assert page.evaluate(f"{CHART}.tooltip.body[0].lines") == ["270 kg"]
    assert page.evaluate("Object.keys(Chart.instances).length") == 1

    page.get_by_text("Show the figures").tap()
    expect(page.get_by_role("row")).to_have_text(
        ["DateVolume (kg)", "11 Mar 2024120", "4 Mar 2024270"]
    )


def test_an_upright_drag_on_a_chart_scrolls_the_page(page, history):
    page.goto(f"/exercises/{BENCH}")
    box = page.locator("canvas").bounding_box()
    touch = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 6]):
        point = {"x": 200, "y": box["y"] + 180 - step * 25}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.get_by_role("heading", level=1)).not_to_be_in_viewport()


def test_progress_adds_up_a_history_that_ended_long_ago(page, history):
    page.goto("/progress")
    for label, value in {
        "Workouts": "3",
        "Sets": "5",
        "Hours": "4.5",
        "Volume": "2,090 kg",
    }.items():
        expect(figure(page, label)).to_have_text(value)
    expect(page.locator(".heat-weeks rect.heat-4").last).to_be_in_viewport()

    page.get_by_role("link", name="4 weeks").tap()
    expect(figure(page, "Workouts")).to_have_text("2")
    expect(page.locator(".trend-head")).to_have_text("500 kg")
    page.get_by_role("link", name="Wilks").tap()
    expect(page.locator(".trend-head")).to_have_text("304.3 points")
    expect(page.locator(".trend-head")).to_be_in_viewport()


def test_a_day_of_the_heat_map_leads_to_its_workouts(page, history):
    page.goto("/progress")
    expect(page.locator("canvas")).to_have_count(2)
    page.locator("[data-date='2024-03-04']").tap()
    expect(page.locator(".toast")).to_contain_text("Monday 4 March 2024: 1 workout, 1 h 30")
    page.get_by_role("button", name="Open").tap()
    expect(page.get_by_role("heading", name="Monday 4 March 2024")).to_be_visible()


def test_a_chart_changes_colour_with_the_theme(page, history):
    page.goto(f"/exercises/{BENCH}")
    expect(page.locator("canvas")).to_be_visible()
    page.emulate_media(color_scheme="dark")
    page.wait_for_function(f"() => {CHART}.data.datasets[0].borderColor === '#ff7a45'")


def test_rewind_steps_through_its_cards_and_saves_a_picture(page, history):
    page.goto("/rewind")
    expect(page.get_by_role("heading", level=1)).to_have_text("Your 2024")
    expect(page.locator(".deck-steps .shown")).to_have_count(1)
    page.get_by_role("group", name="Recap cards").press("ArrowRight")
    expect(figure(page, "Hours")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Next card").tap()
    expect(figure(page, "Volume")).to_be_in_viewport(ratio=1)

    page.get_by_role("link", name="2023").tap()
    page.get_by_role("link", name="Nov").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Your November 2023")
    expect(figure(page, "Volume")).to_have_text("600 kg")

    page.reload()
    expect(page.locator(".button.primary", has_text="Save picture")).to_be_visible()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save picture").tap()
    assert saving.value.suggested_filename == "keepfit-2023-11.png"
    assert struct.unpack(">II", saving.value.path().read_bytes()[16:24]) == (1080, 1350)


def test_the_picture_is_shared_where_the_browser_can(page, history):
    page.add_init_script(
        """navigator.canShare = () => true;
        navigator.share = async ({ files }) => { document.title = files[0].name; };"""
    )
    page.goto("/rewind?period=2024-03")
    page.get_by_role("button", name="Share picture").tap()
    expect(page).to_have_title("keepfit-2024-03.png")


@pytest.mark.parametrize("screen", SCREENS)
def test_the_pages_fit_and_are_accessible_empty_and_full(new_context, member, screen, request):
    page = page_of(member, new_context, **screen)
    assert faults_at(page, ["/progress", "/rewind"]) == []

    request.getfixturevalue("history")
    own = {"name": LONG, "kind": "weight", "equipment": "cable"}
    exercise = member.call("PUT", "/exercises/0b0e7c1e-5d0a-4c6f-9a55-2f6c1f1d8a42", own)["id"]
    train_on(member, "2024-04-01", entry(exercise, lift(900, 9000)))
    paths = ["/progress", "/rewind", "/rewind?period=2024-04", f"/exercises/{BENCH}"]
    assert faults_at(page, paths) == []


def test_training_at_home_with_no_load_is_not_asked_for_barbells(page, member):
    member.set(place="home")
    member.add_workout(entry("knee-push-up", {"reps": 8}))
    page.goto("/progress")
    expect(figure(page, "Reps")).to_have_text("8")
    expect(figure(page, "Volume")).to_have_count(0)
    expect(page.get_by_text("The big three")).to_have_count(0)

    member.add_workout(entry(SQUAT, lift(40, 5)), days_ago=1)
    page.reload()
    expect(figure(page, "Volume")).to_have_text("200 kg")
    expect(page.get_by_text("The big three")).to_be_visible()
