"""Nothing is lost, whatever happens to the signal, the browser, the sign-in or the app."""

import os
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from conftest import PHONE
from playwright.sync_api import expect
from support.member import BENCH, entry, lift
from support.train import Train, link, logged


@pytest.fixture
def service_workers():
    return "allow"


def test_two_workouts_with_no_server_each_arrive_once(train, page, member, server):
    member.add_routine(entry(BENCH, {"reps": 5}))
    member.add_workout(entry(BENCH, lift(80, 5)))
    # Train itself is never opened while there is a server.
    with page.expect_response("**/api/v1/training"):
        page.goto("/")
    train.wait_until_installed()
    server.stop()

    page.goto("/")
    expect(train.toast).to_contain_text("out of reach")
    link(page, "Start workout").tap()
    expect(train.set(1).row).to_contain_text("80 × 5")
    train.key_in(train.set(1).weight, "85")
    train.set(1).tick.tap()
    train.finish()
    link(page, "Done").tap()

    link(page, "Start workout").tap()
    expect(train.set(1).row).to_contain_text("85 × 5")
    train.set(1).tick.tap()
    expect(train.set(1).options).to_have_accessible_name("Set 1 options")
    train.finish()
    link(page, "Done").tap()
    expect(page.get_by_text("2 workouts saved on this device")).to_be_visible()

    train.reconnect()
    train.wait_until_sent()
    assert [logged(workout) for workout in member.workouts()] == [[(85, 5)], [(85, 5)], [(80, 5)]]


def test_an_exercises_page_opens_from_the_device_with_no_server(train, page, server):
    train.open()
    train.wait_until_installed()
    server.stop()
    page.goto(f"/exercises/{BENCH}")
    expect(page.get_by_role("heading", name="Bench press (barbell)")).to_be_visible()


def test_a_server_that_never_answers_gives_way_to_train(train, page, server):
    train.open()
    train.wait_until_installed()
    with server.frozen():
        page.goto("/")
        expect(link(page, "Empty workout")).to_be_visible()


