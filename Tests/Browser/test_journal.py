"""A day's meals and notes."""

import pytest
from playwright.sync_api import Locator, Page, expect
from support.look import LONG, SCREENS, faults_at, faults_of
from support.member import page_of
from support.train import press

DAY = "/journal/2024-03-12"


def part(page: Page, name: str) -> Locator:
    return page.locator(".journal-part", has=page.get_by_text(name, exact=True))


def test_a_meal_is_written_corrected_and_cleared_without_undoing_another(page, member):
    page.goto(DAY)
    lunch = part(page, "Lunch")
    lunch.locator("summary").click()
    lunch.get_by_label("What you had").fill("Rice\nand <b>beans</b>")
    lunch.get_by_label("Calories").fill("1,000")
    lunch.get_by_label("Protein").fill("lots")
    press(page, "Save lunch")
    expect(lunch).to_contain_text("Use a number.")
    lunch.get_by_label("Protein").fill("32,5")
    member.call("PUT", f"{DAY}/dinner", {"text": "Elsewhere", "calories": 250})
    press(page, "Save lunch")
    expect(page.locator(".day-total")).to_have_text("1,250 kcal · 32.5 g protein")
    expect(lunch.locator(".note")).to_have_text("Rice and <b>beans</b>")

    lunch.locator("summary").click()
    expect(lunch.get_by_label("What you had")).to_be_focused()
    page.keyboard.type(", twice")
    lunch.get_by_label("Calories").fill("")
    press(page, "Save lunch")
    expect(page.locator(".day-total")).to_have_text("250 kcal · 32.5 g protein")
    expect(lunch.locator(".note")).to_have_text("Rice and <b>beans</b>, twice")

    expect(lunch.get_by_label("What you had")).to_be_hidden()
    lunch.locator("summary").click()
    press(page, "Clear lunch")
    expect(lunch.get_by_label("What you had")).to_be_hidden()
    assert [meal["text"] for meal in member.call("GET", DAY)["meals"]] == ["Elsewhere"]
    press(page, "Undo")
    expect(lunch.locator("summary")).to_contain_text("32.5 g protein Rice and <b>beans</b>, twice")


def test_a_meal_is_repeated_in_one_tap_while_half_written_notes_stay(page, member):
    meal = {"text": 'Eggs\n"and" toast', "calories": 480, "protein": 27.5}
    member.call("PUT", "/journal/2024-03-10/breakfast", meal)
    page.goto(DAY)
    notes = part(page, "Notes")
    notes.locator("summary").click()
    notes.get_by_role("textbox").fill("Slept well")
    page.get_by_role("button", name="Repeat breakfast: Eggs").click()
    expect(page.locator(".day-total")).to_have_text("480 kcal · 27.5 g protein")
    press(page, "Save notes")
    expect(notes.locator(".note")).to_have_text("Slept well")
    day = member.call("GET", DAY)
    assert (day["meals"], day["notes"]) == ([meal | {"kind": "breakfast"}], "Slept well")

    expect(notes.get_by_role("textbox")).to_be_hidden()
    notes.locator("summary").click()
    press(page, "Clear notes")
    expect(notes.locator(".note")).to_be_empty()
    press(page, "Undo")
    expect(notes.locator(".note")).to_have_text("Slept well")


def test_other_days_are_reached_by_step_week_and_date(page):
    page.goto("/journal/2024-03-01")
    page.get_by_role("link", name="Previous day").click()
    expect(page.get_by_role("heading", name="Thursday 29 February 2024")).to_be_visible()
    page.get_by_role("link", name="Sunday 3 March 2024").click()
    expect(page.get_by_role("heading", name="Sunday 3 March 2024")).to_be_visible()
    page.get_by_text("Pick a date").click()
    page.get_by_label("Date", exact=True).fill("2023-12-31")
    press(page, "Go")
    page.get_by_role("link", name="Next day").click()
    expect(page.get_by_role("heading", name="Monday 1 January 2024")).to_be_visible()
    page.get_by_role("link", name="Back to today").click()
    expect(page.get_by_text("No workout yet")).to_be_visible()


@pytest.mark.parametrize("screen", SCREENS)
def test_the_journal_fits_its_screen_and_is_accessible(new_context, member, screen):
    date = member.add_workout(title=LONG)["localDate"]
    for name in ["breakfast", "dinner", "notes"]:
        text = {"text": LONG * 3, "calories": 20000, "protein": 1999.5}
        member.call("PUT", f"/journal/{date}/{name}", text)
    page = page_of(member, new_context, **screen)
    assert faults_at(page, [f"/journal/{date}", "/journal"]) == []
    page.get_by_text("Pick a date").click()
    part(page, "Lunch").locator("summary").click()
    assert faults_of(page) == []
