import json

import pytest

from devtools.shim import run_shim
from tests.support.cards import reply
from tests.support.scripted_api import call_tool, structured
from tests.unit.cards.conftest import ROOM, desk  # noqa: F401 - a fixture
from tests.unit.websocket.conftest import subscribe  # noqa: F401 - a fixture

FREEZER, BOILER, PUMP = OTHERS = ("sensor.freezer", "sensor.boiler", "sensor.pump")


def finding(entity_id):
    about = {"title": f"Fault of the {entity_id[7:]}", "detail": "It drifts."}
    return about | {"severity": "warning", "entity_id": entity_id}


def raising(*entity_ids, **more):
    return reply(entities=[ROOM], findings=[finding(one) for one in entity_ids], **more)


def looking(answer, *entity_ids):
    """Return a script that reads each entity in turn, and then gives the answer."""

    def script(request):
        if left := entity_ids[len(request.tool_results) :]:
            return call_tool("get_entity_state", {"entity_id": left[0]})
        return structured(answer)

    return script


def files(home):
    return sorted((home.root / ".cache/brain/capture").glob("*.json"))


def newest(home):
    return json.loads(files(home)[-1].read_text())


async def answer(desk, entity_id, said):  # noqa: F811
    findings = desk.home.runtime.findings.records.findings.values()
    (key,) = (one.id for one in findings if one.report.entity_id == entity_id)
    await desk.ws("findings/answer", finding_id=key, answer=said)
    return key


@pytest.fixture
def shared(tmp_path):
    (folder := tmp_path / "share").mkdir()
    return folder


@pytest.fixture
def access_share():
    return "on"


@pytest.fixture
def shim(api, tmp_path, shared, access_share):
    flags = ["--folder", str(shared), access_share]
    with run_shim(tmp_path / "shim", env=api.env, flags=flags) as shim:
        yield shim
