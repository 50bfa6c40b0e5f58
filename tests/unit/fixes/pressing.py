"""Presses a finding's fix as a person would, and holds it to its promises."""

from homeassistant.core import Context

from custom_components.brain.features.fixes.remedies.registry import PLANNERS
from custom_components.brain.power_tools.registry import Request


async def files(home):
    return {str(path): path.read_bytes() for path in sorted(home.root.rglob("[!.]*.yaml"))}


async def press(home, finding):
    """Preview and apply. Return the preview and the outcome."""
    preview = await home.runtime.fixer.async_preview(finding["id"])
    outcome = await home.runtime.fixer.async_apply(finding["id"], Context(), preview.digest)
    await home.settle()
    return preview, outcome


async def prove(home, check, look=files, *, returns=True):
    """Fix the check's one finding and undo it. Return the diff, and what `look` saw between."""
    (finding,) = await home.check(check)
    assert finding["fix"]
    before = await look(home)
    await home.runtime.fixer.async_preview(finding["id"])
    assert await look(home) == before

    preview, outcome = await press(home, finding)
    fixed = await look(home)
    assert (preview.undoable, outcome) == (True, "held")
    assert fixed != before

    await home.runtime.fixer.async_undo(finding["id"], Context())
    await home.settle()
    assert await look(home) == before
    assert [one["id"] for one in await home.check(check)] == [finding["id"]] * returns
    return preview.diff, fixed


async def planned(home, remedy, **arguments):
    """Return the steps for a fix that was offered some time ago."""
    runtime = home.runtime
    request = Request(home.hass, runtime.house, runtime.texts, arguments, None, by_model=False)
    return list((await PLANNERS[remedy](request)).steps)


def link(home, finding):
    return home.runtime.findings.get(finding["id"]).report.link


def touched(home, steps):
    return {entity for step in steps for entity in step.footprint(home.hass).entities}
