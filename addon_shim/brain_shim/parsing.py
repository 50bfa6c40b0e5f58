"""Check the integration's frames and turn them into types. No error quotes a value."""

from collections.abc import Callable
import json
import re
from types import UnionType
from typing import Any

from .protocol import (
    IMAGE_TYPES,
    PDF_TYPE,
    Answer,
    Attachment,
    Code,
    CredentialCheck,
    ErrorReply,
    Id,
    Incoming,
    JsonObject,
    KeySet,
    Outgoing,
    Request,
    RunCancel,
    RunFailed,
    RunInterrupt,
    RunStart,
    SessionEnd,
    Settings,
    SpareSet,
    Tool,
    ToolResult,
)

MAX_TIMEOUT_SECONDS = 7 * 24 * 3600

# The CLI renames a tool with other characters, and drops one whose prefixed name exceeds 128.
_TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,107}")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_ONE_WORD = re.compile(r"[!-~]{1,4096}")
_BASE64 = re.compile(r"[A-Za-z0-9+/]++={0,2}")


class MalformedFrameError(Exception):
    """A frame that cannot be acted on, with the answer that its sender is waiting for, if any."""

    def __init__(self, reason: str, answer: Outgoing | None = None) -> None:
        super().__init__(reason)
        self.answer = answer


def parse(text: str) -> Incoming | None:
    """Return the frame, or None if its type is unknown."""
    try:
        frame = json.loads(text)
    except (ValueError, RecursionError):
        raise MalformedFrameError("Not JSON.") from None
    if not isinstance(frame, dict) or not isinstance(frame.get("type"), str):
        raise MalformedFrameError("Not an object with a `type`.")
    if (parser := _PARSERS.get(frame["type"])) is None:
        return None
    try:
        return parser(frame)
    except ValueError as error:
        reason = f"Malformed {frame['type']}: {error}."
        raise MalformedFrameError(reason, _refusal(frame, reason)) from None


def _refusal(frame: JsonObject, reason: str) -> Outgoing | None:
    if frame["type"] == "run.start":
        run = frame.get("run")
        return RunFailed(run if isinstance(run, Id) else None, Code.ERROR, reason)
    if isinstance(request := frame.get("id"), Id):
        return ErrorReply(request, reason)
    return None


def _field(fields: JsonObject, name: str, kind: type | UnionType) -> Any:
    value = fields.get(name)
    # To Python, True is a number.
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise ValueError(f"`{name}` is missing or of the wrong type")
    return value


def _optional(fields: JsonObject, name: str, kind: type | UnionType, default: object) -> Any:
    return default if fields.get(name) is None else _field(fields, name, kind)


def _text(fields: JsonObject, name: str) -> str:
    # JSON can spell half of a surrogate pair, which UTF-8 cannot.
    text: str = _field(fields, name, str)
    return text.encode(errors="replace").decode()


def _optional_text(fields: JsonObject, name: str) -> str:
    return "" if fields.get(name) is None else _text(fields, name).strip()


def _word(fields: JsonObject, name: str) -> str:
    if not _ONE_WORD.fullmatch(word := _text(fields, name).strip()):
        raise ValueError(f"`{name}` must be one word of printable ASCII")
    return word


def _object_schema(fields: JsonObject, name: str) -> JsonObject:
    schema: JsonObject = _field(fields, name, dict)
    if schema.get("type") != "object":
        raise ValueError(f"`{name}` must be a JSON Schema of type object")
    return schema


def _attachment(fields: object, media_types: tuple[str, ...]) -> Attachment:
    if not isinstance(fields, dict):
        raise ValueError("an image or attachment must be an object")
    if (media_type := _text(fields, "media_type")) not in media_types:
        raise ValueError(f"`media_type` must be one of {', '.join(media_types)}")
    if not _BASE64.fullmatch(data := _field(fields, "data", str)) or len(data) % 4:
        raise ValueError("`data` must be base64")
    return Attachment(media_type, data)


def _tool(fields: object) -> Tool:
    if not isinstance(fields, dict):
        raise ValueError("each of `tools` must be an object")
    if not _TOOL_NAME.fullmatch(name := _text(fields, "name")):
        raise ValueError(f"a tool's `name` must match {_TOOL_NAME.pattern}")
    return Tool(
        name=name,
        description=_text(fields, "description"),
        input_schema=_object_schema(fields, "input_schema"),
        read_only=_field(fields, "read_only", bool),
        core=_optional(fields, "core", bool, True),
    )


