"""History, records and the calculators."""

import re

from playwright.sync_api import expect
from support.member import BENCH, SQUAT, entry, kg, lb, lift
from support.train import button, link


def test_a_deleted_workout_comes_back_with_undo_or_from_the_deleted_list(page, member):
    workout = member.add_workout(entry(BENCH, lift(80, 5)), title="Heavy day")
    page.goto("/history")
    page.get_by_role("link", name="Heavy day").click()
    button(page, "Delete workout").click()
    expect(page.get_by_text("No workouts yet")).to_be_visible()
    button(page, "Undo").click()

    button(page, "Delete workout").click()
    link(page, "Deleted").click()
    button(page, "Restore Heavy day").click()
    expect(page.get_by_role("heading", name="Heavy day")).to_be_visible()
    assert member.workouts() == [workout]


def test_the_calendar_jumps_to_a_date_years_ago(page, member):
    times = {"startedAt": "2020-12-07T10:00:00Z", "endedAt": "2020-12-07T11:00:00Z"}
    member.add_workout(entry(BENCH, lift(40, 5)), title="First ever", **times)
    page.goto("/history/calendar")
    page.get_by_text("Pick a date").click()
    page.get_by_label("Date", exact=True).fill("2020-12-07")
    button(page, "Go").click()
    expect(page.get_by_role("heading", name="December 2020", exact=True)).to_be_visible()
    expect(page.get_by_role("link", name="First ever")).to_be_visible()


def test_records_are_searched_as_exercises_are(page, member):
    member.add_workout(entry(BENCH, lift(80, 5)), entry(SQUAT, lift(100, 5)))
    page.goto("/records")
    rows, search = page.get_by_role("listitem"), page.get_by_role("searchbox")
    expect(rows).to_have_count(2)
    search.fill("bb squats")
    expect(rows).to_have_text([re.compile(r"Squat \(barbell\)")])
    search.fill("deadlift")
    expect(page.get_by_text("Nothing found")).to_be_visible()
    search.fill("")
    expect(rows).to_have_count(2)


def test_a_workout_speaks_of_warm_ups_only_if_it_has_some(page, member):
    for kind, hints in [("warmup", 1), ("normal", 0)]:
        workout = member.add_workout(entry(BENCH, lift(40, 5, type=kind), lift(80, 5)))
        page.goto(f"/workouts/{workout['id']}")
        expect(page.get_by_text("Warm-ups count")).to_have_count(hints)


def test_the_calendar_leads_to_a_days_workouts(page, member):
    for day, title in [("2025-09-30", "September legs"), ("2025-10-26", "October legs")]:
        times = {"startedAt": f"{day}T10:00:00Z", "endedAt": f"{day}T11:00:00Z"}
        member.add_workout(entry(SQUAT, lift(100, 5)), title=title, **times)
    page.goto("/history/calendar?month=2025-09-01")
    link(page, "October 2025").click()
    link(page, "Saturday 25 October 2025: 0 workouts").click()
    expect(link(page, "Log a workout on this day")).to_have_attribute(
        "href", "/train#/past/2025-10-25"
    )
    link(page, "Sunday 26 October 2025: 1 workout").click()
    expect(page.get_by_role("heading", level=3)).to_have_text(["October legs"])


def test_older_workouts_are_a_tap_or_a_search_away(page, member):
    for days in range(1, 23):
        member.add_workout(entry(BENCH, lift(80, 5)), days_ago=days, title=f"Day {days}")
    page.goto("/history")
    link(page, "Older").click()
    expect(page.get_by_role("heading", level=3)).to_have_text(["Day 21", "Day 22"])

    titles, search = page.get_by_role("heading", level=3), page.get_by_role("searchbox")
    search.fill("DAY 2")
    expect(titles).to_have_text(["Day 2", "Day 12", "Day 20", "Day 21", "Day 22"])
    search.fill("meet")
    expect(page.get_by_text("No workout matches")).to_be_visible()
    search.fill("day")
    link(page, "Older").click()
    expect(titles).to_have_text(["Day 21", "Day 22"])
    expect(search).to_have_value("day")


def test_an_exercises_name_leads_to_its_records_with_each_set_as_it_was_typed(page, member):
    member.add_workout(entry(BENCH, lift(100, 3), lift(12.5, 10)), days_ago=9)
    latest = member.add_workout(entry(BENCH, {"weight": lb(185), "reps": 10}), days_ago=2)
    page.goto(f"/workouts/{latest['id']}")
    link(page, "Bench press (barbell)").click()
    for record in ["Heaviest 100 kg × 3", "Estimated max 111.9 kg", "10 reps 185 lb"]:
        expect(page.get_by_role("link", name=record)).to_be_visible()
    expect(page.locator(".done-sets li")).to_have_text(
        ["1185 lb × 10", "1100 kg × 3", "212.5 kg × 10"]
    )


def test_a_weighted_lifts_estimate_is_the_body_plus_what_could_be_added(page, member):
    member.set(unit="lb")
    member.weigh(lb(180))
    member.add_workout(entry("pull-up-weighted", {"weight": lb(22), "reps": 8}))
    page.goto("/exercises/pull-up-weighted")
    expect(page.get_by_text("255.9 lb (body + 75.9 lb)")).to_be_visible()


def test_the_calculators_answer_a_visitor_as_they_type(visitor, member):
    page = visitor
    answer = page.locator("#answer")
    page.goto("/sign-in")
    link(page, "calculators").click()
    page.get_by_label("Weight").fill("210")
    page.get_by_label("Reps").fill("3")
    expect(answer).to_contain_text("231 kg")
    page.get_by_label("RPE").select_option("6")
    expect(answer).to_contain_text("258.9 kg")
    page.get_by_label("Reps").fill("17")
    expect(answer).to_contain_text("out of range")

    link(page, "Points").click()
    page.get_by_label("Total lifted").fill("1000")
    page.get_by_label("Body weight").fill("100,0")
    expect(answer.get_by_role("definition")).to_have_text(["615.52", "126.33", "608.59", "729.36"])

    link(page, "Plates").click()
    page.get_by_label("Weight").fill("82,5")
    expect(answer).to_contain_text("Each side: 25 + 5 + 1.25")


def test_the_plate_calculator_uses_a_members_own_plates(page, member):
    member.set(kgPlates=[{"weight": 20, "pairs": 1}, {"weight": 15, "pairs": 2}])
    member.weigh(kg(80))
    page.goto("/calculators/plates?weight=82")
    expect(page.locator("#answer")).to_contain_text("This is the nearest")
    expect(page.locator("#answer")).to_contain_text("Each side: 15 + 15")
