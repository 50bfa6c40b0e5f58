"""Answers what the terminal's shell and its sessions ask."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
import shlex
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...base.caller import Asks as WhenAsked, Caller
from ...base.settings import (
    ACT_WITHOUT_ASKING,
    AUTO_LAUNCH_CLAUDE,
    ENABLE_HA_MCP_SERVER,
    ENABLE_TERMINAL,
    Settings,
)
from ...base.texts import Message, Texts
from ...base.tool import Toolbox, ToolResult
from ...claude.asks import Asks, refusal
from ...claude.connection import Connection, Frame
from ...claude.frames import Frames, result_fields
from .prompt import SYSTEM
from .pulse import Pulse
from .sessions import Session, Sessions

SHELL_KEY = "shell"
FIRST_SYNC_SECONDS = 10
PRE_APPROVED = ("Bash(brain own:*)", "mcp__home-assistant__remember_fact")
"""Beside the tools that only read."""


class Desk:
    """Listens to the link. `heard` is told each ask's kind, once it is served.

    `prompted` is given the caller of each prompt, with only that prompt as its words.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        sessions: Sessions,
        toolbox: Toolbox,
        asks: Asks,
        pulse: Pulse,
        heard: Callable[[str], None],
        prompted: Callable[[Caller], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._texts = texts
        self._sessions = sessions
        self._toolbox = toolbox
        self._asks = asks
        self._pulse = pulse
        self._heard = heard
        self._prompted = prompted
        self._frames = Frames()
        self._serving: dict[tuple[Connection, str], asyncio.Task[None]] = {}

    @callback
    def async_take(self, connection: Connection, frame: Frame) -> None:
        """Begin on an `ask`, or give one up."""
        call = (connection, str(frame.get("call")))
        if frame["type"] == "ask":
            serving = self._async_serve(connection, frame)
            task = self._entry.async_create_background_task(self._hass, serving, "brain terminal")
            self._serving[call] = task
            task.add_done_callback(lambda _: self._serving.pop(call, None))
        elif call in self._serving:
            self._serving[call].cancel()

    @callback
    def async_give_up(self) -> None:
        """Stop serving what waits, such as a card: nobody would get the answer."""
        for task in self._serving.values():
            task.cancel()

    async def _async_serve(self, connection: Connection, frame: Frame) -> None:
        key, kind = str(frame.get("terminal")), str(frame.get("kind"))
        body = given if isinstance(given := frame.get("body"), dict) else {}
        answer = await self._async_answer(key, kind, body)
        if kind != "before" or not answer["problem"]:
            self._pulse.async_heard(key, kind, body.get("tool"))
        self._heard(kind)
        await connection.async_reply(
            "answer", frame, {"body": answer}, lambda why: {"body": refusal(kind, why)}
        )

    async def _async_answer(self, key: str, kind: str, body: Frame) -> Frame:
        if kind == "ended":
            self._sessions.async_end([key])
            return {}
        if not self._settings[ENABLE_TERMINAL]:
            reason = self._texts.say(Message("terminal_disabled"))
            return _as_mcp(ToolResult(reason, True)) if kind == "tool" else refusal(kind, reason)
        if kind == "launch":
            # The CLI reads CLAUDE.md as it starts. A sync may also be waiting for a card.
            with suppress(TimeoutError):
                async with asyncio.timeout(FIRST_SYNC_SECONDS):
                    await self._pulse.async_sync()
            return self._launch(key, body)
        if key == SHELL_KEY:
            typed = self._sessions.caller(WhenAsked.NEVER, shlex.join(_strings(body.get("argv"))))
            return await self._asks.async_answer(typed, kind, body)
        session = self._sessions.open.get(key) or self._sessions.async_add(
            key, Session(self._sessions.caller(WhenAsked.IN_DOUBT))
        )
        if kind == "tool":
            return _as_mcp(await self._async_call(session, body))
        words = body.get("text") if kind == "prompt" else None
        self._sessions.async_heard(key, body.get("conversation"), words)
        if isinstance(words, str):
            self._prompted(replace(session.caller, words=session.said[-1]))
        return await self._asks.async_answer(session.caller, kind, body)

    def _launch(self, key: str, body: Frame) -> Frame:
        if body.get("auto") and not self._settings[AUTO_LAUNCH_CLAUDE]:
            return {"problem": self._texts.say(Message("terminal_type_claude"))}
        bypass, tools = self._settings[ACT_WITHOUT_ASKING], self._settings[ENABLE_HA_MCP_SERVER]
        caller = self._sessions.caller(WhenAsked.NEVER if bypass else WhenAsked.IN_DOUBT)
        given = dict(pairwise(_strings(body.get("arguments"))))
        self._sessions.async_add(
            key, Session(caller, tools, given.get("--resume", given.get("-r")))
        )
        return {
            "tools": self._frames.tools(self._toolbox.offered_to(caller) if tools else ()),
            "bypass": bypass,
            "allowed": PRE_APPROVED,
            "system": SYSTEM,
        }

    async def _async_call(self, session: Session, body: Frame) -> ToolResult:
        if not (session.tools and self._settings[ENABLE_HA_MCP_SERVER]):
            return ToolResult("Home Assistant's tools are switched off in brAIn's settings.", True)
        name = str(body.get("name"))
        return await self._toolbox.async_call(session.caller, name, body.get("arguments"))


def _strings(value: object) -> list[str]:
    return [str(one) for one in value] if isinstance(value, list) else []


def _as_mcp(result: ToolResult) -> Frame:
    content = [{"type": "text", "text": result.text}]
    if image := result_fields(result).get("image"):
        content.append({"type": "image", "data": image["data"], "mimeType": image["media_type"]})
    return {"content": content, "isError": result.is_error}
