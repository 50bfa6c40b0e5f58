"""Tools that read automations and scripts: what they are, and how they ran."""

from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant, State, callback
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.caller import Reach
from ..base.redaction import MASK
from ..base.tool import Effect, ToolError
from ..house import handles
from .reading import ENTITY, PATH, loaded, masked_config, present
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

RUNS_LISTED = 15
_DOMAINS = ("automation", "script")
_NOT_TELLING = ("this", "context")
_WITHHELD_NOTE = (
    "Its config holds a secret, so variables, rendered data and the text of errors are withheld: "
    "they could be made from it. A person can read them in Home Assistant's trace view."
)


@callback
def _async_find(hass: HomeAssistant, wanted: str) -> tuple[Any, dict[str, Any]]:
    """Return the entity and config of an automation or script, by entity id or config id."""
    for domain in _DOMAINS:
        for entity, config in handles.async_loaded_configs(hass, domain):
            if wanted.strip() in (entity.entity_id, entity.unique_id):
                return entity, config
    raise ToolError("No such automation or script is loaded. Find it with get_all_states.")


def _automation(state: State) -> dict[str, Any]:
    about = {key: state.attributes.get(key) for key in ("id", "last_triggered")}
    return present({"entity_id": state.entity_id, "name": state.name, "state": state.state} | about)


@tool(
    "List the automations: whether each is on, off or unavailable (broken), its config id and "
    "when it last triggered.",
    Effect.READ,
    Reach.HOUSE,
    OFFSET,
    offered_if=loaded("automation"),
)
async def get_automations(context: ToolContext, _: Arguments) -> object:
    """List them by entity id."""
    states = sorted(context.hass.states.async_all("automation"), key=lambda one: one.entity_id)
    return Rows("automations", states, _automation)


@tool(
    "Read an automation's or a script's definition (its YAML config): triggers, conditions and "
    "actions, or its blueprint and inputs.",
    Effect.READ,
    Reach.HOUSE,
    {
        **ENTITY,
        vol.Optional("expand_blueprint", description="show what the blueprint makes of it"): bool,
        **PATH,
    },
)
async def get_automation_config(context: ToolContext, arguments: Arguments) -> object:
    """Read what is loaded, whichever file it came from. That has its secrets resolved."""
    entity, config = _async_find(context.hass, arguments["entity_id"])
    if not arguments.get("expand_blueprint"):
        config = handles.blueprint_use(entity) or config
    shown = await context.hass.async_add_executor_job(
        masked_config, config, arguments.get("path", ""), context.redactor
    )
    return {"entity_id": entity.entity_id} | shown


def _time(value: datetime | str) -> datetime:
    """Read a trace's time, which is text once the trace has lived through a restart."""
    return dt_util.parse_datetime(value, raise_on_error=True) if isinstance(value, str) else value


def _run(trace: dict[str, Any]) -> dict[str, Any]:
    told = ("run_id", "trigger", "not_triggered", "last_step", "error")
    return present(
        {"start": _time(trace["timestamp"]["start"])}
        | {"outcome": trace["script_execution"] or trace["state"]}
        | {key: trace.get(key) for key in told}
    )


def _step(step: dict[str, Any]) -> dict[str, Any]:
    changed = step.get("changed_variables", {})
    variables = {name: value for name, value in changed.items() if name not in _NOT_TELLING}
    return present(step | {"timestamp": _time(step["timestamp"]), "changed_variables": variables})


def _without_error(row: dict[str, Any]) -> dict[str, Any]:
    return row | {key: MASK for key in ("error", "template_errors") if key in row}


def _bare_step(step: dict[str, Any]) -> dict[str, Any]:
    """Tell the way that a run took, and no value that it worked with."""
    result = {
        key: value
        for key, value in (step.get("result") or {}).items()
        if isinstance(value, bool) or key == "choice"
    }
    told = ("path", "timestamp", "child_id", "error", "template_errors")
    return _without_error(
        _step({key: step[key] for key in told if key in step} | {"result": result})
    )


@tool(
    "Debug an automation or script by its traces: its latest runs, and one of them step by step, "
    "with the trigger, each condition's result, variables and errors. Tells why a run stopped.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Required("automation_id", description="entity id or config id"): str,
        vol.Optional("run_id", description="by default, the latest run"): str,
        **OFFSET,
    },
    offered_if=loaded("trace"),
)
async def get_automation_trace(context: ToolContext, arguments: Arguments) -> object:
    """Prefer a real run to the trace of a trigger that looked and did not fire."""
    hass = context.hass
    entity, config = _async_find(hass, arguments["automation_id"])
    if entity.unique_id is None:
        raise ToolError("It has no id, so Home Assistant keeps no traces. Try get_logbook.")
    key = (entity.entity_id.partition(".")[0], entity.unique_id)
    runs = sorted(
        map(_run, await handles.async_traces(hass, *key)),
        key=lambda run: ("not_triggered" not in run, run["start"]),
        reverse=True,
    )
    if not runs:
        return {"runs": [], "note": "No trace is kept: it has not been triggered lately."}
    run_id = arguments.get("run_id", runs[0]["run_id"])
    if all(run["run_id"] != run_id for run in runs):
        raise ToolError("That run is not kept. Leave run_id out to see those that are.")
    trace = await handles.async_trace(hass, *key, run_id)
    steps = [step for visits in trace["trace"].values() for step in visits]
    steps.sort(key=lambda step: _time(step["timestamp"]))
    about = {"runs": runs[:RUNS_LISTED], "run_id": run_id}
    configs = (config, trace.get("config"), trace.get("blueprint_inputs"))
    if await hass.async_add_executor_job(context.redactor.hides, configs):
        about |= {"runs": [*map(_without_error, runs[:RUNS_LISTED])], "note": _WITHHELD_NOTE}
        return Rows("steps", steps, _bare_step, about=about)
    return Rows("steps", steps, _step, about=about)
