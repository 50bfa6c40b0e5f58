"""The files from which the Supervisor and Docker make the container agree with the code."""

from dataclasses import asdict
import json
import os
from pathlib import Path
import re
import shutil
import subprocess
import tomllib

from PIL import Image
import pytest
import voluptuous as vol
import yaml

from brain_image import discovery, folders, start
from brain_image.options import LOG_LEVELS, PREFIX, Options, read_options
from devtools.environments import ROOT
from tests.support.image import CAPABILITIES, MOUNTS


def text(name):
    return (ROOT / name).read_text()


CONFIG = yaml.safe_load(text("config.yaml"))
SERVICE = yaml.safe_load(text("compose.yaml"))["services"]["brain"]
STEPS = [
    line.split(maxsplit=1)
    for line in text("Dockerfile").replace("\\\n", " ").splitlines()
    if line and not line.startswith("#")
]

VERSION = vol.Match(r"\d+\.\d+\.\d+$")
OPTION_TYPE = vol.Match(r"(bool|str|password|email|url|port|int|float|list\(.+\)|match\(.+\))\??$")
MAP_TYPES = (
    *("homeassistant_config", "app_config", "all_app_configs", "local_apps"),
    *("ssl", "backup", "share", "media", "data"),
)
# From the developer documentation's "App configuration". The Supervisor drops a key that it does
# not know; this refuses it, and with it every key that would grant more, such as `hassio_api`.
APP = vol.Schema(
    {
        vol.Required("name"): str,
        vol.Required("version"): VERSION,
        vol.Required("slug"): vol.Match(r"[-_.A-Za-z0-9]+$"),
        vol.Required("description"): str,
        vol.Required("arch"): [vol.In(("aarch64", "amd64"))],
        "url": vol.Url(),
        "homeassistant": VERSION,
        "init": bool,
        "timeout": vol.All(int, vol.Range(min=10, max=300)),
        "discovery": [str],
        "watchdog": vol.Match(r"(https?|tcp)://\[HOST\]:\[PORT:\d+\]"),
        "ports": {vol.Match(r"\d+/(tcp|udp)$"): vol.Any(None, int)},
        "map": [{vol.Required("type"): vol.In(MAP_TYPES), "read_only": bool, "path": str}],
        "backup_exclude": [str],
        "image": str,
        "options": dict,
        "schema": {str: vol.Any(OPTION_TYPE, [OPTION_TYPE])},
    }
)


def steps(kind):
    return [rest for word, rest in STEPS if word == kind]


def test_the_app_fits_the_supervisors_schema_and_asks_for_little():
    APP(CONFIG)
    with pytest.raises(vol.Invalid):
        APP(CONFIG | {"homeassistant_api": True})
    vol.Schema({vol.Required("name"): str, "url": vol.Url(), "maintainer": str})(
        yaml.safe_load(text("repository.yaml"))
    )

    assert CONFIG["ports"] == {f"{start.TERMINAL_PORT}/tcp": None}
    assert CONFIG["watchdog"] == f"http://[HOST]:[PORT:{start.PORT}]/health"
    assert CONFIG["discovery"] == [discovery.SERVICE]
    assert not [name for name in CONFIG["backup_exclude"] if name.startswith("/")]
    assert "homeassistant_config" not in [mount["type"] for mount in CONFIG["map"]]
    assert {mount["path"]: mount["read_only"] for mount in CONFIG["map"]} == {
        str(folders.mount_point(name)): name in folders.READ_ONLY for name in folders.SWITCHED
    }
    assert folders.SWITCHED == MOUNTS


def test_the_halves_have_one_version_and_one_address():
    manifest = json.loads(text("custom_components/brain/manifest.json"))
    shim = tomllib.loads(text("addon_shim/pyproject.toml"))["project"]

    assert CONFIG["version"] == shim["version"] == manifest["version"]
    assert CONFIG["url"] == manifest["documentation"]


