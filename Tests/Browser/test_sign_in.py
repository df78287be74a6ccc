"""Single sign-on against oidc-provider-mock, and passkeys on Chromium's virtual authenticator."""

import warnings

import pytest
from playwright.sync_api import expect
from support.member import PASSWORD
from support.passkeys import page_with_authenticator
from support.server import Server
from support.train import press

with warnings.catch_warnings(record=True):
    from oidc_provider_mock import User, run_server_in_thread

KIM = {"name": "Kim Demo", "email": "kim@north.example", "email_verified": True}


@pytest.fixture(scope="module")
def issuer():
    people = [User(sub="kim", claims=KIM), User(sub="ada", claims={"email": "ada@example.org"})]
    with run_server_in_thread(require_nonce=True, user_claims=people) as provider:
        yield f"http://keepfit:secret@localhost:{provider.server_port}"


@pytest.fixture
def server(tmp_path, issuer):
    server = Server(tmp_path)
    server.start(KEEPFIT_SIGNUP="invite", KEEPFIT_OIDC=f"north={issuer}#Northfield ID")
    yield server
    server.stop()


@pytest.fixture
def new_context(new_context):
    """The provider's page takes its styles from another host."""

    def make(**options):
        context = new_context(**options)
        context.route("https://**", lambda route: route.abort())
        return context

    return make


def sign_on(page, answer):
    page.goto("/sign-in")
    press(page, "Continue with Northfield ID")
    press(page, answer)


def test_a_campus_admits_everyone_from_its_issuer(page, campus, new_context):
    student = new_context().new_page()
    sign_on(student, "Deny")
    expect(student.get_by_text("Signing in with Northfield ID was cancelled.")).to_be_visible()
    expect(student.get_by_role("button", name="Continue with")).to_have_count(1)
    sign_on(student, "kim")
    expect(student.get_by_text("No account here uses that Northfield ID sign-in")).to_be_visible()

    page.goto(f"/campuses/{campus['id']}")
    card = page.locator("section", has_text="Single sign-on")
    card.get_by_label("Admit everyone from").select_option("Northfield ID")
    press(card, "Save")
    expect(page.get_by_text("Saved")).to_be_visible()

    sign_on(student, "kim")
    expect(student).to_have_url("/welcome")
    assert student.request.get(f"/api/v1/campuses/{campus['id']}").json()["name"] == "Northfield"
    student.context.clear_cookies()
    sign_on(student, "kim")
    expect(student).to_have_url("/")

    student.goto("/security")
    press(student, "Unlink Northfield ID")
    press(student.get_by_role("dialog"), "Unlink")
    expect(student.get_by_text("This is your last way in.")).to_be_visible()


def test_a_member_links_their_campus_account(page, member, new_context):
    page.goto("/security")
    press(page, "Link Northfield ID")
    press(page, "ada")
    expect(page.get_by_role("button", name="Unlink Northfield ID")).to_be_visible()

    other = new_context().new_page()
    other.goto("/history")
    press(other, "Continue with Northfield ID")
    press(other, "ada")
    expect(other).to_have_url("/history")
    assert other.request.get("/api/v1/me").json()["id"] == member.id


@pytest.mark.parametrize("algorithm", [-7, -8, -257])
def test_a_passkey_signs_in(server, member, new_context, algorithm):
    page = page_with_authenticator(server, new_context)

    def only_this_algorithm(route):
        offer = route.fetch().json()
        assert algorithm in offer["algorithms"]
        route.fulfill(json=offer | {"algorithms": [algorithm]})

    page.route("**/passkey-offers", only_this_algorithm)
    page.goto("/security")
    page.get_by_label("Email or username").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    press(page, "Add a passkey")
    expect(page.get_by_text("Passkey added")).to_be_visible()
    press(page, "Add a passkey")
    expect(page.get_by_text("has a passkey for your account already")).to_be_visible()

    page.context.clear_cookies()
    page.goto("/security")
    press(page, "Sign in with a passkey")
    page.locator("section", has_text="Passkeys").get_by_role("button", name="Remove").click()
    press(page.get_by_role("dialog"), "Remove")
    expect(page.get_by_text("Removed")).to_be_visible()

    page.context.clear_cookies()
    page.goto("/sign-in")
    press(page, "Sign in with a passkey")
    expect(page.get_by_text("This passkey is not known here")).to_be_visible()


def test_no_passkey_is_offered_at_a_bare_address(page):
    page.goto("/security")
    expect(page.get_by_text("Passkeys need HTTPS, a host name")).to_be_visible()
    expect(page.get_by_role("button", name="Add a passkey")).to_be_hidden()
