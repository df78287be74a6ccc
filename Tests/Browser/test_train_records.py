"""Records on the tick, and the finish screen's figures."""

import re

from playwright.sync_api import expect
from support.member import BENCH, entry, kg, lb, lift
from support.train import SetRow


def expect_records(row: SetRow, names: str | None) -> None:
    ending = f"record: {names}$" if names else "options$"
    expect(row.options).to_have_accessible_name(re.compile(ending))


def test_a_record_is_flagged_on_the_tick_and_recomputed_after_an_edit(train, member):
    member.add_workout(entry(BENCH, lift(80, 5)))
    train.start(entry(BENCH, lift(80, 5), lift(85, 5)))
    train.set(1).tick.tap()
    expect_records(train.set(1), None)
    train.set(2).tick.tap()
    expect(train.toast).to_contain_text("New record")
    expect_records(train.set(2), "heaviest, estimated max, best set volume")
    train.key_in(train.set(2).reps, "1")
    expect_records(train.set(2), "heaviest")


def test_a_failed_set_stays_in_the_log_but_is_never_a_record(train, member):
    member.add_workout(entry(BENCH, lift(80, 5)))
    train.start(entry(BENCH, lift(120, 1)))
    train.key_in(train.set(1).reps, "0")
    train.set(1).tick.tap()
    expect_records(train.set(1), None)
    train.finish()
    assert train.saved()["exercises"][0]["sets"][0]["reps"] == 0


def test_a_long_set_is_said_to_be_out_of_range_for_an_estimate(train, member):
    member.add_workout(entry(BENCH, lift(80, 5)))
    train.start(entry(BENCH, lift(80, 17)))
    train.set(1).tick.tap()
    expect_records(train.set(1), "most reps, best set volume")
    train.set(1).options.click()
    expect(train.sheet).to_contain_text("out of range")


def test_less_assistance_is_the_record_and_volume_is_the_body_less_the_help(train, page, member):
    member.weigh(kg(80))
    member.add_workout(entry("pull-up-assisted", lift(30, 8)))
    train.start(entry("pull-up-assisted", lift(30, 10), lift(20, 8)))
    train.set(1).tick.tap()
    expect(page.locator(".session-head")).to_contain_text("500 kg")
    train.set(2).tick.tap()
    expect_records(train.set(2), "heaviest, estimated max")


def test_a_weighted_max_includes_the_body(train, page, member):
    member.set(unit="lb")
    member.weigh(lb(180))
    member.add_workout(entry("pull-up-weighted", {"weight": lb(10), "reps": 8}))
    train.start(entry("pull-up-weighted", {"weight": lb(22), "reps": 8}))
    train.finish("Tick 1 set")
    expect(page.get_by_role("list", name="Records")).to_contain_text("255.9 lb")


def test_a_longer_hold_is_a_record(train, member):
    member.add_workout(entry("plank", {"seconds": 60}))
    train.start(entry("plank", {}))
    train.key_in(train.set(1).time, "1:15")
    train.set(1).tick.tap()
    expect_records(train.set(1), "longest time")


def test_the_finish_screen_agrees_with_the_server(train, page, member):
    member.weigh(kg(80))
    train.stop_clock()
    train.start(entry(BENCH, lift(40, 10, type="warmup"), lift(100, 5), lift(100, 6)))
    train.pass_time(30 * 60)
    train.finish("Tick 3 sets")
    expect(page.get_by_role("definition")).to_have_text(["30 min", "1,100 kg", "3", "≈ 140 kcal"])
    expect(page.get_by_text("gross estimate")).to_be_visible()
    summary = member.call("GET", f"/workouts/{train.saved()['id']}/summary")
    assert (summary["volumeKg"], round(summary["calories"])) == (1100, 140)


def test_a_lifting_log_alone_has_no_calories_or_timer(train, page, member):
    member.set(logOnly=True)
    train.start(entry(BENCH, lift(100, 5)))
    train.finish("Tick 1 set")
    expect(page.get_by_text("calories")).to_have_count(0)
    train.open()
    expect(page.get_by_role("link", name="Exercises")).to_be_visible()
    expect(page.get_by_role("link", name="Activity timer")).to_have_count(0)


def test_an_estimated_max_is_in_the_members_unit_whatever_was_typed(train, page, member):
    member.add_workout(entry(BENCH, lift(100, 1)))
    member.set(unit="lb")
    train.open(f"exercises/{BENCH}")
    expect(page.get_by_role("listitem").filter(has_text="Estimated max")).to_contain_text(
        "220.5 lb"
    )
    expect(page.get_by_role("listitem").filter(has_text="Heaviest")).to_contain_text("100 kg")


def test_the_logger_shows_no_volume_until_there_is_some(train, page):
    train.start(entry(BENCH, lift(100, 5)))
    status = page.locator(".session-head .status")
    expect(status).not_to_contain_text("kg")
    train.set(1).tick.click()
    expect(status).to_contain_text("500 kg")
