"""Reads a conversation from Home Assistant's chat log, and streams a run into it."""

from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass, field
from datetime import datetime
import time

from homeassistant.components.conversation import (
    AssistantContent,
    AssistantContentDeltaDict,
    ChatLog,
    ToolResultContentDeltaDict,
    UserContent,
)
from homeassistant.helpers import llm

from ...base.run import Answered, RunEvent, TextWritten, ToolAnswered, ToolCalled, ToolUsed
from ...base.shell import WRITERS
from .prompt import Said

MAX_MESSAGES = 12
MAX_CHARACTERS = 500


def said_before(chat_log: ChatLog, agent_id: str, since: datetime | None) -> tuple[Said, Said]:
    """Return what was said up to this agent's last words, and what since, less the present turn."""
    messages = [
        one
        for one in chat_log.content[:-1]
        if isinstance(one, UserContent | AssistantContent)
        and one.content
        and (since is None or one.created > since)
    ][-MAX_MESSAGES:]
    ours = (n for n, one in enumerate(messages, 1) if getattr(one, "agent_id", None) == agent_id)
    known = max(ours, default=0)
    said = [(str(one.role), _shortened(one.content or "")) for one in messages]
    return said[:known], said[known:]


def _shortened(text: str) -> str:
    """Cut between words: half a secret would get past the masking."""
    return text if len(text) <= MAX_CHARACTERS else text[:MAX_CHARACTERS].rpartition(" ")[0]


@dataclass(slots=True)
class Progress:
    """What has happened in a turn so far."""

    first_word_at: float | None = None
    acts: set[str] = field(default_factory=set)
    """The tool calls that have changed something, or are under way and may."""


async def deltas(
    events: AsyncIterator[RunEvent], run_id: str, progress: Progress, done: str
) -> AsyncGenerator[AssistantContentDeltaDict | ToolResultContentDeltaDict]:
    """Yield a run as chat-log deltas. It ends in words: `done`, if Claude acted and gave none."""
    open_message = spoken = False
    async for event in events:
        match event:
            case TextWritten(text) if text:
                progress.first_word_at = progress.first_word_at or time.monotonic()
                if not open_message:
                    yield {"role": "assistant"}
                yield {"content": text}
                open_message = spoken = True
            case ToolCalled(call, name, acts):
                if acts:
                    progress.acts.add(call)
                if not open_message:
                    yield {"role": "assistant"}
                key = f"{run_id}-{call}"
                yield {"tool_calls": [llm.ToolInput(name, {}, id=key, external=True)]}
                open_message, spoken = True, False
            case ToolAnswered(call, name, is_error, changed):
                if not changed:
                    progress.acts.discard(call)
                yield {
                    "role": "tool_result",
                    "tool_call_id": f"{run_id}-{call}",
                    "tool_name": name,
                    "result": llm.ToolResult({}, error=is_error),
                }
                open_message = spoken = False
            case ToolUsed(use, tool) if not tool.startswith("mcp__"):
                if tool in WRITERS:
                    progress.acts.add(use)
                # What was said before it is no account of how it went.
                open_message = spoken = False
            case Answered(text) if not spoken:
                yield {"role": "assistant", "content": text or done}
