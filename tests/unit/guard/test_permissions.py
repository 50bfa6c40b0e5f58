"""Whether the CLI may use one of its own tools."""

from dataclasses import replace

import pytest

from custom_components.brain.api.commands.registry import COMMANDS
from custom_components.brain.base.approval import Reply, was_not_permitted
from custom_components.brain.base.caller import Asks, Face, Reach
from custom_components.brain.base.errors import InvalidRequestError
from custom_components.brain.base.shell import Permit, ToolUse
from custom_components.brain.features.shell.plain import GATED, is_gated, plain_command

from .asking import CHAT, DISCUSS, TASK, UNASKED, reach_card, without_card

ALLOWED = Permit(allow=True)
QUESTIONS = ToolUse(
    tool="AskUserQuestion",
    input={
        "questions": [
            {"question": "Which?", "options": [{"label": "Hall"}, {"label": "Porch"}]},
            {"question": "When?", "options": [{"label": "Dusk"}], "multiSelect": True},
        ]
    },
)


def bash(command, *rules):
    return ToolUse(tool="Bash", input={"command": command, "description": "Why"}, rules=rules)


def write(path):
    return ToolUse(tool="Write", input={"file_path": path, "content": "new: {}\n"})


class Cli:
    def __init__(self, runtime):
        self.permissions, self.approvals = runtime.shell.permissions, runtime.guard.approvals

    async def asked(self, use, caller=CHAT):
        return await reach_card(self.approvals, self.permissions.async_decide(caller, use))

    async def unasked(self, use, caller=CHAT):
        return await without_card(self.approvals, self.permissions.async_decide(caller, use))


@pytest.fixture
async def cli(home):
    await home.start()
    return Cli(home.runtime)


def test_only_one_simple_command_is_plain():
    assert plain_command("""ha notify 'a; $b' --title="Die Küche" """) == (
        ("ha", "notify", "a; $b", "--title=Die Küche")
    )
    for rest in (
        *("; ls", "&& ls", "| sh", "& ls", "> a", "< a", "$(ls)", "`ls`", "$HOME", "*", "~"),
        *("\nls", "a\n", '"$(ls)"', '"`ls`"', "\\'; ls '", "'open", "<(ls)", "{a,b}", "#"),
    ):
        assert plain_command(f"brain own {rest}") is None, rest
    for line in ("A=1 ha log", "./ha log", "hash x", "ha=1 ls", None):
        assert plain_command(line) is None, line


def test_every_command_goes_unasked_but_those_that_would_get_no_card_of_their_own():
    assert {" ".join(words) for words in COMMANDS} > GATED
    assert {" ".join(words) for words in COMMANDS if not is_gated(words)} == {
        *("brain ask", "brain login", "brain memory import", "brain own", "brain report"),
        *("ha share ls", "ha share pull", "ha share push"),
    }


async def test_a_command_waits_for_its_card(cli):
    asking = await cli.asked(bash("touch a"))
    assert (asking.card.subject.text, asking.card.subject.purpose) == ("touch a", "Why")
    assert asking.card.offer is None
    refused = await asking.press("decline")
    assert not refused.allow
    assert was_not_permitted(refused.reason)

    use = bash("touch a", "Bash(touch *)")
    assert await (await cli.asked(use)).press("once") == ALLOWED
    asking = await cli.asked(use)
    assert asking.card.offer.line.placeholders == {"rules": "Bash(touch *)"}
    assert await asking.press("always") == Permit(allow=True, always=True)

    asking = await cli.asked(ToolUse(tool="Skill", input={"skill": "tidy"}))
    assert '"skill": "tidy"' in asking.card.subject.text
    await asking.press("once")


async def test_our_commands_are_not_asked_about_twice(cli):
    for line in ("brain own /media/a", "ha entity list", "ha service call light.turn_on"):
        assert await cli.unasked(bash(line)) == ALLOWED
    assert await cli.unasked(bash("brain own /media/a"), DISCUSS) == ALLOWED
    for line, caller in (
        ("brain own a; ls", CHAT),
        ("ha share push a", CHAT),
        ("ha entity list", DISCUSS),
    ):
        await (await cli.asked(bash(line), caller)).press("decline")


async def test_always_allow_for_edits_covers_only_the_houses_files(cli):
    asking = await cli.asked(write("/config/scripts.yaml"))
    assert "+new: {}" in asking.card.subject.diff
    assert await asking.press("always") == ALLOWED
    assert await cli.unasked(write("/config/packages/a.yaml")) == ALLOWED

    for use, caller in (
        (write("/config/.claude/settings.json"), CHAT),
        (write("/config/../share/a"), CHAT),
        (write("/share/a"), CHAT),
        (bash("touch a"), CHAT),
        (write("/config/scripts.yaml"), DISCUSS),
        (bash("touch a", "Bash(touch *)"), DISCUSS),
    ):
        asking = await cli.asked(use, caller)
        assert asking.card.offer is None
        await asking.press("decline")


async def test_who_goes_unasked_is_granted_nothing_that_lasts(cli):
    use, read = bash("touch a", "Bash(touch *)"), ToolUse(tool="Read", input={})
    for caller in (TASK, replace(TASK, face=Face.VOICE), UNASKED):
        assert await cli.unasked(use, caller) == ALLOWED
        assert await cli.unasked(write("/config/scripts.yaml"), caller) == ALLOWED
        assert not cli.permissions.must_confirm(caller, use)
    await (await cli.asked(write("/config/scripts.yaml"))).press("once")

    for narrower in ({"reach": Reach.HOUSE}, {"read_only": True}, {"asks": Asks.FIRST}):
        assert not (await cli.unasked(use, replace(TASK, **narrower))).allow
    assert [cli.permissions.must_confirm(DISCUSS, one) for one in (use, write("a"), read)] == (
        [True, True, False]
    )


async def test_questions_are_put_even_without_asking(cli):
    asking = await cli.asked(QUESTIONS, UNASKED)
    when = Reply(("Dusk",), "and at six")
    for wrong in ((), (Reply(), when), (Reply(("Hall", "Porch")), when), (Reply(("Loft",)), when)):
        with pytest.raises(InvalidRequestError, match="Answer each"):
            await asking.press("once", *wrong)

    permit = await asking.press("once", Reply(("Hall",)), when)
    assert permit.answers == {"Which?": "Hall", "When?": "Dusk, and at six"}
    assert cli.approvals.words_of(UNASKED) == "Do it\nand at six"
    assert cli.approvals.words_of(replace(UNASKED, run_id="next")) == "Do it"

    skipped = await (await cli.asked(QUESTIONS)).press("decline")
    assert (skipped.allow, "best judgement" in skipped.reason) == (False, True)
    assert not (await cli.unasked(QUESTIONS, TASK)).allow
