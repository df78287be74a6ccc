"""Two tabs, two devices, and two members on one phone."""

import pytest
from playwright.sync_api import expect
from support.member import BENCH, PASSWORD, Member, entry, lift, page_of
from support.train import Train, link, logged


def test_two_tabs_log_one_workout(train, page, member):
    train.start(entry(BENCH, lift(80, 5), lift(70, 5)))
    other = Train(page.context.new_page(), member)
    other.open("workout")
    train.set(1).tick.tap()
    other.set(2).tick.tap()
    expect(train.set(2).tick).to_be_checked()
    expect(other.set(1).tick).to_be_checked()
    other.finish()
    train.saved()
    assert [logged(workout) for workout in member.workouts()] == [[(80, 5), (70, 5)]]


def test_a_tab_that_missed_the_news_does_not_overwrite_it(train, page, member):
    train.start(entry(BENCH, lift(80, 5), lift(70, 5)))
    asleep = Train(page.context.new_page(), member)
    asleep.page.add_init_script(
        "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {set() {}})"
    )
    asleep.open("workout")
    train.set(1).tick.tap()
    asleep.set(2).tick.tap()
    for tab in (train, asleep):
        expect(tab.page.get_by_role("checkbox", checked=True)).to_have_count(2)


def test_a_workout_on_each_of_two_devices_keeps_both(train, new_context, member):
    routine = train.start(entry(BENCH, lift(80, 5)))
    tablet = Train(page_of(member, new_context), member)
    tablet.open(f"start/{routine['id']}")
    for device in (tablet, train):
        device.finish("Tick 1 set")
        device.saved()
    assert len(member.workouts()) == 2


def edit_reps(train: Train, workout: dict, reps: str) -> None:
    train.open(f"edit/{workout['id']}")
    train.key_in(train.set(1).reps, reps)


@pytest.mark.parametrize(
    ("choice", "kept"),
    [("Keep this device’s", [6]), ("Keep the server’s", [7]), ("Keep both", [6, 7])],
)
def test_edits_on_two_devices_are_both_kept_for_the_member_to_choose(train, member, choice, kept):
    workout = member.add_workout(entry(BENCH, lift(80, 5)))
    edit_reps(train, workout, "6")
    theirs = workout | {"exercises": [entry(BENCH, lift(80, 7))]}
    member.call("PUT", f"/workouts/{workout['id']}", theirs)
    train.press("Save")
    link(train.page, "Review").tap()
    expect(train.page.locator(".version")).to_contain_text(["80 kg × 6", "80 kg × 7"])
    train.press(choice)
    train.wait_until_sent()
    assert sorted(logged(each)[0][1] for each in member.workouts()) == kept


def test_an_edit_to_a_workout_deleted_elsewhere_can_be_kept(train, member):
    workout = member.add_workout(entry(BENCH, lift(80, 5)))
    edit_reps(train, workout, "6")
    member.call("DELETE", f"/workouts/{workout['id']}")
    train.press("Save")
    link(train.page, "Review").tap()
    train.press("Keep this device’s")
    train.wait_until_sent()
    assert [logged(each) for each in member.workouts()] == [[(80, 6)]]


def test_an_edit_after_a_lost_reply_is_no_conflict(train, page, member):
    def lose_reply(route):
        member.call("PUT", route.request.url.split("/api/v1")[1], route.request.post_data_json)
        route.abort()

    train.stop_clock()
    train.start(entry(BENCH, lift(80, 5)))
    page.route("**/api/v1/workouts/*", lose_reply, times=1)
    with page.expect_event("requestfailed"):
        train.finish("Tick 1 set")
    link(page, "Edit workout").tap()
    train.key_in(train.set(1).reps, "6")
    train.press("Save")
    assert logged(train.saved()) == [(80, 6)]
    assert len(member.workouts()) == 1


def test_a_refused_workout_is_kept_and_does_not_hold_up_the_next(train, page, member):
    def refuse_first(route):
        if (route.request.post_data_json or {}).get("title") == "First":
            route.fulfill(status=422, json={"detail": "Use a shorter title."})
        else:
            route.fallback()

    page.route("**/api/v1/workouts/*", refuse_first)
    for title in ("First", "Second"):
        train.start(entry(BENCH, lift(80, 5)), title=title)
        train.finish("Tick 1 set")
    assert train.saved()["title"] == "Second"

    page.goto("/")
    link(page, "Review").tap()
    expect(page.get_by_role("article", name="First")).to_contain_text("Use a shorter title.")
    link(page, "Edit").tap()
    page.get_by_label("Name").fill("Mended")
    train.press("Save")
    train.wait_until_sent()
    assert len(member.workouts()) == 2


@pytest.mark.parametrize("service_workers", ["allow"])
def test_another_member_on_the_phone_neither_sees_nor_sends_the_first_ones(train, page, server):
    ada, grace = train.member, Member(server, "grace")
    train.start(entry(BENCH, lift(80, 5)), title="Ada's day")
    train.wait_until_installed()
    server.stop()
    train.finish("Tick 1 set")
    grace.sign_in(page.context)

    # Ada's tab is still open when the server comes back, now with Grace's cookie.
    train.reconnect()
    expect(page.get_by_text("No routines yet")).to_be_visible()
    expect(page.get_by_text("Ada's day")).to_have_count(0)
    train.wait_until_sent()
    assert (ada.workouts(), grace.workouts()) == ([], [])

    ada.sign_in(page.context)
    with page.expect_response("**/api/v1/workouts/*"):
        page.goto("/")
    assert (len(ada.workouts()), grace.workouts()) == (1, [])


def test_signing_out_hides_the_running_workout_and_signing_in_brings_it_back(train, page, member):
    train.start(entry(BENCH, lift(80, 5)))
    train.set(1).tick.tap()
    other = page.context.new_page()
    other.goto("/me")
    other.get_by_role("button", name="Sign out").click()
    expect(page).to_have_url("/sign-in?next=/train")

    page.get_by_label("username").fill(member.username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    train.press("Sign in")
    expect(train.set(1).tick).to_be_checked()
