"""The server admin's pages, and the way back in without mail."""

import subprocess

import pytest
from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at
from support.member import PASSWORD, Member, page_of
from support.server import BINARY


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def choose_password(page, link):
    page.goto(link)
    page.get_by_label("New password").fill("a heavier bar")
    button(page, "Save and sign in").click()
    expect(page).to_have_url("/")


def test_the_admin_finds_suspends_restores_and_lets_in_a_member(page, server, new_context):
    Member(server, "grace")
    page.goto("/me")
    page.get_by_role("link", name="Server admin").click()
    page.get_by_role("link", name="Accounts").click()
    page.wait_for_url("**/admin/accounts")
    page.get_by_role("searchbox").fill("gra")
    expect(page.get_by_role("link", name="@ada")).to_have_count(0)
    page.get_by_role("link", name="@grace").click()
    page.wait_for_url("**/admin/accounts/*")
    button(page, "Suspend account").click()
    button(page.get_by_role("dialog"), "Suspend").click()
    expect(page.get_by_role("heading", name="This account is suspended")).to_be_visible()

    phone = new_context().new_page()
    phone.goto("/sign-in")
    phone.get_by_label("Email or username").fill("grace")
    phone.get_by_label("Password").fill(PASSWORD)
    button(phone, "Sign in").click()
    expect(phone.get_by_text("This account is suspended")).to_be_visible()

    button(page, "Restore account").click()
    button(page, "Create a reset link").click()
    choose_password(phone, page.get_by_role("textbox", name="Reset link").input_value())

    page.goto("/admin")
    button(page, "Switch off Campus").click()
    button(page.get_by_role("dialog"), "Switch off").click()
    expect(button(page, "Switch on Campus")).to_be_visible()
    assert phone.goto("/campus").status == 404
    page.get_by_role("link", name="Audit log").click()
    for action in ["Account suspended", "Account restored", "Reset link issued", "campus off"]:
        expect(page.get_by_text(action)).to_be_visible()


def test_the_command_lets_a_locked_out_admin_in_beside_a_running_server(server, member, visitor):
    def reset(name):
        flags = ["--data", server.folder / "data", "--url", server.url, "--offline", "on"]
        command = [BINARY, "user", "reset", name, *flags]
        return subprocess.run(command, capture_output=True, text=True, timeout=60)

    unknown = reset("nobody")
    assert (unknown.returncode, unknown.stderr) == (1, "keepfit: There is no such member.\n")
    choose_password(visitor, reset("ada").stdout.strip())


@pytest.mark.parametrize("screen", SCREENS)
def test_the_pages_fit_and_are_accessible(new_context, server, member, screen):
    other, barred = Member(server, LONG[:30].lower()), Member(server, "barred")
    other.set(name=LONG)
    member.call("PUT", f"/accounts/{barred.id}/suspension", {})
    paths = [
        *["/admin", "/admin/accounts", "/admin/accounts?q=zzz", "/admin/services", "/admin/log"],
        *[f"/admin/accounts/{who.id}" for who in (member, other, barred)],
        member.call("POST", f"/accounts/{other.id}/reset-link", {})["url"],
        "/forgot-password",
    ]
    assert faults_at(page_of(member, new_context, **screen), paths) == []
