"""Feeds, conversations and shared workouts, with two members at once."""

import uuid
from pathlib import Path

from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at
from support.member import BENCH, Member, entry, lift, page_of
from support.train import button, link

PICTURE = Path(__file__).parents[1] / "Pictures/sideways.jpg"


def write(author: Member, text: str, **more) -> str:
    return author.call("PUT", f"/posts/{uuid.uuid4()}", {"text": text, **more})["id"]


def test_a_workout_shared_offline_reaches_a_followers_open_today_until_a_block(
    train, member, ben, bens_page
):
    page = train.page
    ben.call("PUT", f"/users/{member.id}/follow")
    bens_page.goto("/")
    following = bens_page.get_by_role("region", name="Following")
    expect(following).to_contain_text("Nothing shared yet")
    expect(following.get_by_role("link", name="Find people")).to_have_attribute("href", "/people")

    # The answer is for the second workout, and must not reach the first, which still waits.
    routine = train.start(entry(BENCH, lift(80, 5)), title="Leg day")
    train.set(1).tick.click()
    page.route("**/api/v1/**", lambda route: route.abort())
    train.finish()
    train.open(f"start/{routine['id']}")
    train.set(1).tick.click()
    train.finish()
    expect(page.get_by_text("Anyone can become your follower")).to_be_visible()
    button(page, "Followers").click()
    expect(page.get_by_label("Who sees this workout")).to_have_value("followers")
    sent = []
    page.on("request", lambda request: "/workouts/" in request.url and sent.append(request))
    page.unroute_all()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(following.get_by_role("article")).to_contain_text("400 kg")
    assert all("audience" in each.post_data_json for each in sent if each.method == "PUT")
    assert [each["audience"] for each in member.workouts()] == ["followers", "private"]
    assert member.call("GET", "/training")["settings"]["hasChosenAudience"]

    options = page.get_by_label("Who sees this workout").get_by_role("option")
    expect(options).to_have_text(["Only me", "Followers", "Everyone"])
    page.get_by_label("Who sees this workout").select_option("Only me")
    expect(following.get_by_role("article")).to_have_count(0)
    page.goto(f"/workouts/{member.workouts()[0]['id']}")
    page.get_by_text("Seen by").click()
    page.get_by_label("Who sees this workout").select_option("Followers")
    button(page, "Save").click()
    following.get_by_role("button", name="Like 0").click()
    expect(page.get_by_role("region", name="Likes and comments")).to_contain_text("Ben")

    member.call("PUT", f"/users/{ben.id}/block")
    expect(following.get_by_role("article")).to_have_count(0)


def test_a_conversation_survives_live_updates_and_a_lost_reply(page, member, ben, bens_page):
    for number in range(12):
        write(ben, f"Older talk {number}")
    bens_page.goto("/feed")
    being_read = bens_page.get_by_role("article").nth(8).element_handle()
    bens_page.evaluate("document.documentElement.style.overflowAnchor = 'none'")
    being_read.evaluate("card => card.scrollIntoView()")
    place = being_read.bounding_box()["y"]

    page.goto("/feed")
    page.get_by_text("Start a conversation").click()
    page.get_by_label("Your post").fill("Lake loop on Saturday?")
    page.locator("input[type=file]").set_input_files(PICTURE)
    expect(page.get_by_alt_text("The chosen picture")).to_be_visible()
    write(ben, "Meanwhile")
    expect(page.get_by_role("article").first).to_contain_text("Meanwhile")

    page.route("**/api/v1/posts/*", lambda route: (route.fetch(), route.abort()), times=1)
    button(page, "Post").click()
    expect(page.get_by_role("article").first).to_contain_text("Lake loop")
    button(page, "Post").click()
    expect(page.get_by_label("Your post")).to_be_hidden()
    expect(bens_page.get_by_alt_text("A photo by Ada")).to_have_count(1)
    assert len(member.call("GET", "/feeds/campus")["items"]) == 14
    assert abs(being_read.bounding_box()["y"] - place) < 2

    for reader in (page, bens_page):
        link(reader, "Lake loop on Saturday?").click()
    bens_page.get_by_label("Write a reply").fill("Count me in")
    button(bens_page, "Reply").click()
    expect(page.get_by_role("listitem").filter(has_text="Count me in")).to_be_visible()
    page.get_by_text("Edit", exact=True).click()
    expect(page.get_by_label("Your post")).to_be_focused()
    page.keyboard.type(" Or not.")
    page.get_by_text("Cancel", exact=True).click()
    expect(page.get_by_label("Your post")).to_have_value("Lake loop on Saturday?")
    page.get_by_text("Edit", exact=True).click()
    page.get_by_label("Your post").fill("Lake loop on Sunday?")
    button(page, "Save").click()
    expect(bens_page.get_by_role("article")).to_contain_text("Sunday")
    button(page, "Delete post").click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_role("article").first).to_contain_text("Meanwhile")


def test_a_shared_workout_becomes_a_routine_that_can_be_shared_in_turn(page, member, ben):
    own = {"name": "Zorb roll", "kind": "weight", "equipment": "machine"}
    exercise = ben.call("PUT", f"/exercises/{uuid.uuid4()}", own)["id"]
    ben.add_workout(entry(exercise, lift(40, 8)), title="Odd day", audience="campus")
    page.goto("/feed/builder")
    link(page, "Odd day").click()
    button(page, "Copy to my routines").click()
    expect(page.get_by_label("Name")).to_have_value("Odd day")
    expect(page.get_by_text("Zorb roll")).to_be_visible()
    page.get_by_text("Notes, level").click()
    page.get_by_label("Who sees this routine").select_option("Everyone")
    with page.expect_response("**/api/v1/routines/*"):
        button(page, "Save").click()
    assert [routine["audience"] for routine in member.routines()] == ["everyone"]


def test_feeds_fit_a_small_phone_and_are_accessible(new_context, member, ben):
    ben.set(name=LONG)
    member.call("PUT", f"/users/{ben.id}/follow")
    post = write(member, LONG * 3, kind="announcement")
    workouts = [
        author.add_workout(entry(BENCH, lift(80, 5)), title=LONG, audience="everyone")["id"]
        for author in (member, ben)
    ]
    for subject in ({"postId": post}, {"workoutId": workouts[0]}):
        ben.call("PUT", f"/comments/{uuid.uuid4()}", {"text": LONG, **subject})
    ben.call("PUT", f"/posts/{post}/like")
    paths = ["/", "/feed", f"/posts/{post}", *(f"/workouts/{each}" for each in workouts)]
    assert faults_at(page_of(member, new_context, **SCREENS[0]), paths) == []
