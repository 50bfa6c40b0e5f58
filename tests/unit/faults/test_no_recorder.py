"""A house that keeps no history."""

from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from custom_components.brain.features.health.problems import FAILURES_IN_A_ROW
from tests.unit.home import automation
from tests.unit.tools.reader import ADMIN

from .support import health

ARGUMENTS = {"entity_id": "sensor.power", "entity_ids": ["sensor.power"]}


async def test_no_job_and_no_reading_tool_breaks(home, caplog):
    home.hass.states.async_set("sensor.power", "5", {"state_class": "measurement"})
    await home.start(automation("dusk", "sensor.power"))
    scheduler, toolbox, called = home.runtime.scheduler, home.runtime.toolbox, set()
    assert "recorder" not in home.hass.config.components

    for name in list(scheduler.status) * FAILURES_IN_A_ROW:
        try:
            await scheduler.async_run(name)
        except HomeAssistantError as error:
            assert error.translation_key != "job_failed", name  # noqa: PT017
    for tool in toolbox.offered_to(ADMIN):
        required = [key.schema for key in tool.schema.schema if isinstance(key, vol.Required)]
        if set(required) <= ARGUMENTS.keys():
            await toolbox.async_call(ADMIN, tool.name, {key: ARGUMENTS[key] for key in required})
            called.add(tool.name)
    await home.wait(minutes=1)

    assert "explain_change" in called
    assert not called & {"get_history", "get_statistics", "get_logbook"}
    assert "Traceback" not in caplog.text
    assert health(home) == ("ok", [])
