import pytest

from custom_components.brain.memory.model import Lesson

from ..chat.conftest import chat  # noqa: F401
from ..commands.conftest import sh  # noqa: F401
from ..tools.reader import expose

LAMP = "The reading lamp flickers when dimmed"
VAULT = "The vault door sticks in winter"
QUESTION = "Is the vault door meant to stay shut?"
FACTS_LEARNED = "sensor.brain_memory_facts_learned"
LAST_LEARNED = "sensor.brain_memory_last_learned"
WAITING = "binary_sensor.brain_memory_waiting_on_you"


async def furnish(home, **more):
    """Start a house with a lamp that is exposed to Assist, and a door that is not."""
    home.hass.states.async_set("light.reading", "on", {"friendly_name": "Reading lamp"})
    home.hass.states.async_set("lock.vault", "locked", {"friendly_name": "Vault door"})
    await home.start(**more)
    expose(home, "light.reading")
    expose(home, "lock.vault", to=False)
    return home


@pytest.fixture
async def house(home):
    return await furnish(home)


async def teach(home, *texts):
    for text in texts:
        await home.call("brain.add_memory", fact=text)


async def hint(home, text):
    await home.runtime.memory.async_teach(Lesson(text=text, source="voice", confirmed=False))


async def guess(home, question=QUESTION, fact="The vault door is meant to stay shut"):
    lesson = Lesson(text=fact, source="study", confirmed=False)
    return await home.runtime.guesses.async_ask(question, lesson)


async def known(home):
    """Return each fact's text, with its source and whether it is confirmed."""
    facts = await home.runtime.memory.async_facts()
    return {one.text: (one.source, one.confirmed) for one in facts}


async def set_options(home, **options):
    home.hass.config_entries.async_update_entry(home.entry, options=home.entry.options | options)
    await home.settle()
