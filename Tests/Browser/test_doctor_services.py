"""`keepfit doctor` on the services that the settings name. A run holds several faults."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.doctor import Report
from support.mail import LOGIN, LOGIN_IN_URL, MailServer
from support.media import ExternalMediaMTX
from support.member import Member
from support.providers import Providers
from support.server import Server, free_port
from support.waiting import eventually
from support.zoom import Zoom


@pytest.fixture
def zoom():
    with Zoom("http://127.0.0.1") as zoom:
        yield zoom
        zoom.shutdown()
    assert zoom.meeting is None


@pytest.fixture
def providers():
    with Providers() as providers:
        providers.answer = {"elements": []}
        yield providers
        providers.shutdown()


@pytest.fixture
def mail(tmp_path):
    with MailServer(tmp_path, "starttls") as mail:
        yield mail
    assert mail.is_empty


def trusting(mail, login=LOGIN_IN_URL):
    return mail.settings(login) | {"KEEPFIT_SMTP_CA": str(mail.certificate)}


def open_street_map(url):
    return {"KEEPFIT_OVERPASS_URL": url, "KEEPFIT_TILES_URL": url + "/{z}/{x}/{y}?key=hunter2"}


def google(url):
    keys = {"KEEPFIT_GOOGLE_KEY": "hunter2", "KEEPFIT_GOOGLE_MAP_KEY": "hunter2map"}
    return keys | {"KEEPFIT_GOOGLE_URL": url}


def test_all_is_well_beside_a_running_server(tmp_path, mail, zoom, providers):
    server = Server(tmp_path)
    own = {
        "KEEPFIT_LISTEN": f"127.0.0.1:{server.port}",
        "KEEPFIT_MEDIA_LISTEN": f"127.0.0.1:{free_port()}",
    }
    server.start(**own)
    try:
        # The first session starts MediaMTX, which then holds the media port.
        Member(server).call("POST", "/live", {"title": "Flow", "category": "yoga"})
        settings = own | trusting(mail) | zoom.settings | open_street_map(providers.url)
        report = Report(tmp_path, KEEPFIT_URL=server.url, **settings)
    finally:
        server.stop()
    assert report.named("fault") == []
    report.expect("fine", "Web files")
    report.expect("fine", "Pictures", "HEIC")
    report.expect("fine", "Data folder", "private")
    report.expect("fine", "Database", "SQLite", "current schema")
    report.expect("fine", "Listen address", "A KeepFit is serving")
    report.expect("fine", "Public URL", "leads to a KeepFit")
    report.expect("fine", "Mail", "From gym@example.org", "with TLS")
    report.expect("fine", "Places provider", "answered a query")
    report.expect("fine", "Map", "sent a tile")
    report.expect("fine", "Video uploads", "every encoder")
    report.expect("fine", "Live video", "is running it now")
    report.expect("fine", "Zoom", "knows every user")
    report.expect("warning", "Settings", "Zoom reports only over HTTPS", "KEEPFIT_URL")
    assert (mail.logins, zoom.faults) == ([LOGIN], [])
    for secret in ("w0rd", "hunter2", "signs-the-webhooks", zoom.token):
        assert secret not in report.text


def test_wrong_credentials(tmp_path, mail, zoom, providers):
    providers.status = 403
    with ExternalMediaMTX(tmp_path) as external:
        settings = (
            external.settings
            | zoom.settings
            | trusting(mail, "me:hunter2@")
            | google(providers.url)
        )
        settings |= {
            "KEEPFIT_ZOOM_CLIENT_SECRET": "hunter2",
            "KEEPFIT_MEDIAMTX_LOGIN": "me:hunter2",
        }
        report = Report(tmp_path, **settings)
    report.expect("fault", "Mail", "refused the login", "535", "KEEPFIT_SMTP")
    report.expect("fault", "Zoom", "credentials", "KEEPFIT_ZOOM_CLIENT_SECRET")
    report.expect("fault", "Places provider", "403", "KEEPFIT_GOOGLE_KEY")
    report.expect("fault", "Live video", "refused the login", "KEEPFIT_MEDIAMTX_LOGIN")
    assert "hunter2" not in report.text


def test_services_that_are_set_up_wrongly(tmp_path, mail, zoom, providers):
    zoom.scopes.remove("meeting:update:status:admin")
    providers.status = 404
    with ExternalMediaMTX(tmp_path, is_locked=False) as external:
        settings = (
            external.settings | zoom.settings | trusting(mail, "") | open_street_map(providers.url)
        )
        report = Report(
            tmp_path,
            KEEPFIT_URL=providers.url,
            KEEPFIT_LISTEN=f"127.0.0.1:{providers.server_port}",
            KEEPFIT_SIGNUP="open",
            KEEPFIT_ZOOM_ACCESS="everyone",
            **settings,
        )
    report.expect("warning", "Settings", "Any stranger", "KEEPFIT_ZOOM_ACCESS")
    report.expect("fault", "Listen address", "does not answer as KeepFit", "KEEPFIT_LISTEN")
    report.expect("fault", "Public URL", "answers 404", "KEEPFIT_URL")
    report.expect("fault", "Mail", "wants one", "530", "KEEPFIT_SMTP")
    report.expect("fault", "Zoom", "add: meeting:update:status:admin")
    report.expect("fault", "Places provider", "404", "KEEPFIT_OVERPASS_URL")
    report.expect("fault", "Map", "404", "KEEPFIT_TILES_URL")
    report.expect("fault", "Live video", "lets strangers", "authInternalUsers")
    assert "hunter2" not in report.text


def test_untrusted_certificates_an_unknown_user_and_a_taken_media_port(tmp_path, zoom, providers):
    with MailServer(tmp_path, "smtps") as mail, socket.socket(type=socket.SOCK_DGRAM) as holder:
        holder.bind(("127.0.0.1", free_port()))
        settings = mail.settings(LOGIN_IN_URL) | zoom.settings | google(providers.url)
        settings["KEEPFIT_ZOOM_USERS"] += ",gone@gym.test"
        report = Report(
            tmp_path,
            KEEPFIT_URL=f"https://127.0.0.1:{mail.port}",
            KEEPFIT_MEDIA_LISTEN=f"127.0.0.1:{holder.getsockname()[1]}",
            **settings,
        )
    report.expect("fault", "Mail", "not trusted", "KEEPFIT_SMTP_CA")
    report.expect("fault", "Public URL", "current certificate", "KEEPFIT_URL")
    report.expect("fault", "Zoom", "no user gone@gym.test", "KEEPFIT_ZOOM_USERS")
    report.expect("fault", "Live video", "already in use", "KEEPFIT_MEDIA_LISTEN")
    report.expect("fine", "Places provider", "took the key")
    assert mail.logins == []


def test_services_that_are_down(tmp_path, zoom):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        report = Report(
            tmp_path,
            KEEPFIT_DATABASE=f"postgres://me:hunter2@{address}/gym",
            KEEPFIT_SMTP=f"smtp://me:hunter2@{address}",
            KEEPFIT_MAIL_FROM="gym@example.org",
            KEEPFIT_MEDIAMTX_API=f"http://{address}",
            KEEPFIT_MEDIAMTX_URL=f"http://{address}",
            KEEPFIT_MEDIAMTX_LOGIN="me:hunter2",
            **zoom.settings | {"KEEPFIT_ZOOM_URL": f"http://{address}"},
            **open_street_map(f"http://{address}"),
        )
    report.expect("fault", "Database", "refused", "KEEPFIT_DATABASE")
    report.expect("fault", "Mail", "KEEPFIT_SMTP", "running")
    report.expect("fault", "Places provider", "KEEPFIT_OVERPASS_URL", "running")
    report.expect("fault", "Map", "KEEPFIT_TILES_URL", "running")
    report.expect("fault", "Live video", "KEEPFIT_MEDIAMTX_API", "running")
    report.expect("fault", "Zoom", "connect", "zoom.us")
    assert "hunter2" not in report.text


def test_a_check_does_not_wait_for_the_one_before_it(tmp_path, providers):
    providers.is_ready.clear()
    with ExternalMediaMTX(tmp_path) as external, ThreadPoolExecutor() as pool:
        running = pool.submit(
            Report, tmp_path, **external.settings | open_street_map(providers.url)
        )
        # Overpass answers only once a tile has been asked for.
        eventually(lambda: providers.referrers)
        providers.is_ready.set()
        report = running.result()
    report.expect("fine", "Places provider")
    report.expect("fine", "Live video", "took the login")


def test_a_service_that_never_answers_is_given_up(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgres://127.0.0.1:{silent.getsockname()[1]}/gym?connect_timeout=0"
        report = Report(tmp_path, "--seconds", "1", PATH="/nowhere", KEEPFIT_DATABASE=url)
    report.expect("fault", "Database", "no answer within 1 s", "--seconds")
