"""`brain memory`: the document, and the passes that file into it."""

from collections.abc import Sequence
from dataclasses import asdict

from homeassistant.util import dt as dt_util

from ...base.errors import InvalidRequestError
from ...base.texts import Message
from ...memory.document import Document
from ...memory.layout import layout_for, section_for
from ...memory.model import Pass
from ...memory.reader import Line, read
from .asking import async_agreed
from .call import Call, Reply
from .memory import pick, short, unmasked
from .registry import argument, command, count

LARGEST_IMPORT = 64 * 1024


@command("brain memory log", count(5, 100))
async def log(call: Call) -> Reply:
    """List the last passes."""
    passes = call.runtime.memory.passes[: call.args.count]
    for one in passes:
        _show(call, one)
    call.page.say(None if passes else Message("cmd_no_passes"))
    return Reply({"passes": list(map(asdict, passes))})


@command("brain memory consolidate")
async def consolidate(call: Call) -> Reply:
    """File the inbox now."""
    await async_agreed(call, "consolidate_memory", {})
    return _reply(call, await call.runtime.learning.async_consolidate())


@command("brain memory undo", argument("id", nargs="?"))
async def undo(call: Call) -> Reply:
    """Take a pass back."""
    memory = call.runtime.memory
    standing = [one for one in memory.passes if not one.undone]
    if not standing:
        raise InvalidRequestError("cmd_no_pass_to_undo")
    chosen = pick(call.args.id, standing, lambda one: one.id) if call.args.id else standing[0]
    await async_agreed(call, "undo_memory", {"added": chosen.added, "removed": chosen.removed})
    return _reply(call, await memory.async_undo(chosen.id))


@command("brain memory clear")
async def clear(call: Call) -> Reply:
    """Forget everything."""
    memory = call.runtime.memory
    await async_agreed(call, "clear_memory", {"facts": len(await memory.async_facts())})
    return _reply(call, await memory.async_clear())


@command("brain memory export")
async def export(call: Call) -> Reply:
    """Print the document."""
    text = (await call.runtime.memory.async_document()).text
    call.page.verbatim(text)
    return Reply({"text": text})


@command("brain memory import", argument("file"))
async def import_file(call: Call) -> Reply:
    """Add a file's lines to the document. The client reads it, as the shell's own user."""
    memory, path = call.runtime.memory, call.absolute(call.args.file)
    hass = call.context.hass
    if (ran := call.ran) is None:
        return Reply(None, run=("head", "-c", str(LARGEST_IMPORT + 1), "--", path))
    if ran.code:
        raise InvalidRequestError("cmd_import_unreadable", reason=ran.err.strip() or ran.code)
    if len(ran.out.encode(errors="replace")) > LARGEST_IMPORT or {"\0", "\ufffd"} & set(ran.out):
        raise InvalidRequestError("cmd_import_unfit", size=LARGEST_IMPORT // 1024)
    text = unmasked(ran.out).removeprefix("\ufeff")
    lines = [one for one in await hass.async_add_executor_job(read, text) if one.key]
    await async_agreed(call, "import_memory", {"facts": [one.text for one in lines]})
    before, document = {one.id for one in await memory.async_facts()}, await memory.async_document()
    merged = await hass.async_add_executor_job(_with, document.text, lines, hass.config.language)
    await memory.async_edit(merged, document.version)
    added = [one.text for one in await memory.async_facts() if one.id not in before]
    call.page.say(Message("cmd_imported", {"count": len(added)}))
    return Reply({"added": added})


def _with(text: str, lines: Sequence[Line], language: str) -> str:
    """Return the document with those of the lines that it lacks, each in its section. It blocks."""
    document = Document(read(text), layout_for(language))
    had = {one.key for one in document.facts}
    for line in {one.key: one for one in lines if one.key not in had}.values():
        raw = document.layout.line(line.text, confirmed=not line.marked)
        document.add(raw, line.section or section_for(line.text, of_entity=False))
    return document.text


def _reply(call: Call, done: Pass | None) -> Reply:
    if done is None:
        call.page.say(Message("cmd_memory_unchanged"))
        return Reply({"pass": None})
    _show(call, done)
    return Reply({"pass": asdict(done)})


def _show(call: Call, one: Pass) -> None:
    mark = f"  {call.say(Message('cmd_mark_undone'))}" if one.undone else ""
    call.page.gap()
    call.page.say(f"{short(one.id)}  {dt_util.as_local(one.at):%Y-%m-%d %H:%M}{mark}")
    for sign, texts in (("-", one.removed), ("+", one.added)):
        for text in texts:
            call.page.say(f"{sign} {text}", 2)
