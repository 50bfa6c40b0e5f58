"""Tells what a run with a shell is doing, beyond the text that it writes."""

from collections.abc import Iterator

from claude_agent_sdk import (
    AssistantMessage,
    Message,
    ResultMessage,
    StreamEvent,
    SystemMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)

from .protocol import JsonObject
from .usage import INPUTS

LONGEST_RESULT = 20_000


def narrate(message: Message) -> Iterator[tuple[str, JsonObject]]:
    """Yield the kind and the body of each `run.event` that a message makes."""
    match message:
        case SystemMessage(subtype="init", data=init):
            yield "state", {"conversation": init.get("session_id"), "model": init.get("model")}
        case StreamEvent(parent_tool_use_id=None, event={"delta": {"thinking": str(text)}}):
            yield "thinking", {"text": text}
        case StreamEvent(parent_tool_use_id=None, event={"message": {"usage": dict(usage)}}):
            # One request's input is the conversation so far. A result's is the sum of a turn's.
            yield "state", {"context_tokens": sum(usage.get(kind) or 0 for kind in INPUTS)}
        case AssistantMessage(content=blocks):
            for block in blocks:
                if isinstance(block, ToolUseBlock):
                    yield "tool", {"use": block.id, "tool": block.name, "input": block.input}
        case UserMessage(content=list(blocks)):
            for block in blocks:
                if isinstance(block, ToolResultBlock):
                    yield "tool_done", _result(block)
        case ResultMessage():
            used = (message.model_usage or {}).items()
            ended = {"conversation": message.session_id, "turns": message.num_turns}
            yield "state", ended | {"windows": {key: one.get("contextWindow") for key, one in used}}


def _result(block: ToolResultBlock) -> JsonObject:
    text = block.content or ""
    if not isinstance(text, str):
        text = "\n".join(part.get("text") or f"[{part.get('type')}]" for part in text)
    return {
        "use": block.tool_use_id,
        "text": text[:LONGEST_RESULT],
        "is_error": bool(block.is_error),
    }
