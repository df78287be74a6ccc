"""Live video through the real MediaMTX."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest
from support.media import ExternalMediaMTX, status_of
from support.member import Member
from support.server import ROOT
from support.waiting import eventually

NO_NAMESPACE = 77
CAMERA = {"title": "Flow", "category": "yoga"}
LINK = CAMERA | {"link": "https://meet.example.org/room"}


def live_video(admin: Member) -> dict:
    services = admin.call("GET", "/server/services")["items"]
    return next(service for service in services if service["name"] == "Live video")


def test_the_journey_of_a_broadcast_in_a_network_of_its_own(tmp_path):
    journey = Path(__file__).with_name("broadcast_journey.py")
    command = [sys.executable, "-m", "pytest", journey, f"--basetemp={tmp_path}/journey"]
    status = subprocess.run([ROOT / "scripts/loopback-only", *command], timeout=300).returncode
    if status == NO_NAMESPACE:
        pytest.skip("no network namespace can be made here")
    assert status == 0


def test_links_work_while_mediamtx_is_missing_or_its_port_is_busy(server, member):
    server.stop()
    server.start(KEEPFIT_MEDIAMTX="/no/such/program")
    assert "builtin" not in member.call("GET", "/live-providers")["items"]
    assert member.call("POST", "/live", LINK)["state"] == "live"
    assert not live_video(member)["isOn"]
    assert server.log.read_text().count("MediaMTX was not found") == 1

    server.stop()
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        server.start(KEEPFIT_MEDIA_LISTEN=f"127.0.0.1:{squatter.getsockname()[1]}")
        with pytest.raises(AssertionError, match=r"503 .*address already in use"):
            member.call("POST", "/live", CAMERA)
        assert member.call("POST", "/live", LINK)["state"] == "live"
        assert "KEEPFIT_MEDIA_LISTEN" in live_video(member)["detail"]
    eventually(lambda: live_video(member)["isOn"])
    assert member.call("POST", "/live", CAMERA)["state"] == "scheduled"
    assert server.log.read_text().count("MediaMTX has stopped, and will be tried again") == 1


@pytest.mark.parametrize(("is_locked", "status"), [(True, 422), (False, 503)])
def test_an_external_mediamtx_is_offered_a_camera_only_if_it_is_locked(
    server, member, tmp_path, is_locked, status
):
    external = ExternalMediaMTX(tmp_path, is_locked)
    server.stop()
    server.start(**external.settings)
    assert "cannot be reached" in live_video(member)["detail"]
    with external:
        eventually(lambda: live_video(member)["isOn"])
        with pytest.raises(AssertionError, match="not set up to record"):
            member.call("POST", "/live", CAMERA | {"isRecorded": True})
        whip = f"{server.url}/api/v1/live/{member.call('POST', '/live', CAMERA)['id']}/whip"
        # Only MediaMTX can tell that this offer has no media in it.
        assert status_of("POST", whip, "v=0\r\n", member.token) == status
