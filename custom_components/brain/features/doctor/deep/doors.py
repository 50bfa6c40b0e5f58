"""The stages that go in where people and automations do: the chat, an action and Assist."""

from contextlib import suppress
from typing import Any

from ....base.const import DOMAIN
from ....base.run import RunError
from ....base.settings import (
    CHAT_MAX_SESSIONS,
    ENABLE_ASSIST_INTEGRATION,
    ENABLE_AUTOMATION_INTEGRATION,
    ENABLE_TERMINAL,
)
from ....base.texts import Message
from ..model import Result, failed, ok, skipped, switched_off
from ..parts import Visit


def _request(visit: Visit) -> str:
    return f"This is a test of the connection. Use no tool, and reply with just {visit.mark}"


def _judged(visit: Visit, stage: str, answer: str) -> Result:
    """Look only for the mark's own part: Markdown may escape the rest."""
    if visit.mark.rpartition("_")[2] in answer:
        return ok(Message(f"doctor_{stage}_ok"))
    return failed(Message("doctor_wrong_answer"), Message(f"doctor_advice_{stage}"))


async def async_chat(visit: Visit, seconds: int) -> Result:
    """Open a conversation, say one thing and close it."""
    parts = visit.parts
    if not parts.settings[ENABLE_TERMINAL]:
        return switched_off(ENABLE_TERMINAL)
    if (trial := parts.chats.trial()) is None:
        return skipped(Message("doctor_chats_full", {"setting": CHAT_MAX_SESSIONS.key}))
    try:
        answer = await trial.async_say(_request(visit), seconds)
    except BaseException:
        with suppress(RunError):
            await trial.async_close()
        raise
    if not await trial.async_close():
        return failed(Message("doctor_chat_left"), Message("doctor_advice_chat"))
    return _judged(visit, "chat", answer)


async def async_task(visit: Visit, seconds: int) -> Result:
    """Call `brain.run_task`."""
    if not visit.parts.settings[ENABLE_AUTOMATION_INTEGRATION]:
        return switched_off(ENABLE_AUTOMATION_INTEGRATION)
    data = {"prompt": _request(visit), "tools": "read_only", "timeout": seconds}
    return _judged(visit, "task", (await _async_call(visit, DOMAIN, "run_task", data))["response"])


async def async_assist(visit: Visit, _: int) -> Result:
    """Speak to the first agent through Home Assistant. The time limit is the agent's own.

    Any answer will do: an agent is told to speak no ids, and has a manner of its own.
    """
    parts = visit.parts
    if not parts.voice.enabled:
        return switched_off(ENABLE_ASSIST_INTEGRATION)
    if not (agents := parts.agents()):
        return skipped(Message("doctor_no_agent"))
    data = {"agent_id": agents[0].entity_id, "text": _request(visit), "conversation_id": visit.mark}
    try:
        response = (await _async_call(visit, "conversation", "process", data))["response"]
    finally:
        await parts.voice.async_clear(visit.mark)
    if response["response_type"] == "error":
        said = response["speech"]["plain"]["speech"]
        return failed(Message("quoted", {"text": said}), Message("doctor_advice_assist"))
    return ok(Message("doctor_assist_ok"))


async def _async_call(visit: Visit, domain: str, action: str, data: dict[str, Any]) -> Any:
    return await visit.parts.hass.services.async_call(
        domain, action, data, blocking=True, context=visit.context, return_response=True
    )
