"""Puts a use of one of the CLI's own tools into what a card shows."""

from collections.abc import Mapping
import difflib
import json
from typing import Any

import voluptuous as vol

from ...base.approval import Option, Question, QuestionsAsked, ToolAsked
from ...base.shell import ToolUse

EDITS = frozenset({"Edit", "Write"})

_SHOWN = {
    "Bash": ("command", "description"),
    "WebFetch": ("url", "prompt"),
    "WebSearch": ("query", ""),
    **dict.fromkeys(("Read", *EDITS), ("file_path", "")),
}
"""For each tool, the argument that says what it does, and the one that says what for."""
_OPTION = {vol.Required("label"): str, vol.Optional("description", default=""): str}
_QUESTION = {
    vol.Required("question"): str,
    vol.Optional("header", default=""): str,
    vol.Optional("options", default=list): [_OPTION],
    vol.Optional("multiSelect", default=False): bool,
}
_QUESTIONS = vol.Schema(
    {vol.Required("questions"): vol.All([_QUESTION], vol.Length(min=1))}, extra=vol.REMOVE_EXTRA
)


def tool_asked(use: ToolUse, diff: str | None) -> ToolAsked:
    """Return what the tool would do. An edit with no diff is shown by its arguments. It blocks."""
    main, purpose = _SHOWN.get(use.tool, ("", ""))
    if not isinstance(text := use.input.get(main), str):
        return ToolAsked(tool=use.tool, text=json.dumps(use.input, indent=2, ensure_ascii=False))
    if use.tool in EDITS and not diff:
        diff = _rough_diff(text, use.input)
    return ToolAsked(tool=use.tool, text=text, purpose=str(use.input.get(purpose, "")), diff=diff)


def questions_asked(use: ToolUse) -> QuestionsAsked:
    """Return the questions of an `AskUserQuestion`, or raise `vol.Invalid`."""
    return QuestionsAsked(
        tuple(
            Question(
                text=row["question"],
                header=row["header"],
                options=tuple(Option(one["label"], one["description"]) for one in row["options"]),
                several=row["multiSelect"],
            )
            for row in _QUESTIONS(dict(use.input))["questions"]
        )
    )


def _rough_diff(path: str, given: Mapping[str, Any]) -> str:
    old, new = given.get("old_string", ""), given.get("new_string", given.get("content", ""))
    name = " ".join(path.splitlines())
    lines = difflib.unified_diff(
        str(old).splitlines(), str(new).splitlines(), name, name, lineterm=""
    )
    return "".join(f"{line}\n" for line in lines)
