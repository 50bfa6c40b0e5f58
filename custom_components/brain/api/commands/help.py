"""`help` and `--help`, from the registry."""

from collections.abc import Sequence
from dataclasses import asdict

from ...base.texts import Message, Texts
from ...features.shell.shell import Listed
from .call import Call, Reply
from .page import Page
from .registry import Command, below, command


def listed(one: Command, texts: Texts) -> Listed:
    """Return a command as a row of help."""
    return Listed(words=one.name, usage=one.usage, help=texts.say(one.help))


def overview(words: Sequence[str], page: Page, texts: Texts) -> Reply:
    """List the commands that begin with these words."""
    rows = [listed(one, texts) for one in below(words)]
    page.table((row.words, row.help) for row in rows)
    page.gap()
    page.say(Message("cmd_overview", {"other": "ha" if words[0] == "brain" else "brain"}))
    return Reply({"commands": [asdict(row) for row in rows]})


def explain(one: Command, page: Page, texts: Texts) -> Reply:
    """Say how one command goes."""
    page.say(" ".join(filter(None, (one.name, one.usage, "[--json]"))))
    page.gap()
    page.say(one.help, 2)
    page.gap()
    page.say(one.more, 2)
    return Reply(asdict(listed(one, texts)) | {"more": texts.say(one.more)})


@command("brain help")
@command("ha help")
async def show_help(call: Call) -> Reply:
    """List this program's commands."""
    return overview(call.line.argv[:1], call.page, call.context.texts)
