"""The inbox and its badge, pushes from the switch to the service worker, and the rest alert."""

import json
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at
from support.member import BENCH, Member, entry, lift, page_of
from support.push import PushService, verified_claims
from support.server import Server
from support.train import button

# The browser's own subscribing would contact its maker's push service.
SUBSCRIBE_AT_STAND_IN = """
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  window.serverKey = applicationServerKey;
  return SUBSCRIPTION;
};
"""


@pytest.fixture
def browser(whole_browser):
    return whole_browser


@pytest.fixture
def push_service():
    with PushService() as service:
        yield service
        service.shutdown()


@pytest.fixture
def server(tmp_path, push_service):
    server = Server(tmp_path)
    server.start(KEEPFIT_PUSH_HOSTS=push_service.url)
    yield server
    server.stop()


@pytest.fixture
def tell(server):
    """Makes the admin of a campus, who sends a member a notice by changing their role."""
    admin = Member(server, "admin")
    campus = admin.call("POST", "/campuses", {"name": LONG, "timeZone": "UTC"})

    def change_role(member: Member, role: str) -> None:
        member.call("PUT", "/me/campus", {"joinCode": campus["joinCode"]})
        changes = {"userIds": [member.id], "role": role}
        admin.call("PATCH", f"/campuses/{campus['id']}/members", changes)

    return change_role


def test_the_badge_follows_the_inbox_while_a_page_is_open(tell, page, member):
    page.goto("/")
    bell = page.get_by_role("link", name="Notifications")
    mark = page.locator("[data-tab=today][data-unread]")
    for count, role in enumerate(["staff", "member", "staff"], 1):
        tell(member, role)
        expect(bell).to_have_accessible_name(f"Notifications {count} unread")
    bell.click()
    page.get_by_role("link", name="Unread: Your membership").first.click()
    expect(page).to_have_url("/campus")
    expect(mark).to_have_attribute("aria-description", "2 unread")

    page.goto("/notifications")
    button(page, "Mark all as read").click()
    expect(mark).to_have_count(0)
    page.get_by_role("button", name="Delete Your membership").first.click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.locator(".inbox li")).to_have_count(2)

    page.get_by_role("link", name="Notification settings").click()
    page.get_by_role("switch", name="Membership: inbox").uncheck()
    page.get_by_label("Remind me at").select_option("17:30")
    button(page, "Save").click()
    expect(page.locator(".toast")).to_have_text("Saved")
    tell(member, "member")
    assert member.call("GET", "/notifications/unread") == {"count": 0}
    assert member.call("GET", "/me/notifications")["planReminderAt"] == "17:30"


