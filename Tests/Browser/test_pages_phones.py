"""Pages on phones with another language, another time zone or a keyboard that takes up room."""

import pytest
from playwright.sync_api import expect
from support.member import kg, page_of
from support.train import button


@pytest.mark.parametrize("locale", ["de-DE", "en-US"])
@pytest.mark.parametrize("typed", ["80.5", "80,5"])
def test_either_decimal_mark_is_taken_in_any_language(new_context, member, locale, typed):
    page = page_of(member, new_context, locale=locale)
    page.goto("/me/weight")
    page.get_by_label("Weight", exact=True).press_sequentially(typed)
    button(page, "Save weight").tap()
    expect(page.get_by_role("listitem")).to_contain_text("80.5 kg")
    assert member.call("GET", "/me")["bodyWeight"] == kg(80.5)


def test_a_chart_keeps_a_weigh_in_on_its_date_west_of_greenwich(new_context, member):
    member.weigh(kg(80), "2020-08-26")
    member.weigh(kg(81), "2020-08-27")
    page = page_of(member, new_context, timezone_id="America/New_York")
    page.goto("/health?period=all")
    expect(page.locator("canvas")).to_be_visible()
    labels = "Object.values(Chart.instances)[0].scales.x.ticks.map(({ label }) => label)"
    assert page.evaluate(labels) == ["26 Aug", "27 Aug"]


def test_a_sign_up_field_keeps_the_focus_as_the_keyboard_opens(visitor):
    page = visitor
    page.goto("/register", wait_until="networkidle")
    page.evaluate("window.blurs = 0; addEventListener('focusout', () => blurs++)")
    for earlier, label in enumerate(["Name", "Username", "Email", "Password"]):
        field = page.get_by_label(label, exact=True)
        page.set_viewport_size({"width": 390, "height": 844})
        field.tap()
        page.set_viewport_size({"width": 390, "height": 450})
        page.keyboard.type("ada", delay=30)
        expect(field).to_be_focused()
        expect(field).to_have_value("ada")
        assert page.evaluate("blurs") == earlier
        # iOS zooms in on a field with smaller text.
        assert field.evaluate("field => parseFloat(getComputedStyle(field).fontSize)") >= 16
