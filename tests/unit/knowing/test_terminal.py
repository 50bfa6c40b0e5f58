"""The real, interactive CLI."""

from tests.support.scripted_api import call_tool, say

from ..terminal.conftest import attach, flags, shim, shim_env, start  # noqa: F401
from ..terminal.test_claude import play
from ..terminal.view import AT_CLAUDES_PROMPT, until
from .conftest import LAMP, known, teach

SAID = "The reading lamp was a gift"


async def test_it_is_told_facts_and_remembers_with_no_question(home, start, attach, api):  # noqa: F811
    home.hass.states.async_set("light.reading", "on", {"friendly_name": "Reading lamp"})
    await start(context_memory_kb=0)
    await teach(home, LAMP)
    play(api, call_tool("remember_fact", {"fact": SAID}), say("All noted."))
    view = await attach()
    await view.shows(AT_CLAUDES_PROMPT)

    await view.tell_claude(f"Remember: {SAID}")
    await view.shows("All noted.")

    assert any(LAMP in one.text for one in api.requests)
    assert (await known(home))[SAID] == ("terminal", True)
    api.script = lambda _: say("Nothing.")
    await home.wait(hours=1)
    await until(lambda: any("worth remembering" in one.text for one in api.requests))