def _settings(frame: JsonObject, schema: JsonObject | None) -> Settings:
    settings = Settings(
        system=_text(frame, "system"),
        model=_word(frame, "model"),
        schema=schema,
        tools=tuple(_tool(tool) for tool in _field(frame, "tools", list)),
        max_turns=_field(frame, "max_turns", int),
        builtins=tuple(map(str, _optional(frame, "builtins", list, []))),
        conversation=_optional(frame, "conversation", str, None),
    )
    if settings.conversation is not None and not _UUID.fullmatch(settings.conversation):
        raise ValueError("`conversation` must be a UUID")
    if len({tool.name for tool in settings.tools}) < len(settings.tools):
        raise ValueError("two of `tools` have the same name")
    if settings.max_turns < 1:
        raise ValueError("`max_turns` must be at least 1")
    return settings


def _run_start(frame: JsonObject) -> RunStart:
    schema = None if frame.get("schema") is None else _object_schema(frame, "schema")
    start = RunStart(
        run=_field(frame, "run", Id),
        prompt=_text(frame, "prompt"),
        settings=_settings(frame, schema),
        timeout=_field(frame, "timeout", int | float),
        attachments=tuple(
            _attachment(attachment, (*IMAGE_TYPES, PDF_TYPE))
            for attachment in _optional(frame, "attachments", list, [])
        ),
        session=_optional(frame, "session", str, None) or None,
        history=_optional_text(frame, "history"),
        finish=_optional_text(frame, "finish"),
        urgent=_optional(frame, "urgent", bool, False),
        resume=_optional(frame, "resume", bool, False),
    )
    if not start.prompt.strip() and start.settings.conversation is None:
        raise ValueError("`prompt` is empty")
    if not 0 < start.timeout <= MAX_TIMEOUT_SECONDS:
        raise ValueError(f"`timeout` must be above 0 and at most {MAX_TIMEOUT_SECONDS}")
    return start


def _session_end(frame: JsonObject) -> SessionEnd:
    return SessionEnd(_field(frame, "prefix", str))


def _spare_set(frame: JsonObject) -> SpareSet:
    drop = all(frame.get(name) is None for name in ("system", "model", "tools", "max_turns"))
    return SpareSet(_field(frame, "name", str), None if drop else _settings(frame, None))


def _key_set(frame: JsonObject) -> KeySet:
    # Only an explicit null forgets the key.
    forget = "key" in frame and frame["key"] is None
    return KeySet(_field(frame, "id", Id), None if forget else _word(frame, "key"))


def _tool_result(frame: JsonObject) -> ToolResult:
    text, is_error, image = _text(frame, "text"), _field(frame, "is_error", bool), None
    if frame.get("image") is not None:
        try:
            image = _attachment(frame["image"], IMAGE_TYPES)
        except ValueError as error:
            # Dropping the frame would leave the run waiting until its timeout.
            text = f"{text}\n\nThe image cannot be shown: {error}."
    return ToolResult(
        run=_field(frame, "run", Id),
        call=_field(frame, "call", Id),
        text=text,
        is_error=is_error,
        image=image,
    )


def _run_cancel(frame: JsonObject) -> RunCancel:
    return RunCancel(_field(frame, "run", Id))


def _answer(frame: JsonObject) -> Answer:
    run = _optional(frame, "run", Id, None)
    return Answer(run, _field(frame, "call", Id), _field(frame, "body", dict))


def _request(frame: JsonObject) -> Request:
    return Request(_field(frame, "id", Id), _text(frame, "name"), _field(frame, "body", dict))


_PARSERS: dict[str, Callable[[JsonObject], Incoming]] = {
    "key.set": _key_set,
    "credential.check": lambda _: CredentialCheck(),
    "run.start": _run_start,
    "tool.result": _tool_result,
    "run.cancel": _run_cancel,
    "run.interrupt": lambda frame: RunInterrupt(_field(frame, "run", Id)),
    "answer": _answer,
    "request": _request,
    "session.end": _session_end,
    "spare.set": _spare_set,
}
