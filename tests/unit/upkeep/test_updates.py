"""Should I update tonight, through the real shim and CLI."""

from homeassistant.components.update import UpdateEntity, UpdateEntityFeature
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    setup_test_component_platform,
)

from custom_components.brain.base.redaction import Redactor
from custom_components.brain.features.upkeep.updates import excerpt
from tests.unit.home import Refused, automation
from tests.unit.learning.conftest import given

NOTE = "- The action `hub.blink` has been removed."
WAIT = {
    "verdict": "wait",
    "reason": "An automation still blinks.",
    "note": "`hub.blink` has been removed",
    "config": {"file": "automations.yaml", "line": "action: hub.blink"},
}
BLINKS = automation("dusk", "light.hall", "hub.blink")


class Hub(UpdateEntity):
    _attr_name = "Hub"
    _attr_installed_version = "1.0"
    _attr_latest_version = "2.0"
    _attr_supported_features = UpdateEntityFeature.RELEASE_NOTES | UpdateEntityFeature.INSTALL
    notes = f"# 2.0\n\n{NOTE}\n- Starts faster."

    async def async_release_notes(self):
        if isinstance(self.notes, Exception):
            raise self.notes
        return self.notes

    async def async_install(self, version, backup, **_):
        pytest.fail("An update was installed")


@pytest.fixture
async def hub(home):
    setup_test_component_platform(home.hass, "update", [hub := Hub()])
    assert await async_setup_component(home.hass, "update", {"update": {"platform": "test"}})
    await home.hass.async_block_till_done()
    return hub


async def ask(desk, answer=None):
    (update,) = (await desk.press("updates", answer, entity_id="update.hub"))["updates"]
    return update


async def test_a_verdict_quotes_whole_lines_and_lapses_with_the_version(desk, hub):
    await desk.start(BLINKS)

    update = await ask(desk, WAIT)

    assert update["verdict"] | {"at": None} == {
        "advice": "wait",
        "at": None,
        "reason": "An automation still blinks.",
        "note": NOTE,
        "config": {"file": "automations.yaml", "line": 5, "text": "- action: hub.blink"},
    }
    await desk.restart()
    assert (await desk.read("updates"))["updates"] == [update]
    hub.latest_version = "2.1"
    hub.async_write_ha_state()
    assert (await desk.read("updates"))["updates"][0]["verdict"] is None
    hub.installed_version = "2.1"
    hub.async_write_ha_state()
    assert (await desk.read("updates"))["updates"] == []
    with pytest.raises(Refused, match="upkeep_not_pending"):
        await ask(desk)


async def test_a_line_that_is_there_twice_gets_no_number(desk, hub):
    await desk.start(automation("dawn", "light.porch", "hub.blink") + BLINKS)

    config = (await ask(desk, WAIT))["verdict"]["config"]

    assert config == {"file": "automations.yaml", "line": None, "text": "- action: hub.blink"}


async def test_a_reply_that_quotes_what_is_not_there_leaves_the_last_verdict(desk, hub):
    await desk.start(BLINKS)
    good = await ask(desk, WAIT)
    assert good["error"] is None

    for change, said in (
        ({"note": "Nothing has been removed."}, "not in the release notes"),
        ({"note": "has"}, "not in the release notes"),
        ({"config": WAIT["config"] | {"line": "action: hub.flash"}}, "not in that file"),
        ({"config": WAIT["config"] | {"file": "scripts.yaml"}}, "not in that file"),
        ({"note": ""}, "does not quote both"),
        ({"verdict": "maybe"}, "was not in the form"),
    ):
        after = await ask(desk, WAIT | {"verdict": "safe"} | change)
        assert said in after["error"]
        assert after["verdict"] == good["verdict"]

    unsure = await ask(desk, {"verdict": "cannot_tell", "reason": "Too vague."})
    assert (unsure["error"], unsure["verdict"]["advice"]) == (None, "cannot_tell")


async def test_without_notes_it_cannot_tell_and_needs_no_claude(desk, hass):
    hass.states.async_set("update.hub", "on", {"release_url": "https://example.com/notes"})
    await desk.start(claude=False)

    verdict = (await ask(desk))["verdict"]

    assert (verdict["advice"], desk.specs) == ("cannot_tell", [])
    hass.states.async_set("update.hub", "on", {"release_summary": "Faster."})
    with pytest.raises(Refused, match="no_shim"):
        await ask(desk)


async def test_notes_that_fail_are_missing_or_are_too_long(desk, hub):
    await desk.start(BLINKS)
    safe = WAIT | {"verdict": "safe"}

    hub.notes = HomeAssistantError("down")
    assert "could not give its release notes" in (await ask(desk))["error"]
    hub.notes = None
    assert (await ask(desk))["verdict"]["advice"] == "cannot_tell"
    assert desk.specs == []
    hub.release_summary = NOTE
    hub.async_write_ha_state()
    assert (await ask(desk, safe))["verdict"]["advice"] == "safe"
    hub.release_summary = f"{NOTE}\n" + "A long story.\n" * 30
    hub.async_write_ha_state()
    assert (await ask(desk, safe))["verdict"]["advice"] == "cannot_tell"
    hub.notes = f"{NOTE}\n" + "A long story.\n" * 10_000
    assert (await ask(desk, safe))["verdict"]["advice"] == "cannot_tell"
    assert len(desk.specs[-1].prompt) < 45_000


async def test_no_secret_reaches_the_model(desk, hub, hass):
    MockConfigEntry(domain="cloudy", data={"api_key": "entrycredential"}).add_to_hass(hass)
    desk.home.write("secrets.yaml", "wifi: correcthorse")
    hub.notes = f"{NOTE}\nBuilt for correcthorse and entrycredential."
    extra = """
        hub:
          host: hub.local  # the login is swordfish
          ssid: correcthorse
          password: sesame
          code: 4711
        """
    await desk.start(BLINKS, extra=extra)

    assert (await ask(desk, WAIT))["verdict"]["advice"] == "wait"

    assert "host: hub.local" in desk.sent
    assert "domain: cloudy" in given(desk.specs[0])["config"][excerpt.INTEGRATIONS]
    for secret in ("correcthorse", "entrycredential", "swordfish", "sesame", "code: 4711"):
        assert secret not in desk.sent


def test_a_large_configuration_gives_the_lines_that_the_notes_speak_of():
    filler = "".join(automation(f"a{number}", f"light.x{number}") for number in range(2000))
    files = {"a.yaml": filler, "z.yaml": "sensor:\n  - platform: moonphase\n"}

    chosen = excerpt.excerpt_of(files, ["zha"], ["The moonphase action is gone"], Redactor(()))

    texts = [line.text for line in chosen.lines]
    assert chosen.is_cut
    assert sum(map(len, texts)) < excerpt.CONFIG_CHARACTERS
    assert {"domain: zha", "  - platform: moonphase"} <= set(texts)
