"""The map and list of places, and a routine's suggestion of one."""

import json
import subprocess

import pytest
from playwright.sync_api import Page, expect
from support.look import LONG, SCREENS, faults_of
from support.member import BENCH, entry, lift, page_of
from support.providers import Providers
from support.server import BINARY, Server

HERE = {"latitude": 48.151234, "longitude": 11.581234}
ALLOWED = {"geolocation": HERE, "permissions": ["geolocation"]}


@pytest.fixture
def providers():
    with Providers() as providers:
        yield providers
        providers.shutdown()


def import_places(server: Server) -> str:
    sites = [
        (
            48.16,
            {"kind": "gym", "name": "Iron <b>Barn", "address": LONG, "hours": "Mo 6-22; Su off"},
        ),
        (48.155, {"leisure": "park", "name": LONG}),
        (48.17, {"leisure": "fitness_station"}),
        (480, {"kind": "gym"}),
    ]
    features = [
        {"properties": tags, "geometry": {"type": "Point", "coordinates": [11.58, latitude]}}
        for latitude, tags in sites
    ]
    file = server.folder / "places.geojson"
    file.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    command = [BINARY, "places", "import", file, "--data", server.folder / "data"]
    return subprocess.run(command, env={}, capture_output=True, text=True, check=True).stdout


def names(page: Page):
    return page.locator(".place-row strong")


def test_imported_places_are_found_offline_though_the_position_is_refused(page, server):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("/nearby")
    expect(page.get_by_text("Where are you training?")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("This server is offline")
    page.get_by_role("button", name="Near me").click()
    expect(page.get_by_role("status")).to_contain_text("not allowed your position")

    report = import_places(server)
    assert "Feature 4: Its coordinates" in report and "1 gym, 1 park, 1 station: 3 new" in report
    page.get_by_role("searchbox").fill("48.15, 11.58")
    page.keyboard.press("Enter")
    expect(names(page)).to_have_text([LONG, "Iron <b>Barn", "Fitness station"])
    expect(page.get_by_role("link", name="OpenStreetMap contributors")).to_be_visible()
    page.locator(".map").click(position={"x": 250, "y": 20})
    expect(names(page).first).to_have_text("Fitness station")
    page.reload()
    expect(names(page).first).to_have_text("Fitness station")

    page.get_by_role("radio", name="Parks").check()
    expect(names(page)).to_have_text([LONG])
    page.get_by_role("searchbox").fill("barn")
    expect(page.get_by_text("Nothing within 25 km")).to_be_visible()
    page.get_by_role("radio", name="All").check()
    page.get_by_title("Iron <b>Barn").click()
    expect(page.get_by_role("dialog")).to_contain_text("Su off")
    expect(page.get_by_role("link", name="Google Maps")).to_have_attribute(
        "href", "https://www.google.com/maps/dir/?api=1&destination=48.160000%2C11.580000"
    )
    assert [url for url in requests if not url.startswith(server.url)] == []


def test_the_page_fills_in_from_overpass_and_outlives_it(new_context, member, server, providers):
    server.stop()
    server.start(
        KEEPFIT_OVERPASS_URL=providers.url, KEEPFIT_TILES_URL=providers.url + "/{z}/{x}/{y}.png"
    )
    tags = {"leisure": "park", "name": "Elm Park"}
    providers.answer = {
        "elements": [{"type": "node", "id": 1, "lat": 48.16, "lon": 11.58, "tags": tags}]
    }
    providers.is_ready.clear()
    page = page_of(member, new_context, **ALLOWED)
    page.goto("/nearby")
    expect(page.get_by_role("status")).to_contain_text("Fetching this area")
    providers.is_ready.set()
    expect(names(page)).to_have_text(["Elm Park"])
    expect(page.locator(".leaflet-tile-loaded").first).to_be_visible()
    assert providers.referrers == {f"{server.url}/"}

    providers.status = 504
    page.get_by_role("searchbox").fill("48.25, 11.58")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("OpenStreetMap is not answering")
    expect(page.get_by_role("status")).to_contain_text("streets did not load")
    expect(names(page)).to_have_text(["Elm Park"])
    written = [server.log, *(server.folder / "data").iterdir()]
    assert [file for file in written if file.is_file() and b"48.1512" in file.read_bytes()] == []


def test_google_supplies_the_map_its_places_and_a_place_id(new_context, member, server, providers):
    server.stop()
    server.start(
        KEEPFIT_GOOGLE_URL=providers.url, KEEPFIT_GOOGLE_KEY="one", KEEPFIT_GOOGLE_MAP_KEY="two"
    )
    location = {"latitude": 48.16, "longitude": 11.58}
    providers.answer = {
        "places": [{"id": "barn", "displayName": {"text": "Iron Barn"}, "location": location}]
    }
    page = page_of(member, new_context, **ALLOWED)
    page.goto("/nearby?kind=gym")
    page.get_by_title("Iron Barn").click()
    expect(page.get_by_role("dialog")).to_contain_text("Data: Google Maps")

    page.route(f"{providers.url}/**", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("The map did not load")
    expect(names(page)).to_have_text(["Iron Barn"])
    expect(page.locator(".leaflet-container")).to_have_count(0)

    campus = member.call("POST", "/campuses", {"name": "Northfield", "timeZone": "UTC"})
    page.goto(f"/campuses/{campus['id']}/facilities/new")
    page.get_by_label("Name", exact=True).fill("Barn")
    page.get_by_role("button", name="Find the place id").click()
    expect(page.get_by_label("Postal code")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Postal code").fill("80539")
    page.get_by_role("button", name="Find the place id").click()
    page.get_by_role("button", name="Iron Barn").click()
    expect(page.get_by_label("Google place id")).to_have_value("barn")


def test_a_routine_suggests_a_place_without_a_prompt(page, member, server):
    import_places(server)
    member.add_routine(entry(BENCH, lift(60, 5)))
    page.goto("/train")
    routine = page.get_by_role("button", name="Push day")
    routine.click()
    expect(page.get_by_role("link", name="Find a gym nearby")).to_be_visible()
    page.keyboard.press("Escape")

    page.context.grant_permissions(["geolocation"])
    page.context.set_geolocation(HERE)
    routine.click()
    expect(page.locator(".place-row")).to_contain_text(["980 m"])
    names(page).click()
    expect(page.get_by_role("link", name="Apple Maps")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Close").click()

    page.context.set_offline(True)
    routine.click()
    expect(page.locator(".nearest-places")).to_be_hidden()
    page.get_by_role("dialog").get_by_role("link", name="Start").click()
    expect(page.get_by_role("button", name="Finish")).to_be_visible()


@pytest.mark.parametrize("screen", SCREENS)
def test_the_page_fits_and_is_accessible(new_context, member, server, screen):
    import_places(server)
    page = page_of(member, new_context, **screen)
    page.goto("/nearby")
    expect(page.locator(".pin")).to_have_count(4)
    faults = faults_of(page)
    names(page).first.click()
    assert faults + faults_of(page) == []
