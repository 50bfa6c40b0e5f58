"""What a run looks like on the wire."""

from base64 import b64encode
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import probatio

from ..base.caller import Face, Reach
from ..base.redaction import Redactor
from ..base.run import Priority, RunSpec, Spent
from ..base.tool import Attachment, Effect, Tool, ToolResult
from .connection import Frame

if TYPE_CHECKING:
    from .schemas import AnswerSchema

FINISH = (
    "You have run out of turns. Do not look anything more up or change anything more. Answer now "
    "with what you have, in the form that was asked for, and say what is still open."
)
BUILTINS = ("Bash", "Read", "Edit", "Write", "Glob", "Grep", "WebFetch", "WebSearch")
"""The CLI's own tools that a run with a shell gets."""
IN_CONVERSATION = ("AskUserQuestion", "Skill")


class Frames:
    """Builds frames. Every text in them has been masked."""

    def __init__(self) -> None:
        self._schemas: dict[str, Any] = {}

    def settings(
        self, spec: RunSpec, tools: Sequence[Tool[Any]], redactor: Redactor, *, shell: bool
    ) -> Frame:
        """Return what a process is started with. A spare serves only a run with the very same."""
        spoken = spec.caller.face is Face.VOICE or spec.caller.reach is Reach.VOICE
        frame = {
            "system": redactor.text(spec.system),
            "model": spec.model,
            "max_turns": spec.max_turns,
            "tools": self.tools(tools, spoken=spoken),
        }
        if spec.kept:
            return frame | {"builtins": BUILTINS + IN_CONVERSATION, "conversation": spec.kept.id}
        return frame | {"builtins": BUILTINS} if shell else frame

    def tools(self, tools: Sequence[Tool[Any]], *, spoken: bool = False) -> list[Frame]:
        """Return the tools as the shim declares them."""
        return [
            {
                "name": tool.name,
                "description": tool.description,
                "input_schema": self._schema(tool),
                "read_only": tool.effect is Effect.READ,
                # A search costs a turn, which someone who is speaking would have to wait for.
                "core": tool.core or (spoken and tool.reach is Reach.VOICE),
            }
            for tool in tools
        ]

    def turn(self, spec: RunSpec, schema: AnswerSchema | None, redactor: Redactor) -> Frame:
        """Return the rest of `run.start`."""
        # The gate's prompt is JSON, in which a stray quote must not hide the rest of a request.
        mask = redactor.text if spec.caller.face is Face.GATE else redactor.prose
        frame = {
            "run": spec.caller.run_id,
            "prompt": mask(spec.prompt),
            "schema": redactor.strings(schema.for_model) if schema else None,
            "timeout": spec.timeout,
            "finish": FINISH,
            "urgent": spec.priority is Priority.AT_ONCE,
            "attachments": [_encoded(one) for one in spec.attachments],
        }
        if spec.session:
            frame["session"] = spec.session
        if spec.kept:
            frame["resume"] = spec.kept.resume
        if spec.history:
            frame["history"] = mask(spec.history)
        return frame

    def _schema(self, tool: Tool[Any]) -> Any:
        if tool.name not in self._schemas:
            self._schemas[tool.name] = probatio.to_json_schema(tool.schema)
        return self._schemas[tool.name]


def result_fields(result: ToolResult) -> Frame:
    """Return the fields of a `tool.result`."""
    image = {"image": _encoded(result.image)} if result.image else {}
    return {"text": result.text, "is_error": result.is_error, **image}


def spent(frame: Frame) -> Spent | None:
    """Return what a run's last frame says that it used."""
    match frame.get("usage"):
        case {
            "input_tokens": int(read),
            "output_tokens": int(written),
            "cost_usd": int() | float() as cost,
        }:
            return Spent(read, written, cost)
    return None


def _encoded(attachment: Attachment) -> dict[str, str]:
    return {"media_type": attachment.media_type, "data": b64encode(attachment.content).decode()}
