"""Two buddies at once, each on a device of their own."""

import re
import uuid

import pytest
from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at
from support.member import BENCH, Member, befriend, entry, lift

LAPTOP = {"viewport": {"width": 1280, "height": 700}, "is_mobile": False, "has_touch": False}


@pytest.fixture
def buddy(server, member):
    buddy = Member(server, "ben")
    befriend(member, buddy)
    return buddy


@pytest.fixture
def chat(member, buddy):
    return member.call("PUT", f"/users/{buddy.id}/chat")["id"]


def write(sender, chat, text, **more):
    return sender.call("PUT", f"/messages/{uuid.uuid4()}", {"chatId": chat, "text": text, **more})


def send(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    page.get_by_role("button", name="Send", exact=True).click()


def bubbles(page):
    return page.locator(".bubble > p")


def test_buddies_chat_live_and_share_a_routine(page, new_context, member, buddy):
    buddy.add_routine(entry(BENCH, lift(60, 5)), title="Heavy day")
    laptop = new_context(**LAPTOP).new_page()
    buddy.sign_in(laptop.context)
    page.goto("/")
    laptop.goto("/chats/new")
    laptop.get_by_role("button", name="Message Ada").click()
    expect(laptop.get_by_role("textbox", name="Message")).to_be_focused()
    laptop.keyboard.type("Gym at <b>sx</b>?\n")

    page.get_by_role("link", name="Chats 1 unread").click()
    page.get_by_role("link", name=re.compile("Ben.*Gym at.*1 unread")).click()
    expect(bubbles(page)).to_have_text(["Gym at <b>sx</b>?"])
    send(page, "When?")
    expect(laptop.get_by_role("log")).to_have_text("Ada: When?")

    laptop.get_by_role("button", name="Message options").first.click()
    laptop.get_by_role("button", name="Edit").click()
    laptop.get_by_role("textbox", name="Text").fill("Gym at six?")
    laptop.get_by_role("button", name="Save").click()
    expect(bubbles(page)).to_have_text(["Gym at six?", "When?"])
    bubbles(page).last.tap()
    for _ in ("choosing", "confirming"):
        page.get_by_role("button", name="Delete").click()
    expect(bubbles(laptop)).to_have_text(["Gym at six?"])
    assert member.call("GET", "/me/unread-messages") == {"count": 0}

    laptop.get_by_role("button", name="Send a routine").click()
    laptop.get_by_role("button", name="Heavy day").click()
    page.get_by_role("link", name="Heavy day").click()
    page.get_by_role("button", name="Save to my routines").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert [routine["title"] for routine in member.routines()] == ["Heavy day"]

    laptop.get_by_role("link", name="Details").click()
    for button, is_muted in (("Mute", True), ("Unmute", False)):
        laptop.get_by_role("button", name=button, exact=True).click()
        expect(laptop.get_by_role("button", name=button, exact=True)).to_have_count(0)
        assert [each["isMuted"] for each in buddy.call("GET", "/chats")["items"]] == [is_muted]
    laptop.get_by_role("link", name="Chat", exact=True).click()
    laptop.get_by_role("link", name="Train together: Ada").click()
    expect(laptop.get_by_role("button", name="Propose")).to_be_visible()


def test_a_bad_connection_loses_no_message_and_doubles_none(page, buddy, chat):
    def lose_reply(route):
        route.fetch()
        route.abort()

    page.goto(f"/chats/{chat}")
    page.route("**/api/v1/messages/*", lambda route: route.abort())
    send(page, "One")
    send(page, "Two")
    page.reload()
    expect(page.get_by_text("Not sent yet")).to_have_count(2)

    page.route("**/api/v1/messages/*", lose_reply)
    page.get_by_role("button", name="Try now").first.click()
    expect(page.get_by_text("Not sent yet")).to_have_count(1)
    expect(bubbles(page)).to_have_text(["One", "Two"])

    page.unroute_all(behavior="wait")
    expect(page.locator(".pending")).to_have_count(0)
    expect(bubbles(page)).to_have_text(["One", "Two"])
    received = buddy.call("GET", f"/chats/{chat}/messages")["items"]
    assert [message["text"] for message in received] == ["Two", "One"]


def test_reading_back_keeps_its_place_until_a_block_hides_the_chat(page, member, buddy, chat):
    for number in range(60):
        write(buddy, chat, f"Line {number}")
    page.goto(f"/chats/{chat}")
    expect(bubbles(page)).to_have_count(40)
    expect(bubbles(page).last).to_be_in_viewport()
    bubbles(page).first.scroll_into_view_if_needed()
    expect(bubbles(page)).to_have_text([f"Line {number}" for number in range(60)])
    expect(page.get_by_role("heading", name="Today")).to_have_count(1)

    held = page.get_by_text("Line 20")
    place = held.bounding_box()["y"]
    write(buddy, chat, "Fresh")
    expect(bubbles(page).last).to_have_text("Fresh")
    assert held.bounding_box()["y"] == pytest.approx(place, abs=2)
    assert member.call("GET", "/me/unread-messages") == {"count": 1}
    with page.expect_response("**/read"):
        page.get_by_role("button", name="New messages").click()
    expect(bubbles(page).last).to_be_in_viewport()

    buddy.call("PUT", f"/users/{member.id}/block")
    expect(page.get_by_role("heading", name="No chats yet")).to_be_visible()


def test_a_group_is_made_and_fits_a_small_screen(server, new_context, member, buddy):
    page = new_context(**SCREENS[0]).new_page()
    member.sign_in(page.context)
    befriend(member, Member(server, "cyd"))
    buddy.call("PATCH", "/me", {"name": LONG})
    buddy.call("PATCH", "/me/plan", {"workoutsPerWeek": 1})
    buddy.add_workout(entry(BENCH, lift(60, 5)), days_ago=0)
    page.goto("/chats/new-group")
    page.get_by_label("Name").fill(LONG)
    page.get_by_role("button", name="Make the group").click()
    expect(page.get_by_text("Choose at least one buddy.")).to_be_visible()
    page.get_by_label(LONG).check()
    page.get_by_role("button", name="Make the group").click()
    expect(page.get_by_text("2 members · 1 of 1 goal met")).to_be_visible()

    group = page.url.split("/")[-1]
    routine = buddy.add_routine(entry(BENCH, lift(60, 5)), title=LONG)
    card = write(buddy, group, LONG, routineId=routine["id"])
    write(member, group, LONG)
    paths = ["/chats", "/chats/new", "/chats/new-group", f"/messages/{card['id']}/routine"]
    assert faults_at(page, [*paths, f"/chats/{group}", f"/chats/{group}/details"]) == []

    page.get_by_text("Add buddies").click()
    page.get_by_label("Cyd").check()
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_role("button", name=f"Remove {LONG}").click()
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator(".person strong")).to_have_text(["Ada", "Cyd"])


def test_two_friends_are_led_from_no_chats_to_their_first(server, page, member):
    friend = Member(server, "ben")
    page.goto("/chats")
    page.get_by_role("link", name="Find a friend").click()
    expect(page.get_by_role("link", name="Invite people")).to_be_visible()
    page.get_by_role("link", name="Ben").click()
    expect(page.get_by_text("To chat, follow each other")).to_be_visible()

    befriend(member, friend)
    expect(page.get_by_text("To chat, follow each other")).to_have_count(0)
    page.goto("/chats")
    page.get_by_role("button", name="Message Ben").click()
    expect(page.get_by_text("the start of your chat with Ben")).to_be_visible()
