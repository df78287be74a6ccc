"""Joining, signing in, and the pages that look after an account."""

import pytest
from playwright.sync_api import expect
from support.member import PASSWORD, Member
from support.train import button, link


def register(page, username):
    page.get_by_label("Name", exact=True).fill(username.title())
    page.get_by_label("Username").fill(username)
    page.get_by_label("Email").fill("new@example.org")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Create account").click()


def sign_in(page, login, password=PASSWORD):
    page.get_by_label("Email or username").fill(login)
    page.get_by_label("Password").fill(password)
    button(page, "Sign in").click()


def profile(page):
    return page.request.get("/api/v1/me").json()


def test_the_first_visitor_sets_up_the_server_and_answers_the_first_run_form(visitor):
    page = visitor
    page.goto("/")
    expect(page.get_by_role("heading", name="Set up KeepFit")).to_be_visible()
    register(page, "ada")
    page.get_by_label("Pounds").check()
    page.get_by_label("Park").check()
    page.get_by_label("Training level").select_option("Advanced")
    page.get_by_label("Gender").select_option("Female")
    page.get_by_label("Birthday").fill("1990-08-26")
    page.get_by_label("Height in feet").fill("5")
    page.get_by_label("Height in inches").fill("7")
    page.get_by_label("Body weight", exact=True).fill("143,5")
    page.get_by_label("Lifting log only").check()
    button(page, "Start training").click()

    expect(page.get_by_role("heading", name="Park basics")).to_be_visible()
    expect(page.get_by_text("Time an activity")).to_have_count(0)
    saved = profile(page)
    assert saved["height"] == {"value": 67, "unit": "in"}
    assert saved["bodyWeight"] == {"value": 143.5, "unit": "lb"}
    assert (saved["level"], saved["gender"]) == ("advanced", "female")
    assert (saved["birthday"], saved["isServerAdmin"]) == ("1990-08-26", True)
    assert (saved["settings"]["unit"], saved["settings"]["timeZone"]) == ("lb", "Europe/London")
    assert saved["settings"]["distanceUnit"] == "mi"


def test_the_first_run_form_takes_pounds_with_kilometres(page):
    page.goto("/welcome")
    page.get_by_label("Pounds").check()
    expect(page.get_by_label("Miles")).to_be_checked()
    page.get_by_label("Kilometres").check()
    button(page, "Start training").click()
    expect(page.get_by_role("heading", name="Today")).to_be_visible()
    settings = profile(page)["settings"]
    assert (settings["unit"], settings["distanceUnit"]) == ("lb", "km")


def test_an_error_appears_at_its_field_and_what_was_typed_stays(visitor, member):
    visitor.goto("/register")
    register(visitor, member.username)
    username = visitor.get_by_label("Username")
    expect(username).to_have_accessible_description("This username is taken.")
    expect(username).to_be_focused()
    expect(visitor.get_by_label("Password")).to_have_value(PASSWORD)