def test_each_option_has_its_default_its_words_and_its_row():
    assert CONFIG["options"] == json.loads(json.dumps(asdict(Options())))
    assert list(CONFIG["schema"]) == list(CONFIG["options"])
    assert CONFIG["schema"]["log_level"] == f"list({'|'.join(LOG_LEVELS)})"
    for language in ("en", "de"):
        words = yaml.safe_load(text(f"translations/{language}.yaml"))
        assert list(words["configuration"]) == list(CONFIG["options"])
        assert all(one["name"] and one["description"] for one in words["configuration"].values())
        assert list(words["network"]) == list(CONFIG["ports"])
    for page in ("DOCS.md", "docs/shim.md"):
        assert [key for key in CONFIG["options"] if f"| `{key}` |" not in text(page)] == []


def test_the_store_has_its_pictures():
    for name in ("icon.png", "logo.png"):
        with Image.open(ROOT / name) as picture:
            assert picture.format == "PNG"
            assert picture.width == picture.height or name == "logo.png"


def test_what_the_dockerfile_copies_and_calls_exists():
    let_through = [line[1:] for line in text(".dockerignore").split() if line[0] == "!"]
    copied = [step.split()[0] for step in steps("COPY") if not step.startswith("--from=")]
    assert sorted(copied) == sorted(let_through)
    assert all((ROOT / source).exists() for source in copied)

    project = tomllib.loads(text("addon_shim/pyproject.toml"))
    shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    commands = project["project"]["scripts"]
    (command,) = json.loads(steps("CMD")[0])
    run = " ".join(steps("RUN"))
    assert f"venv {Path(command).parents[1]} " in run
    for name in (Path(command).name, "brain-shim"):
        module, function = commands[name].split(":")
        assert module.split(".")[0] in shipped
        assert f"def {function}(" in text(f"addon_shim/{module.replace('.', '/')}.py")

    # setpriv is in util-linux.
    assert {"util-linux", "tmux", "python3-pip", "python3-venv", "curl"} <= set(run.split())
    assert "--from=ttyd /build/out/ttyd /usr/local/bin/ttyd" in steps("COPY")
    assert re.search(rf"useradd [^&]*--home-dir {folders.HOME} [^&]* {start.USER} ", run)
    assert f"mkdir {folders.MOUNTS}" in run
    assert all(step.startswith("debian:") for step in steps("FROM"))


def test_the_compose_file_runs_the_same_image_with_the_same_defaults(tmp_path):
    environment = SERVICE["environment"]

    assert set(environment) == {"TZ", *(PREFIX + key.upper() for key in CONFIG["options"])}
    assert read_options(tmp_path / "none", environment) == Options()
    assert (SERVICE["build"], SERVICE["init"]) == (".", True)
    assert SERVICE["ports"] == [f"127.0.0.1:{start.PORT}:{start.PORT}"]
    assert SERVICE["volumes"] == [f"data:{folders.DATA}"]
    assert SERVICE["healthcheck"]["test"][-1].endswith(f":{start.PORT}/health")


def test_the_container_is_tested_with_the_capabilities_that_it_gets():
    allowed = re.findall(r"^\s*capability (\w+),", text("apparmor.txt"), re.MULTILINE)

    assert SERVICE["cap_drop"] == ["ALL"]
    assert SERVICE["cap_add"] == [name.upper() for name in allowed] == list(CAPABILITIES)
    # The Supervisor finds the one profile by this pattern, and renames it.
    assert re.findall(r"^profile ([^ ]+)", text("apparmor.txt"), re.MULTILINE) == [CONFIG["slug"]]


def test_apparmor_accepts_the_profile():
    parser = shutil.which("apparmor_parser", path=f"{os.environ['PATH']}:/usr/sbin:/sbin")
    if parser is None:
        pytest.skip("apparmor_parser is not installed.")

    tried = subprocess.run(
        [parser, "--skip-kernel-load", "--skip-cache", ROOT / "apparmor.txt"],
        capture_output=True,
        check=False,
    )

    assert tried.returncode == 0, tried.stderr
