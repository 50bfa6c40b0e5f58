"""`brain doctor`."""

import json
import subprocess

import pytest

from custom_components.brain.base.caller import Face
from tests.support.doctor import READING, STAGES, states

from ..commands.conftest import UNATTENDED


async def to_the_end(surgery, sh, text, again=None):
    """Return each answer, coming back as the client does."""
    outputs = [await sh(text, again=again)]
    while outputs[-1].again:
        await surgery.home.settle()
        outputs.append(await sh(text, again=outputs[-1].again))
    return outputs


def typed(output, words):
    ran = subprocess.run(output.run, input=words, capture_output=True, text=True, check=False)
    return json.dumps([ran.returncode, ran.stdout, ran.stderr])


async def test_only_a_failure_gives_an_exit_code(surgery, sh):
    await surgery.start()
    assert "[warning] History" in await sh.text("brain doctor")

    surgery.home.hass.services.async_remove("notify", "phone")
    output = await sh("brain doctor")

    assert output.code == 1
    assert "[FAILED] Notifier" in output.out
    assert "What to do: Choose another" in output.out
    assert output.out.endswith("The first failure: Notifier.\n")


async def test_the_deep_check_prints_each_line_once_or_one_object(surgery, sh):
    await surgery.start()

    outputs = await to_the_end(surgery, sh, "brain doctor --deep")
    whole = await to_the_end(surgery, sh, "brain doctor --deep --json")

    assert len(outputs) > 1
    assert outputs[0].out.startswith("[skipped] Claude, no tools")
    assert "".join(one.out for one in outputs).count("\n[") == len(STAGES) - 1
    assert [*states(json.loads("".join(one.out for one in whole)))] == STAGES
    assert outputs[-1].code == whole[-1].code == 0


async def test_the_rehearsal_names_what_it_would_create_and_waits_for_a_yes(surgery, sh):
    await surgery.start()

    asked = await sh("brain doctor --rehearse")

    assert READING in asked.err
    for words in ("n\n", "\n", "", "yes please\n"):
        refused = await sh.error("brain doctor --rehearse", again=typed(asked, words))
        assert refused == "doctor_not_agreed"
    assert surgery.doctor.last == {}
    for text, again in (("", typed(asked, "Y\n")), (" --yes", None)):
        outputs = await to_the_end(surgery, sh, f"brain doctor --rehearse{text}", again)
        assert "found: 2 of 2. False reports: 0" in "".join(one.out for one in outputs)
    # What the guard was given is what a card shows.
    assert READING in surgery.home.runtime.guard.ledger.of_run("terminal")[0].data["creates"]


async def test_a_chat_has_no_keyboard_so_it_is_told_how_to_agree(surgery, sh):
    await surgery.start()

    asked = await sh("brain doctor --rehearse", face=Face.CHAT, columns=200)

    assert (asked.run, asked.code, surgery.doctor.last) == ((), 1, {})
    assert READING in asked.err
    assert asked.err.endswith("send brain doctor --rehearse --yes.\n")
    assert "y or n" not in asked.err


@pytest.mark.parametrize("flags", ["--deep", "--rehearse --yes"])
async def test_what_spends_or_writes_passes_the_guard(surgery, sh, flags):
    await surgery.start()

    for caller in ({"read_only": True}, {"blocked": ("brain.*",)}, UNATTENDED):
        assert await sh.error(f"brain doctor {flags}", **caller)
        assert await sh.json("brain doctor", **caller)
    assert surgery.doctor.last == {}


@pytest.mark.parametrize("flags", ["--yes", "--deep --rehearse", "--deep --yes"])
async def test_flags_that_do_not_go_together(surgery, sh, flags):
    await surgery.start()

    assert await sh.error(f"brain doctor {flags}") == "cmd_unexpected"
