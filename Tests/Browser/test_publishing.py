"""A routine goes from its author to another member, and to someone with no account."""

import uuid
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.look import faults_of
from support.member import BENCH, Member, entry, lift, page_of
from support.train import Train, button, link, logged

COVER = Path(__file__).parents[1] / "Pictures" / "sideways.jpg"


@pytest.fixture
def zorb(member):
    """An exercise of `member`'s own."""
    exercise = {"name": "Zorb roll", "kind": "weight", "equipment": "machine"}
    return member.call("PUT", f"/exercises/{uuid.uuid4()}", exercise)["id"]


def phone_of(member: Member, new_context, **options) -> Train:
    return Train(page_of(member, new_context, **options), member)


def test_a_published_routine_is_liked_and_trained_offline(train, page, server, zorb, new_context):
    routine = train.member.add_routine(entry(zorb, lift(40, 8)), title="Odd day")
    train.open()
    page.get_by_role("button", name="Odd day").tap()
    link(train.sheet, "Share").tap()
    page.get_by_label("Caption").fill("Round and round")
    page.wait_for_function("() => document.querySelector('input[type=file]').onchange !== null")
    page.locator("input[type=file]").set_input_files(COVER)
    expect(page.get_by_alt_text("The chosen picture")).to_be_visible()
    page.get_by_label("Who sees this routine").select_option("Everyone")
    assert faults_of(page) == []
    train.press("Save")
    expect(page).to_have_url(f"/routines/{routine['id']}")

    ben = phone_of(Member(server, "ben"), new_context, service_workers="allow")
    ben.page.goto(page.url)
    expect(ben.page.get_by_text("Round and round")).to_be_visible()
    expect(ben.page.locator(".cover img")).not_to_have_js_property("naturalWidth", 0)
    assert faults_of(ben.page) == []
    ben.wait_until_installed()
    with ben.page.expect_response("**/api/v1/training"):
        ben.page.get_by_role("button", name="Like Odd day").tap()
    expect(ben.page.get_by_role("button", name="1 like")).to_be_visible()
    train.member.call("DELETE", f"/routines/{routine['id']}")
    server.stop()

    ben.open()
    expect(ben.page.get_by_role("list", name="Liked routines")).to_contain_text("Ada")
    link(ben.page, "Start Odd day").tap()
    ben.expect_exercises("Zorb roll")
    ben.set(1).tick.tap()
    ben.reconnect()
    ben.finish()
    assert logged(ben.saved()) == [(40, 8)]
    ben.open()
    expect(ben.page.get_by_role("heading", name="Your routines")).to_be_visible()
    expect(ben.page.get_by_role("list", name="Liked routines")).to_have_count(0)


def test_anothers_routine_starts_in_a_tap_and_is_copied_with_credit(
    member, server, zorb, new_context
):
    routine = member.add_routine(entry(zorb, lift(40, 8)), title="Odd day", audience="everyone")
    ben = phone_of(Member(server, "ben"), new_context)
    ben.page.goto(f"/routines/{routine['id']}")
    link(ben.page, "Start").tap()
    ben.expect_exercises("Zorb roll")
    ben.finish("Tick 1 set")
    assert ben.saved()["routineId"] == routine["id"]

    ben.page.goto(f"/routines/{routine['id']}")
    ben.page.get_by_role("button", name="Copy and change").tap()
    ben.page.get_by_label("Name").fill("My odd day")
    ben.press("Save")
    ben.wait_until_sent()
    ben.page.goto(f"/routines/{ben.member.routines()[0]['id']}")
    expect(ben.page.get_by_role("heading", name="My odd day")).to_be_visible()
    expect(ben.page.get_by_text("Adapted from")).to_have_text("Adapted from Odd day by Ada.")


def test_a_link_plays_without_an_account_until_it_is_ended(page, member, new_context):
    exercises = entry(BENCH, lift(60, 5), restSeconds=90), entry("plank", {"seconds": 30})
    page.goto(f"/routines/{member.add_routine(*exercises)['id']}/share")
    button(page, "Make a link").tap()
    address = page.get_by_role("textbox", name="Your link").input_value()
    button(page, "Close").tap()

    guest = new_context().new_page()
    guest.clock.install()
    guest.goto(address)
    step = guest.locator(".walkthrough")
    guest.wait_for_function("() => document.querySelector('.walkthrough button').onclick !== null")
    button(guest, "Start").tap()
    expect(step).to_contain_text("60 kg × 5 reps")
    assert faults_of(guest) == []
    button(guest, "Done").tap()
    expect(step).to_contain_text("Next: Plank")
    guest.clock.fast_forward(91_000)
    button(guest, "Start timer").tap()
    guest.clock.fast_forward(31_000)
    expect(step).to_contain_text("That was the last set")
    assert guest.context.storage_state(indexed_db=True) == {"cookies": [], "origins": []}

    button(page, "End the link").tap()
    expect(button(page, "Make a link")).to_be_visible()
    assert guest.reload().status == 404