def test_a_proxy_with_no_server_behind_it_gives_way_to_train(train, page, server):
    class BadGateway(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(502)

    train.open()
    train.wait_until_installed()
    server.stop()
    with ThreadingHTTPServer(("127.0.0.1", server.port), BadGateway) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        page.goto("/history")
        expect(train.toast).to_contain_text("out of reach")
        proxy.shutdown()


def test_a_reload_comes_back_to_the_set_that_is_next(train, page):
    train.start(*[entry(BENCH, *[lift(80, 5)] * 4)] * 6)
    train.set(1, 4).tick.tap()
    page.reload()
    expect(train.set(1, 4).tick).to_be_checked()
    expect(train.set(2, 4).row).to_be_in_viewport()


def test_a_killed_browser_loses_nothing(playwright, launch_options, member, server, tmp_path):
    def launch() -> Train:
        context = playwright.chromium.launch_persistent_context(
            tmp_path / "profile", base_url=server.url, **launch_options, **PHONE
        )
        member.sign_in(context)
        return Train(context.new_page(), member)

    train = launch()
    train.start(entry(BENCH, lift(80, 5), lift(80, 5)))
    train.set(1).tick.tap()
    # A second tab can only have learnt of the tick from the disk.
    witness = Train(train.page.context.new_page(), member)
    witness.open("workout")
    expect(witness.set(1).tick).to_be_checked()
    session = train.page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    with train.page.context.expect_event("close"):
        os.kill(next(each["id"] for each in processes if each["type"] == "browser"), signal.SIGKILL)

    train = launch()
    try:
        train.open("workout")
        expect(train.set(1).tick).to_be_checked()
        expect(train.rest).to_be_visible()
    finally:
        train.page.context.close()


def test_a_full_disk_is_reported_and_the_workout_still_survives_a_reload(train, page):
    train.start(entry(BENCH, lift(80, 5)))
    fill_disk = """if (!sessionStorage.hasRoom) {
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
    }"""
    warning = page.get_by_text("could not save")
    page.evaluate(f"() => {{ {fill_disk} }}")
    train.set(1).tick.tap()
    expect(warning).to_be_visible()

    page.add_init_script(fill_disk)
    page.reload()
    expect(train.set(1).tick).to_be_checked()
    expect(warning).to_be_visible()

    page.evaluate("sessionStorage.hasRoom = true")
    page.reload()
    expect(train.set(1).tick).to_be_checked()
    expect(warning).to_be_hidden()


def test_an_expired_sign_in_deletes_nothing(train, page, member):
    train.start(entry(BENCH, lift(80, 5)))
    member.renew_session()
    page.reload()
    train.set(1).tick.tap()
    train.finish()
    expect(link(page, "Sign in")).to_have_attribute("href", "/sign-in?next=/train")
    assert member.workouts() == []

    member.sign_in(page.context)
    page.reload()
    assert logged(train.saved()) == [(80, 5)]


def test_a_visitor_is_sent_to_sign_in(visitor, member):
    visitor.goto("/train")
    expect(visitor).to_have_url("/sign-in?next=/train")


def test_an_update_in_the_middle_of_a_workout_breaks_nothing(train, page, server):
    def release() -> str:
        return page.locator("script[type=module]").get_attribute("src")

    train.start(entry(BENCH, lift(80, 5), lift(80, 5)))
    train.wait_until_installed()
    train.set(1).tick.tap()
    old = release()
    server.update()
    page.evaluate("""async () => {
        const { serviceWorker } = navigator;
        const replaced = new Promise((resolve) => serviceWorker.oncontrollerchange = resolve);
        await (await serviceWorker.ready).update();
        await replaced;
    }""")

    # The old release can still load the screens that it has not needed so far.
    link(page, "Bench press (barbell)").tap()
    expect(page.get_by_role("heading", name="Your settings")).to_be_visible()
    page.go_back()
    page.reload()
    assert release() != old
    train.set(2).tick.tap()
    train.finish()
    assert logged(train.saved()) == [(80, 5), (80, 5)]


def test_the_logger_works_over_plain_http(new_context, member, server):
    url = f"http://gym.test:{server.port}"
    context = new_context(base_url=url)
    member.sign_in(context, url)
    train = Train(context.new_page(), member)
    train.start(entry(BENCH, lift(80, 5)))
    assert train.page.evaluate("crypto.randomUUID ?? navigator.serviceWorker") is None
    train.page.wait_for_load_state("networkidle")
    server.stop()
    train.press("Add set")
    train.finish("Tick 2 sets")
    train.reconnect()
    assert logged(train.saved()) == [(80, 5), (80, 5)]


@pytest.mark.parametrize("status", [200, 404, 503])
def test_a_reply_from_something_other_than_keepfit_is_not_a_delivery(train, page, status):
    train.start(entry(BENCH, lift(80, 5)))
    page.route("**/workouts/*", lambda route: route.fulfill(status=status, body="<h1>Wi-Fi</h1>"))
    train.finish("Tick 1 set")
    expect(link(page, "Done")).to_have_attribute("href", "#/")
    expect(page.get_by_text("It will be sent by itself")).to_be_visible()
    page.unroute("**/workouts/*")
    assert logged(train.saved()) == [(80, 5)]


def test_nothing_personal_is_in_the_service_workers_caches(train, page):
    train.open()
    train.wait_until_installed()
    page.goto("/me")
    paths = page.evaluate("""async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const requests = await Promise.all(stores.map((store) => store.keys()));
        return requests.flat().map((request) => new URL(request.url).pathname);
    }""")
    assert [path for path in paths if not path.startswith("/assets/")] == ["/train"]


def test_a_time_zone_that_the_server_does_not_know_loses_no_workout(train, page):
    def from_a_newer_zone(route):
        route.continue_(post_data=route.request.post_data.replace("Europe/London", "Europe/Newer"))

    train.start(entry(BENCH, lift(80, 5)))
    page.context.route("**/api/v1/workouts/*", from_a_newer_zone)
    train.set(1).tick.tap()
    train.finish()
    assert logged(train.saved()) == [(80, 5)]
