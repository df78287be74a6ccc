"""Importing a file on the page and by the command, exporting, and deleting an account."""

import json
import socket
import subprocess
import threading
import time
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from support.backups import add_photo, transfer
from support.look import LONG, SCREENS, faults_at, faults_of
from support.member import BENCH, PASSWORD, SQUAT, Member, entry, lb, lift, page_of
from support.server import BINARY
from support.train import button, link

HEADER = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,RPE\n"
STRONG = HEADER + (
    "2025-06-02 18:05:11,Monday,1h 5m,Bench Press (Barbell),1,135,8,0,0,\n"
    "2025-06-02 18:05:11,Monday,1h 5m,Bench Press (Barbell),2,135,877777,0,0,\n"
    f"2025-06-04 18:00:00,Wednesday,48m,{LONG},1,225,5,0,0,\n"
    "whenever,Friday,48m,Deadlift (Barbell),1,315,5,0,0,\n"
)


def choose(page, text):
    file = {"name": "export.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Choose or drop an export").set_input_files(file)


def test_a_file_is_asked_about_previewed_corrected_imported_and_undone(page, member):
    page.goto("/me")
    link(page, "Import").click()
    choose(page, STRONG)
    button(page, "Pounds").click()
    expect(page.get_by_role("heading", name="From Strong")).to_be_visible()
    expect(page.get_by_text("2 Jun 2025 to 4 Jun 2025")).to_be_visible()
    expect(page.get_by_text("Line 3, kept")).to_be_visible()
    expect(page.get_by_text("Line 5, left out")).to_be_visible()
    assert member.workouts() == []

    button(page, f"Change {LONG}").click()
    page.get_by_role("searchbox").fill("squat")
    button(page, "Squat (barbell)").click()
    expect(page.get_by_text("Matched exercises (2)")).to_be_visible()
    button(page, "Import 2 workouts").click()
    expect(page.get_by_role("heading", name="2 workouts imported")).to_be_visible()
    button(page, "Use lb").click()
    expect(button(page, "Use lb")).to_have_count(0)
    assert member.call("GET", "/me")["settings"]["unit"] == "lb"
    [squats] = member.workouts()[0]["exercises"]
    assert (squats["exerciseId"], squats["sets"][0]["weight"]) == (SQUAT, lb(225))

    choose(page, STRONG)
    button(page, "Pounds").click()
    expect(page.get_by_text("There is nothing new")).to_be_visible()
    page.get_by_text("2 workouts added").click()
    button(page, "Undo this import").click()
    expect(page.get_by_text("Import undone")).to_be_visible()
    assert member.workouts() == []


def test_a_file_that_is_no_export_is_refused_with_what_to_do(page):
    page.goto("/import")
    choose(page, "Shopping list\nmilk,2\n")
    expect(page.get_by_role("alert")).to_contain_text("Hevy")


def test_a_file_over_the_limit_is_refused_before_it_is_sent(server, member):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as client:
        client.sendall(
            b"POST /api/v1/imports HTTP/1.1\r\nHost: keepfit\r\n"
            b"Content-Length: 50000001\r\nExpect: 100-continue\r\n\r\n"
        )
        reply = b"".join(iter(lambda: client.recv(4096), b""))
    assert reply.startswith(b"HTTP/1.1 413") and b"50 MB" in reply


def test_a_server_killed_in_an_import_comes_back_with_none_of_it(server, member):
    days = [f"{1990 + n // 336}-{1 + n // 28 % 12:02}-{1 + n % 28:02}" for n in range(5000)]
    rows = [f"{day} 18:00:00,Day,1h,Zorb Roll,{n},50,5,0,0,\n" for day in days for n in range(1, 5)]
    body = (HEADER + "".join(rows)).encode()
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        head = (
            f"POST /api/v1/imports?unit=kg HTTP/1.1\r\nHost: keepfit\r\nContent-Length: {len(body)}"
        )
        message = f"{head}\r\nAuthorization: Bearer {member.token}\r\n\r\n".encode() + body
        threading.Thread(target=client.sendall, args=[message]).start()
        for _ in range(6000):
            if written := member.call("GET", "/me/totals")["workouts"]:
                break
            time.sleep(0.01)
        server.process.kill()
    assert 0 < written < len(days)
    server.stop()
    server.start()
    assert member.workouts() == []
    assert member.call("GET", "/imports")["items"] == []
    assert member.call("GET", "/training")["exercises"] == []


def test_the_command_imports_beside_a_running_server(server, member, tmp_path):
    Member(server, "other")
    (tmp_path / "strong.csv").write_text(STRONG)

    def run(*flags):
        command = [BINARY, "import", tmp_path / "strong.csv", "--data", server.folder / "data"]
        result = subprocess.run([*command, *flags], capture_output=True, text=True, timeout=60)
        return result.returncode, result.stdout + result.stderr

    assert run() == (1, "keepfit: Name the member, as there are several. (--user)\n")
    assert run("--user", "ada")[1].endswith("(--unit)\n")
    assert "Would add 2 workouts" in run("--user", "ada", "--unit", "lb", "--preview")[1]
    assert member.workouts() == []
    status, report = run("--user", "ada", "--unit", "lb")
    assert status == 0 and "Added 2 workouts" in report and "Line 5: " in report
    assert len(member.workouts()) == 2


def test_a_member_downloads_their_data_and_deletes_their_account(page, member):
    workout = member.add_workout(entry(BENCH, lift(80, 5)))
    picture = add_photo(member)
    page.goto("/me")
    page.get_by_role("link", name="Your data").click()
    with page.expect_download() as archive:
        link(page, "Download the archive").click()
    assert json.loads(archive.value.path().read_text())["workouts"] == [workout]
    with page.expect_download() as table:
        link(page, "Download the CSV").click()
    assert '"Bench press (barbell)",1,80,5' in table.value.path().read_text()
    with page.expect_download() as media:
        link(page, "Download the ZIP").click()
    with ZipFile(media.value.path()) as files:
        [name] = files.namelist()
        assert name.endswith(".jpg") and files.read(name) == transfer(member, picture)

    databases = "indexedDB.databases().then((all) => all.length)"
    assert page.evaluate(databases) == 1
    page.get_by_text("I want to delete it").click()
    page.get_by_label("Your password").fill(PASSWORD)
    button(page, "Delete my account for good").click()
    expect(page.get_by_role("heading", name="Set up KeepFit")).to_be_visible()
    assert page.evaluate(databases) == 0


@pytest.mark.parametrize("screen", SCREENS)
def test_the_pages_fit_and_are_accessible(new_context, member, screen):
    page = page_of(member, new_context, **screen)
    assert faults_at(page, ["/export", "/import"]) == []
    choose(page, STRONG)
    button(page, "Pounds").click()
    expect(button(page, "Import 2 workouts")).to_be_visible()
    assert faults_of(page) == []