def test_a_push_is_encrypted_signed_and_shown(tell, new_context, server, member, push_service):
    context = new_context(service_workers="allow", permissions=["notifications"])
    context.add_init_script(
        SUBSCRIBE_AT_STAND_IN.replace("SUBSCRIPTION", json.dumps(push_service.subscription))
    )
    member.sign_in(context)
    page = context.new_page()
    page.goto("/notifications/settings")
    button(page, "Turn on for this device").click()
    expect(page.get_by_text("This device, since today")).to_be_visible()

    push_service.answers = [(429, {"Retry-After": "1"})]
    tell(member, "staff")
    (_, refused), (headers, message) = push_service.next_push(), push_service.next_push()
    assert refused == message and message["title"] == f"Your membership of {LONG}"
    assert 0 < int(headers["TTL"]) <= 86_400
    claims = verified_claims(headers["Authorization"], page.evaluate("serverKey"))
    assert claims["aud"] == push_service.url and claims["sub"].startswith("https://")
    assert 0 < claims["exp"] - time.time() <= 86_400

    devtools = context.new_cdp_session(page)
    registrations = []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda update: registrations.extend(update["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    while not registrations:
        page.wait_for_timeout(20)
    push = {"origin": server.url, "data": json.dumps(message)}
    devtools.send(
        "ServiceWorker.deliverPushMessage",
        push | {"registrationId": registrations[0]["registrationId"]},
    )
    # No protocol taps a notification, so the worker is given the event that a tap would bring.
    shown = context.service_workers[0].evaluate(
        """async () => {
          let notification;
          for (let tries = 0; !notification && tries < 300; tries++) {
            await new Promise((resolve) => setTimeout(resolve, 50));
            [notification] = await registration.getNotifications();
          }
          const tap = new NotificationEvent("notificationclick", { notification });
          dispatchEvent(Object.assign(tap, { waitUntil() {} }));
          return [notification.title, notification.body];
        }"""
    )
    assert shown == [message["title"], message["text"]]
    expect(page).to_have_url("/campus")
    expect(page.locator("[data-tab=today]")).to_have_attribute("aria-description", "")

    page.goto("/notifications/settings")
    push_service.answers = [(307, {"Location": f"{push_service.url}/elsewhere"})]
    tell(member, "member")
    push_service.next_push()
    expect(page.get_by_text("refused the last push, with status 307")).to_be_visible()
    push_service.answers = [(410, {})]
    page.get_by_role("button", name="Test").click()
    assert push_service.next_push()[1]["title"] == "Pushes work"
    expect(button(page, "Turn on for this device")).to_be_visible()


def test_a_rest_is_pushed_only_if_it_ends_out_of_view(train, page, member, push_service):
    page.context.grant_permissions(["notifications"])
    member.call("PUT", "/me/push", push_service.subscription)
    train.stop_clock()
    train.start(entry(BENCH, *[lift(80, 5)] * 5, restSeconds=100))

    def request_after(act):
        with page.expect_response("**/me/rest-alert") as answer:
            act()
        assert answer.value.status == 204
        return answer.value.request

    def end_of(request) -> float:
        return datetime.fromisoformat(request.post_data_json["endsAt"]).timestamp()

    first = request_after(train.set(1).tick.tap)
    moved = request_after(lambda: train.press("15 seconds more"))
    assert end_of(moved) - end_of(first) == pytest.approx(15)
    assert request_after(lambda: train.press("Skip")).method == "DELETE"

    request_after(train.set(2).tick.tap)
    assert request_after(lambda: train.pass_time(98)).method == "DELETE"

    # With the phone locked, the next request after a rest's own is the next rest's.
    page.evaluate('Object.defineProperty(document, "hidden", { value: true })')
    alert = request_after(train.set(3).tick.tap).post_data_json
    methods = []
    page.on("request", lambda sent: "rest-alert" in sent.url and methods.append(sent.method))
    train.pass_time(101)
    request_after(train.set(4).tick.tap)
    assert methods == ["PUT"]

    page.context.set_offline(True)
    train.press("15 seconds more")
    expect(train.rest).to_have_text("1:55")
    again = request_after(lambda: (page.context.set_offline(False), train.pass_time(5)))
    assert again.method == "PUT"

    soon = datetime.now(UTC) + timedelta(seconds=3)
    member.call("PUT", "/me/rest-alert", alert | {"endsAt": soon.isoformat(timespec="seconds")})
    headers, message = push_service.next_push()
    assert (message["title"], message["text"]) == ("Rest over", "Next: Bench press (barbell)")
    assert headers["Urgency"] == "high" and 0 < int(headers["TTL"]) <= 15


def test_a_browser_that_cannot_get_pushes_says_why(page, new_context, server, member):
    page.add_init_script("delete window.PushManager; navigator.standalone = false")
    page.goto("/notifications/settings")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()

    url = f"http://gym.test:{server.port}"
    context = new_context(base_url=url)
    member.sign_in(context, url)
    page = context.new_page()
    page.goto("/notifications/settings")
    expect(page.get_by_text("only over HTTPS")).to_be_visible()
    expect(button(page, "Turn on for this device")).to_be_hidden()


@pytest.mark.parametrize("screen", SCREENS)
def test_the_pages_fit_and_are_accessible(tell, new_context, member, push_service, screen):
    tell(member, "staff")
    member.call("POST", "/notifications/read", {})
    tell(member, "member")
    member.call("PUT", "/me/push", push_service.subscription)
    device = member.call("GET", "/me/push")["devices"][0]
    member.call("PATCH", f"/me/tokens/{device['id']}", {"name": LONG})
    page = page_of(member, new_context, **screen)
    assert faults_at(page, ["/notifications", "/notifications/settings"]) == []
