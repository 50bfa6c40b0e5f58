"""What hassfest would check, and that the texts keep up with the code."""

import ast
import json
from pathlib import Path
import re
import tomllib

from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er, selector
from homeassistant.helpers.translation import recursive_flatten
import pytest
import yaml

from custom_components.brain.base.run import Failure
from custom_components.brain.base.settings import SETTINGS
from custom_components.brain.features.fixes.outcomes import Outcome
from custom_components.brain.findings.corrections import Scope
from custom_components.brain.findings.fix import Remedy
from custom_components.brain.findings.model import Answer, Ending
from custom_components.brain.house.references.model import Kind

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "custom_components/brain"
SOURCE = [ast.parse(path.read_text()) for path in PACKAGE.rglob("*.py")]
NODES = [node for tree in SOURCE for node in ast.walk(tree)]
MANIFEST = json.loads((PACKAGE / "manifest.json").read_text())
ICONS = json.loads((PACKAGE / "icons.json").read_text())
SERVICES = yaml.safe_load((PACKAGE / "services.yaml").read_text())
EN, DE = (json.loads((PACKAGE / f"translations/{code}.json").read_text()) for code in ("en", "de"))


def first_arguments(*names):
    return {
        node.args[0].value
        for node in NODES
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in names
        and node.args
        and isinstance(node.args[0], ast.Constant)
    }


def test_the_manifest():
    keys = list(MANIFEST)
    assert keys == ["domain", "name", *sorted(keys[2:])]
    assert {"codeowners", "documentation", "iot_class", "issue_tracker", "version"} <= set(keys)
    shim = tomllib.loads((ROOT / "addon_shim/pyproject.toml").read_text())
    assert MANIFEST["version"] == shim["project"]["version"]


def test_every_integration_that_is_imported_is_declared():
    imported = {
        node.module.split(".")[2]
        for node in NODES
        if isinstance(node, ast.ImportFrom)
        and (node.module or "").startswith("homeassistant.components.")
    }
    platforms = {path.stem for path in PACKAGE.glob("*.py")}

    # hassfest lets any integration use these.
    platforms |= {platform.value for platform in Platform} | {
        "homeassistant",
        "automation",
        "script",
    }
    platforms |= {"person", "zone", "websocket_api", "http", "persistent_notification"}

    assert "lovelace" in imported
    assert imported - platforms <= {
        *MANIFEST.get("dependencies", []),
        *MANIFEST["after_dependencies"],
    }


def test_no_other_file_has_a_name_that_tooling_looks_for():
    names = ("manifest.json", "config.yaml", "config.yml", "config.json")
    folders = [path for path in ROOT.iterdir() if path.is_dir() and path.name[0] != "."]

    found = [path for name in names for path in ROOT.glob(name)]
    found += [path for folder in folders for name in names for path in folder.rglob(name)]

    assert [path for path in found if "node_modules" not in path.parts] == [
        ROOT / "config.yaml",
        PACKAGE / "manifest.json",
    ]


async def test_actions_agree_with_their_descriptions_and_icons(home):
    await home.start()
    registered = home.hass.services.async_services_for_domain("brain")

    assert set(registered) == set(SERVICES) == set(ICONS["services"]) == set(EN["services"])
    for name, action in registered.items():
        fields = (SERVICES[name] or {}).get("fields", {})
        accepted = {str(key): type(key).__name__ == "Required" for key in action.schema.schema}
        assert {key: field.get("required", False) for key, field in fields.items()} == accepted, (
            name
        )
        assert set(EN["services"][name].get("fields", {})) == set(fields), name
        for field in fields.values():
            selector.validate_selector(field["selector"])
            choice = field["selector"].get("select", {})
            if key := choice.get("translation_key"):
                assert set(EN["selector"][key]["options"]) == set(choice["options"])


def test_each_icon_belongs_to_an_entity():
    assert all(set(keys) <= set(EN["entity"][domain]) for domain, keys in ICONS["entity"].items())
    assert all(re.fullmatch(r"mdi:[a-z-]+", icon) for icon in recursive_flatten("", ICONS).values())


async def test_every_entity_has_a_name_and_an_icon(home):
    await home.start()
    entries = er.async_entries_for_config_entry(er.async_get(home.hass), home.entry.entry_id)

    assert len(entries) >= 4
    for entry in entries:
        key = entry.translation_key
        assert EN["entity"][entry.domain][key]["name"]
        own_icon = key in ICONS["entity"].get(entry.domain, {}) or entry.original_icon
        assert own_icon or entry.original_device_class or entry.domain == "ai_task", key


def test_german_has_every_sentence_with_the_same_placeholders():
    def placeholders(tree):
        return {
            k: set(re.findall(r"\{\w+\}", text)) for k, text in recursive_flatten("", tree).items()
        }

    assert placeholders(DE) == placeholders(EN)


@pytest.mark.parametrize("tree", [EN, DE], ids=["en", "de"])
def test_no_sentence_holds_what_hassfest_forbids(tree):
    forbidden = re.compile(r"^\s|\s$|<\w|https?://|'\{\w+\}'")

    assert [text for text in recursive_flatten("", tree).values() if forbidden.search(text)] == []


def test_every_key_in_the_code_has_a_sentence():
    built = {f"kind_{kind}" for kind in Kind} | {f"logbook_{ending}" for ending in Ending}
    built |= {f"fix_{remedy}" for remedy in Remedy} | {f"scope_{scope}" for scope in Scope}
    built |= {f"fix_outcome_{outcome}" for outcome in Outcome}

    assert first_arguments("Message") | built <= set(EN["common"])
    assert first_arguments("BrainError", "InvalidRequestError") <= set(EN["exceptions"])
    assert set(Answer) <= set(EN["issues"]["finding"]["fix_flow"]["step"]["init"]["menu_options"])


@pytest.mark.parametrize("code", Failure)
def test_each_failure_has_a_sentence_with_its_code_and_a_row_in_the_manual(code):
    assert all(tree["exceptions"][code]["message"].endswith(f"[{code}]") for tree in (EN, DE))
    assert f"| `{code}` |" in (ROOT / "docs/ask.md").read_text()


def test_each_setting_takes_its_default_and_has_its_texts():
    form = EN["options"]["step"]["init"]

    for key, setting in SETTINGS.items():
        assert setting.validate(setting.default) == setting.default, key
        assert form["data"][key]
        assert form["data_description"][key]
