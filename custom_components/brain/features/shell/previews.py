"""What the CLI's Edit and Write tools would leave in a file."""

import posixpath

from ...base.shell import ToolUse
from ...changes.splice.document import BOM


def path_of(use: ToolUse, folder: str) -> str | None:
    """Return the file that an Edit or a Write is for, if that lies in the copy."""
    path = use.input.get("file_path")
    if use.tool not in ("Edit", "Write") or not isinstance(path, str):
        return None
    path, prefix = posixpath.normpath(posixpath.join(folder, path)), f"{folder.rstrip('/')}/"
    return path.removeprefix(prefix) if path.startswith(prefix) else None


def as_shown(text: str) -> str:
    """Return a text as the CLI shows it to Claude."""
    return text.removeprefix(BOM).replace("\r\n", "\n")


def result_of(use: ToolUse, text: str | None) -> str | None:
    """Return the new text, or None where only the tool itself can tell."""
    if use.tool == "Write":
        content = use.input.get("content")
        return content if isinstance(content, str) else None
    old, new = use.input.get("old_string"), use.input.get("new_string")
    if not isinstance(old, str) or not isinstance(new, str):
        return None
    if not old:
        return None if text else new
    shown, old = as_shown(text or ""), as_shown(old)
    if shown.count(old) != 1 and not (old in shown and use.input.get("replace_all")):
        return None
    # Deleting a line's text, the tool takes its line end too.
    if not new and not old.endswith("\n") and f"{old}\n" in shown:
        old += "\n"
    return shown.replace(old, new)