def test_signing_in_returns_to_the_page_and_lasts_until_signing_out(visitor, member, server):
    page = visitor
    page.goto("/records")
    sign_in(page, "ada@example.org", "a wrong one")
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    sign_in(page, "ada@example.org")
    expect(page.get_by_role("heading", name="Records", exact=True)).to_be_visible()

    server.stop()
    server.start()
    page.goto("/me")
    button(page, "Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert page.request.get("/api/v1/me").status == 401


def test_an_invitation_link_lets_one_person_join(server, page, new_context):
    server.stop()
    server.start(KEEPFIT_SIGNUP="invite")
    page.goto("/me")
    link(page, "Invite people").click()
    page.get_by_label("Who is it for?").fill("Training partner")
    button(page, "Create link").click()
    url = page.get_by_role("textbox", name="Invitation link").input_value()
    expect(page.get_by_role("listitem")).to_contain_text("Training partner 1 use left")

    guest = new_context().new_page()
    guest.goto("/register")
    expect(guest.get_by_text("Joining is by invitation")).to_be_visible()
    guest.goto(url)
    register(guest, "guest")
    expect(guest.get_by_role("heading", name="Welcome")).to_be_visible()
    guest.goto(url)
    expect(guest.get_by_text("expired or been used")).to_be_visible()


@pytest.mark.parametrize(("host", "warnings"), [("127.0.0.1", 1), ("gym.test", 0)])
def test_an_invitation_says_if_only_this_computer_can_open_it(
    server, visitor, member, host, warnings
):
    url = f"http://{host}:{server.port}"
    member.sign_in(visitor.context, url)
    visitor.goto(f"{url}/invitations")
    button(visitor, "Create link").click()
    expect(button(visitor, "Copy")).to_be_visible()
    expect(visitor.get_by_text("opens only on this computer")).to_have_count(warnings)


def test_a_lifting_log_goes_back_from_body_weight_to_where_it_came_from(page, member):
    member.set(logOnly=True)
    page.goto("/me")
    link(page, "Body weight").click()
    expect(page.get_by_text("No weight yet")).to_be_visible()
    expect(page.get_by_text("calories")).to_have_count(0)
    link(page.get_by_role("main"), "Me").click()
    expect(page.get_by_role("heading", name="Ada")).to_be_visible()


def test_settings_save_only_what_was_touched(page, member):
    member.set(level="elite")
    page.goto("/settings")
    member.set(restSeconds=45, name="Changed elsewhere")
    page.get_by_label("Training level").select_option("Not said")
    page.get_by_label("Week starts on").select_option("Sunday")
    page.get_by_label("RPE").check()
    page.get_by_label("0.5 kg").fill("2")
    page.get_by_label("25 kg", exact=True).fill("")
    button(page, "Save changes").click()

    expect(page.get_by_text("Saved")).to_be_visible()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Changed elsewhere")
    expect(page.get_by_label("RPE")).to_be_checked()
    expect(page.get_by_label("Week starts on")).to_have_value("sunday")
    saved = profile(page)
    settings = saved["settings"]
    assert "level" not in saved
    assert (settings["restSeconds"], settings["effort"]) == (45, "rpe")
    assert [each["weight"] for each in settings["kgPlates"]] == [20, 15, 10, 5, 2.5, 1.25, 0.5]


def test_a_form_keeps_what_was_typed_while_the_server_is_away(page, server):
    page.goto("/me/weight")
    page.get_by_label("Weight", exact=True).fill("65,5")
    server.stop()
    button(page, "Save weight").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    server.start()
    button(page, "Save weight").click()
    expect(page.get_by_role("listitem")).to_have_text("Today 65.5 kg")
    button(page, "Delete the weight of today").click()
    expect(page.get_by_text("No weight yet")).to_be_visible()


def test_a_token_is_shown_once_and_can_be_renamed_and_revoked(page, member, server):
    page.goto("/security")
    page.get_by_label("Token name").fill("Spreadsheet")
    button(page, "Create token").click()
    member.token = page.get_by_role("textbox", name="Your new token").input_value()
    button(page, "Close").click()
    assert member.workouts() == []
    assert member.token not in page.content()

    row = page.get_by_role("listitem").filter(has_text="Spreadsheet")
    row.get_by_text("Spreadsheet").click()
    row.get_by_label("Name", exact=True).fill("Dashboard")
    button(row, "Rename").click()
    button(page, "Revoke Dashboard").click()
    expect(page.get_by_text("Revoked")).to_be_visible()
    with pytest.raises(AssertionError, match="401"):
        member.workouts()


def test_a_new_password_signs_the_other_device_out(page, member, new_context):
    other = new_context().new_page()
    other.goto("/sign-in")
    sign_in(other, member.username)
    expect(other.get_by_role("heading", name="Today")).to_be_visible()

    page.goto("/security")
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("a new password")
    button(page, "Change password").click()
    expect(page.get_by_text("Password changed")).to_be_visible()
    expect(page.get_by_label("New password")).to_have_value("")
    other.reload()
    sign_in(other, member.username, "a new password")
    expect(other.get_by_role("heading", name="Today")).to_be_visible()


def test_a_page_left_open_cannot_change_the_next_members_account(page, server):
    page.goto("/settings")
    other = Member(server, "other")
    other.sign_in(page.context)
    page.get_by_label("Name", exact=True).fill("Overwritten")
    button(page, "Save changes").click()
    expect(page.get_by_role("alert")).to_contain_text("Someone else is signed in")
    assert other.call("GET", "/me")["name"] == "Other"


def test_a_form_that_is_sent_before_the_scripts_have_come_waits_for_them(visitor, member):
    held = []
    visitor.route("**/pages/main.js", lambda route: held.append(route), times=1)
    visitor.goto("/sign-in?next=/history", wait_until="commit")
    sign_in(visitor, member.username)
    held[0].continue_()
    expect(visitor).to_have_url("/history")
