"""A change with each kind of step, for the journal of write.py."""

from dataclasses import replace
from datetime import timedelta
from itertools import accumulate

from homeassistant.components.recorder.db_schema import Statistics
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from custom_components.brain.changes.adjustment import async_await_recorder
from custom_components.brain.changes.changes import Plan
from custom_components.brain.changes.file import WriteFile
from tests.unit.commands.conftest import SHELL
from tests.unit.copy.conftest import PERSON
from tests.unit.fixes.pressing import press
from tests.unit.tools.reader import read

from .house import BELL, FAN, LAMP, METER

AT_THE_TERMINAL = replace(SHELL, words="Set up a sensor for the porch, with its secrets.")
NIGHT = {
    "id": "night",
    "alias": "Night",
    "triggers": [{"trigger": "event", "event_type": "bedtime"}],
    "actions": [{"action": "input_boolean.turn_off", "target": {"entity_id": LAMP}}],
}


async def make_each_kind(day, recorder, workspace):
    day.says({"decision": "allow", "reason": "It was asked for."})
    await _by_actions(day)
    await _by_a_shell(day.home, workspace)
    await _for_esphome(day)
    await _to_a_meter(day.home, recorder)


async def _by_actions(day):
    async def do(action, **data):
        return await day.home.call(f"brain.{action}", response=True, **data)

    await do("create_area", name="Hall", aliases=["Entrance"])
    await do("rename_entity", entity_id=LAMP, name="Reading lamp")
    await do("undo", change_id=(await do("create_area", name="Sauna"))["change_id"])
    await do("create_dashboard", url_path="wall-tablet", title="Wall")
    for entity_id in (LAMP, BELL):
        views = [{"title": "Hall", "cards": [{"type": "tile", "entity": entity_id}]}]
        await do(
            "update_dashboard", url_path="wall-tablet", config={"views": views}, take_control=True
        )
    await do("change_entity_id", entity_id=FAN, new_entity_id="input_boolean.cellar_fan")
    await do("replace_entity", entity_id=FAN, new_entity_id="input_boolean.cellar_fan")
    await do("save_automation", config=NIGHT)
    await do("create_repair_issue", title="Descale the kettle", description="It is slow.")

    async def macros():
        return Plan([WriteFile(file="custom_templates/hall.jinja", before=None, after="{# #}\n")])

    await day.home.runtime.changes.async_make("Macros", macros, Context(), dry_run=False)


async def _by_a_shell(home, workspace):
    copy = home.runtime.shell.copy
    await copy.async_sync(PERSON)
    (workspace / "scripts.yaml").write_text("pause:\n  sequence: [{delay: 1}]\n")
    assert (await copy.async_sync(PERSON)).problem == ""


async def _for_esphome(day):
    changes = day.home.runtime.changes

    async def ask(tool, **arguments):
        said = await read(day.home, f"esphome_{tool}", AT_THE_TERMINAL, **arguments)
        assert changes.held(), said
        return changes.held()[0].id

    await day.ws("changes/approve", change_id=await ask("create_device", name="porch"))
    secret = await ask("set_secret", key="broker", value="made-up-for-the-broker")
    await day.ws("changes/approve", change_id=secret)
    await day.ws("changes/undo", change_id=secret)
    # A step that cannot be undone is in the journal only while it is held.
    secret = await ask("set_secret", key="relay", value="made-up-yaler")
    await day.ws("changes/approve", change_id=secret)
    await ask("write_config", configuration="shed.yaml", content="esphome: {}\n", create=True)
    guest = await day.home.hass.auth.async_create_user("Guest")
    for action, data in (("undo", {"change_id": secret}), ("delete_user", {"user_id": guest.id})):
        call, held = {"domain": "brain", "service": action, "data": data}, len(changes.held())
        said = await read(day.home, "call_service", AT_THE_TERMINAL, **call)
        assert len(changes.held()) > held, said
    # The keys that brAIn made up would look like real ones.
    path = day.home.root / "esphome/secrets.yaml"
    names = [line.partition(":")[0] for line in path.read_text().splitlines() if ":" in line]
    path.write_text("".join(f"{name}: made-up-{name[::-1]}\n" for name in names))


async def _to_a_meter(home, recorder):
    start = dt_util.utcnow().replace(minute=0, second=0, microsecond=0) - timedelta(hours=70)
    sums = accumulate([0.5] * 40 + [90000.25] + [0.5] * 19)
    about = {"statistic_id": METER, "source": "recorder", "name": None, "has_sum": True}
    about |= {"mean_type": StatisticMeanType.NONE}
    about |= {"unit_of_measurement": "kWh", "unit_class": "energy"}
    rows = [{"start": start + timedelta(hours=n), "sum": total} for n, total in enumerate(sums)]
    recorder.async_import_statistics(about, rows, Statistics)
    await async_await_recorder(home.hass)
    await home.restart()
    await press(home, *await home.check("energy.spike"))
