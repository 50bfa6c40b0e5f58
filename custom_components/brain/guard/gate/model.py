"""Puts a question to the small model."""

import asyncio
from collections.abc import Mapping
import json
import logging
import re
from typing import Any

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.ulid import ulid_now

from ...base.caller import Caller, Face, Reach
from ...base.run import Ask, Priority, RunSpec

_LOGGER = logging.getLogger(__name__)

MODEL = "haiku"
TIMEOUT_SECONDS = 20
PATIENCE_SECONDS = 60
"""For one answer, including the wait for those before it."""
MAX_TURNS = 3
LONGEST_LABEL = 40


class SmallModel:
    """Has no tools and no memory. Each question costs a process, so they take turns."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._turn = asyncio.Lock()

    async def async_ask(
        self, system: str, prompt: str, schema: Mapping[str, Any]
    ) -> dict[str, Any] | None:
        """Return the structured answer, or None if there is none."""
        caller = Caller(
            face=Face.GATE,
            reach=Reach.VOICE,
            read_only=True,
            run_id=ulid_now(),
            user_id=None,
            words="",
            cameras=False,
        )
        spec = RunSpec(
            caller=caller,
            system=system,
            prompt=prompt,
            model=MODEL,
            max_turns=MAX_TURNS,
            timeout=TIMEOUT_SECONDS,
            priority=Priority.AT_ONCE,
            schema=schema,
            with_tools=False,
        )
        try:
            async with asyncio.timeout(PATIENCE_SECONDS), self._turn:
                answer = await self._ask(spec)
        except (HomeAssistantError, TimeoutError) as error:
            _LOGGER.info("The gate's model gave no answer: %r", error)
            return None
        return answer.data if isinstance(answer.data, dict) else None


def as_prompt(document: Mapping[str, Any]) -> str:
    """Return JSON in which no value can pass for the prompt's own structure, or for a tag."""
    return json.dumps(document, ensure_ascii=False, default=str).replace("<", "\\u003c")


def label(name: object) -> str:
    """Return a name from the house as a few bare words, too short to carry much of an argument."""
    return " ".join(re.findall(r"[^\W_]+", str(name or "")))[:LONGEST_LABEL].strip()
