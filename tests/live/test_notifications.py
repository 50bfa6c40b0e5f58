"""A leak reaches a registered phone once, across a real restart."""

from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
import json
from threading import Event, Thread

import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.sample_house import build_sample_house
from tests.support.extent import RELEASES, repeated
from tests.support.logs import complaints

PACKAGE = """\
mobile_app:
input_boolean:
  cellar_wet:
  attic_smoky:
template:
  - binary_sensor:
      - name: Cellar floor
        device_class: moisture
        state: "{{ is_state('input_boolean.cellar_wet', 'on') }}"
      - name: Attic
        device_class: smoke
        state: "{{ is_state('input_boolean.attic_smoky', 'on') }}"
"""


@pytest.fixture
def relay():
    """Play the service that passes pushes on to a phone."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.pushed.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            server.may_reply.wait()
            with suppress(ConnectionError):
                self.send_response(201)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(b"{}")

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pushed, server.may_reply = [], Event()
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.may_reply.set()
        server.shutdown()


def register_phone(house, relay):
    phone = dict.fromkeys(("app_id", "app_name", "app_version", "device_id", "model"), "1")
    phone |= {"device_name": "Pixel", "manufacturer": "Google"}
    phone |= {"os_name": "Android", "os_version": "16"}
    phone["app_data"] = {"push_token": "1", "push_url": f"http://127.0.0.1:{relay.server_port}/"}
    return house.post("/api/mobile_app/registrations", phone)["webhook_id"]


def set_notifier(house, target):
    (entry,) = house.get("/api/config/config_entries/entry?domain=brain")
    flows = "/api/config/config_entries/options/flow"
    flow = house.post(flows, {"handler": entry["entry_id"]})
    done = house.post(f"{flows}/{flow['flow_id']}", {"findings_notify_service": target})
    assert done["type"] == "create_entry"


@pytest.mark.parametrize("reply", repeated("after the stop", "at once"))
@pytest.mark.parametrize("release", RELEASES)
def test_a_leak_is_pushed_once_and_answered_after_a_restart(release, reply, tmp_path, relay):
    build_sample_house(tmp_path)
    (tmp_path / "packages" / "phone.yaml").write_text(PACKAGE)
    pushed = relay.pushed
    if reply == "at once":
        relay.may_reply.set()

    with run_home_assistant(tmp_path, environment=release) as house:
        house.add_brain()
        webhook = register_phone(house, relay)
        set_notifier(house, "notify.pixel")
        house.call("input_boolean.turn_on", {"entity_id": "input_boolean.cellar_wet"})
        wait_for(lambda: pushed, 30)
    relay.may_reply.set()
    assert complaints(house.log) == []
    (leak,) = pushed
    assert leak["title"] == "Water detected: Cellar floor"
    assert leak["data"]["channel"] == "alarm_stream"

    with run_home_assistant(tmp_path, environment=release) as house:
        assert house.state("binary_sensor.cellar_floor")["state"] == "on"
        press = {
            "event_type": "mobile_app_notification_action",
            "event_data": leak["data"]["actions"][0],
        }
        house.post(f"/api/webhook/{webhook}", {"type": "fire_event", "data": press})
        wait_for(lambda: len(pushed) > 1, 30)
        house.call("input_boolean.turn_on", {"entity_id": "input_boolean.attic_smoky"})
        wait_for(lambda: len(pushed) > 2, 30)
        assert "Cellar floor" not in json.dumps(house.ws("repairs/list_issues"))
    assert complaints(house.log) == []
    _, withdrawal, smoke = pushed
    assert withdrawal["message"] == "clear_notification"
    assert withdrawal["data"] == {"tag": leak["data"]["tag"]}
    assert smoke["title"] == "Smoke detected: Attic"
