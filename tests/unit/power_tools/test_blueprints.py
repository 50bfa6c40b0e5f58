from aiohttp import ClientResponseError
from homeassistant.components.blueprint.errors import FailedToLoad
import pytest

from .storage import start_storage

URL = "https://example.com/blueprints/ping.yaml"
PATH = "example.com/ping.yaml"
BLUEPRINT = """\
blueprint:
  name: Ping
  domain: automation
  input: {event: }
triggers: {trigger: event, event_type: !input event}
actions: []
"""
USER = f"- {{id: a, alias: A, use_blueprint: {{path: {PATH}, input: {{event: ping}}}}}}"


@pytest.fixture
async def house(home, aioclient_mock):
    aioclient_mock.get(URL, text=BLUEPRINT)
    return await start_storage(home)


async def test_import_blueprint(house):
    dry, done = await house.prove("import_blueprint", url=URL)

    assert dry == done == {"domain": "automation", "path": PATH, "name": "Ping"}
    assert f"source_url: {URL}" in (house.home.root / "blueprints/automation" / PATH).read_text()
    await house.refused("blueprint_exists", "import_blueprint", url=URL)


async def test_one_that_is_in_use_is_not_undone(house):
    done = await house.use("import_blueprint", url=URL)
    await house.home.set_automations(USER)
    assert house.hass.states.get("automation.a").state == "on"

    await house.refused("blueprint_in_use", "undo", change_id=done["change_id"])


async def test_home_assistant_forgets_one_that_is_undone(house):
    blueprints = house.hass.data["blueprint"]["automation"]
    done = await house.use("import_blueprint", url=URL)
    assert (await blueprints.async_get_blueprint(PATH)).name == "Ping"

    await house.undo(done)

    with pytest.raises(FailedToLoad, match="Unable to find"):
        await blueprints.async_get_blueprint(PATH)


async def test_one_that_was_edited_since_is_not_undone(house):
    done = await house.use("import_blueprint", url=URL)
    house.home.write(f"blueprints/automation/{PATH}", BLUEPRINT)

    await house.refused("conflict", "undo", change_id=done["change_id"])


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("blueprint_unreachable", {"exc": ClientResponseError(None, (), status=404)}),
        ("blueprint_unreachable", {"exc": TimeoutError}),
        ("not_a_blueprint", {"text": "just words"}),
        ("not_a_blueprint", {"text": "a: ["}),
        ("not_a_blueprint", {"text": "a: b"}),
        ("not_a_blueprint", {"text": BLUEPRINT.replace("automation", "light")}),
        (
            "blueprint_too_new",
            {"text": BLUEPRINT.replace("Ping", "P\n  homeassistant: {min_version: 2999.1.0}")},
        ),
    ],
)
async def test_bad_answers_are_refused(house, aioclient_mock, key, answer):
    aioclient_mock.get(url := "https://example.com/bad.yaml", **answer)

    await house.refused(key, "import_blueprint", url=url)


@pytest.mark.parametrize("name", ["", "a", ".hidden.yaml", "..%2F..%2Fescape.yaml"])
async def test_an_address_cannot_choose_another_folder(house, aioclient_mock, name):
    aioclient_mock.get(url := f"https://example.org/{name}", text=BLUEPRINT)

    await house.refused("blueprint_unnamed", "import_blueprint", url=url)


@pytest.mark.parametrize("line", ["variables: {tag}", "blueprint: {tag}"])
async def test_a_blueprint_cannot_show_a_local_file(house, aioclient_mock, line):
    house.home.write("private.yaml", "word: hush")
    text = BLUEPRINT + line.format(tag=f"!include {house.home.root}/private.yaml")
    aioclient_mock.get(url := "https://example.com/nosy.yaml", text=text)

    error = await house.refused("not_a_blueprint", "import_blueprint", url=url, dry_run=True)

    assert "hush" not in str(error)


async def test_a_model_would_have_to_wait(house):
    [footprint] = await house.footprints("import_blueprint", url=URL)

    assert footprint.hold.key == "hold_blueprint"
    assert footprint.files == {f"blueprints/automation/{PATH}"}
