"""Weight, BMI, body fat and girths."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect
from support.look import SCREENS, faults_at
from support.member import kg, lb, page_of
from support.train import press


def days_ago(days: int) -> str:
    return (date.today() - timedelta(days=days)).isoformat()


def test_a_weight_in_pounds_and_a_height_in_either_unit_give_the_bmi(page):
    page.goto("/health")
    expect(page.get_by_text("No weight yet")).to_be_visible()
    page.get_by_label("Today’s weight", exact=True).fill("150")
    page.get_by_label("Unit of today’s weight").select_option("lb")
    press(page, "Save weight")
    expect(page.get_by_text("Add your height to see it.")).to_be_visible()
    page.locator(".height-row summary").click()
    page.get_by_label("Your height in centimetres").fill("170")
    press(page, "Save height")
    expect(page.locator(".headline")).to_have_text(["68 kg", "23.5"])
    expect(page.get_by_text("Normal range", exact=True)).to_be_visible()

    page.locator(".height-row:not([open]) summary").click()
    page.get_by_label("Unit of height").select_option("in")
    page.get_by_label("Your height in feet").fill("5")
    page.get_by_label("Your height in inches").fill("2")
    press(page, "Save height")
    expect(page.locator(".headline")).to_have_text(["68 kg", "27.4"])
    expect(page.get_by_text("5 ft 2 in")).to_be_visible()


def test_the_trend_is_drawn_over_the_chosen_period(page, member):
    for days, weight in [(200, 90), (20, 80), (13, 82)]:
        member.weigh(kg(weight), days_ago(days))
    page.goto("/health")
    expect(page.locator(".chart canvas")).to_be_visible()
    expect(page.get_by_text("+1.04 kg")).to_be_visible()
    page.get_by_role("link", name="Year").click()
    page.wait_for_url("**/health?period=year")
    page.get_by_text("Show the figures").click()
    expect(page.get_by_role("cell")).to_have_text(["81", "82", "80", "80", "90", "90"])


def test_a_weigh_in_is_corrected_in_the_unit_it_was_typed_in(page, member):
    member.weigh(lb(1500), "2020-08-26")
    page.goto("/me/weight")
    page.get_by_role("link", name="Correct the weight of 26 Aug 2020").click()
    expect(page.get_by_label("Weight", exact=True)).to_have_value("1500")
    page.get_by_label("Weight", exact=True).fill("150")
    press(page, "Save weight")
    expect(page.get_by_role("listitem")).to_have_text("26 Aug 2020 150 lb")


def test_undo_is_offered_only_once_a_weigh_in_is_really_deleted(page, member, server):
    member.weigh(lb(150.25), "2020-08-26")
    page.goto("/me/weight", wait_until="networkidle")
    server.stop()
    press(page, "Delete the weight of 26 Aug 2020")
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    server.start()
    press(page, "Delete the weight of 26 Aug 2020")
    expect(page.get_by_text("No weight yet")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_role("listitem")).to_have_text("26 Aug 2020 150.25 lb")


def test_a_girth_is_added_corrected_and_deleted(page, member):
    earlier = {"kind": "leftArm", "value": 38.1, "unit": "cm"}
    page.goto("/health")
    page.get_by_role("link", name="Left arm").click()
    expect(page.get_by_text("Not measured yet")).to_be_visible()
    member.call("PUT", "/me/measurements/2020-01-01", earlier)
    page.get_by_label("Girth").fill("155")
    page.get_by_label("in", exact=True).check()
    press(page, "Save left arm")
    expect(page.get_by_text("Use a girth from")).to_be_visible()
    page.get_by_label("Girth").fill("15,5")
    press(page, "Save left arm")
    expect(page.get_by_role("listitem")).to_have_text(["Today 15.5 in", "1 Jan 2020 38.1 cm"])

    page.get_by_role("link", name="Correct the left arm of today").click()
    expect(page.get_by_label("Girth")).to_have_value("15.5")
    page.get_by_label("Girth").fill("15.25")
    press(page, "Save left arm")
    expect(page.locator(".headline")).to_have_text("15.25 in")
    page.get_by_role("link", name="All time").click()
    expect(page.get_by_text("+0.25 in since 1 Jan 2020", exact=True)).to_be_visible()
    expect(page.locator(".chart canvas")).to_be_visible()
    press(page, "Delete the left arm of today")
    expect(page.locator(".headline")).to_have_text("38.1 cm")
    press(page, "Undo")
    expect(page.locator(".headline")).to_have_text("15.25 in")


@pytest.mark.parametrize("screen", SCREENS)
def test_health_fits_its_screen_and_is_accessible(new_context, member, screen):
    page = page_of(member, new_context, **screen)
    assert faults_at(page, ["/health", "/health/bodyFat"]) == []
    member.set(unit="lb", height={"value": 70.5, "unit": "in"})
    for days, figure in [(400, 100.125), (5, 300.125)]:
        member.weigh(kg(figure), days_ago(days))
        girth = {"kind": "rightForearm", "value": figure, "unit": "cm"}
        member.call("PUT", f"/me/measurements/{days_ago(days)}", girth)
    paths = ["/health", "/health/rightForearm", "/me/weight"]
    assert faults_at(page, [f"{path}?period=all&correct={days_ago(400)}" for path in paths]) == []
