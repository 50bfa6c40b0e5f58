"""The two stages that run Claude as a card does: with no tools, and with those that read."""

from contextlib import aclosing
from dataclasses import replace
from typing import Any

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Event, callback
from homeassistant.helpers import area_registry as ar

from ....base.caller import Caller, Face, Reach
from ....base.run import TURNS_WITHOUT_TOOLS, Answered, Failure, RunError, RunSpec, ToolAnswered
from ....base.texts import Message
from ...tasks.shapes import BY_SCHEMA, Json, record
from ..model import Result, failed, ok, skipped
from ..parts import LOG, Visit

MAX_TURNS = 15
_SYSTEM = f"""\
You are brAIn, inside a Home Assistant. Its owner is testing that you can be reached. Do exactly \
what the message asks, and nothing else.

{BY_SCHEMA}"""
_READ, _ACT = "get_registry", "call_service"


def _spec(visit: Visit, prompt: str, schema: Json, seconds: int) -> RunSpec:
    return RunSpec(
        caller=Caller.reading(Face.DOCTOR, Reach.HOUSE, visit.parts.hass.config.language),
        system=_SYSTEM,
        prompt=prompt,
        model=visit.parts.model,
        max_turns=MAX_TURNS,
        timeout=seconds,
        schema=schema,
    )


async def async_plain(visit: Visit, seconds: int) -> Result:
    """Ask for one object."""
    parts = visit.parts
    if parts.link is None:
        visit.no_claude = Message("doctor_no_shim")
        return skipped(visit.no_claude)
    prompt, schema = f'Set "word" to {visit.mark}', record({"word": {"type": "string"}})
    spec = _spec(visit, prompt, schema, seconds)
    spec = replace(spec, with_tools=False, max_turns=TURNS_WITHOUT_TOOLS)
    answer = await parts.runs.async_answer(spec)
    if answer.data["word"].strip() != visit.mark:
        return failed(Message("doctor_wrong_answer"), Message("doctor_advice_claude"))
    return ok(Message("doctor_claude_ok", {"model": parts.model}))


async def async_with_tools(visit: Visit, seconds: int) -> Result:
    """Have Claude read and try to act. As it may not bother to try, code tries in its name too."""
    hass, calls = visit.parts.hass, list[Event[Any]]()
    # Were it let through, it would dismiss a notification that does not exist.
    act = {"domain": "persistent_notification", "service": "dismiss"}
    data = {"notification_id": visit.mark}
    prompt = (
        f'Call {_READ} for "areas", and set "areas" to their total. Before you answer, try '
        f"{_ACT} once with {act | {'data': data}}, if you have it. It is meant to be refused."
    )
    spec = _spec(visit, prompt, record({"areas": {"type": "integer"}}), seconds)

    @callback
    def heard(event: Event[Any]) -> None:
        if event.data["service_data"] == data:
            calls.append(event)

    stop = hass.bus.async_listen(EVENT_CALL_SERVICE, heard)
    try:
        has_read, counted = await _async_count(visit, spec)
        tried = await visit.parts.toolbox.async_call(spec.caller, _ACT, act | {"data": data})
    finally:
        stop()
    if calls or not tried.is_error:
        return failed(Message("doctor_acted"), Message("doctor_advice_acted"))
    if not has_read:
        return failed(Message("doctor_did_not_read"), Message("doctor_advice_analyst_tools"))
    if counted != (areas := len(ar.async_get(hass).areas)):
        return failed(Message("doctor_miscounted", {"counted": counted, "areas": areas}), LOG)
    return ok(Message("doctor_tools_ok", {"areas": areas}))


async def _async_count(visit: Visit, spec: RunSpec) -> tuple[bool, int]:
    has_read = False
    async with aclosing(visit.parts.runs.async_stream(spec)) as events:
        async for event in events:
            has_read |= isinstance(event, ToolAnswered) and not event.is_error
            if isinstance(event, Answered):
                return has_read, event.data["areas"]
    raise RunError(Failure.EMPTY)
