"""Use an installed brAIn: a check, its panel, and a question that goes through the shim.

Its argument is a folder with the environments `core` and `shim`, and a `config` folder.
"""

import json
from pathlib import Path
import subprocess
import sys

from tests.support.logs import complaints
from tests.support.scripted_api import Reply, Request, ScriptedAPI, call_tool, structured

from ..environments import executable
from ..home_assistant import HomeAssistantProcess, run_home_assistant
from ..shim import run_shim

MISSING = "light.gone"
CONFIGURATION = f"""\
automation:
  - id: dusk
    triggers: {{trigger: event, event_type: dusk}}
    actions: {{action: homeassistant.turn_on, target: {{entity_id: {MISSING}}}}}
"""
SCHEMA = {"type": "object", "properties": {"watts": {"type": "number"}}, "required": ["watts"]}
# Some modules are loaded only when a person opens a dialog or asks for diagnostics.
IMPORT_ALL = """
import homeassistant, importlib, pkgutil, custom_components.brain as brain
for module in pkgutil.iter_modules(brain.__path__, "custom_components.brain."):
    importlib.import_module(module.name)
"""


def _script(request: Request) -> Reply:
    if not request.tool_results:
        return call_tool("get_entity_state", {"entity_id": "sensor.power"})
    return structured({"watts": float(json.loads(request.tool_results[0])["state"])})


def _expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"  FAILED  {what}: expected {wanted!r}, found {found!r}")
    print(f"  ok  {what}", flush=True)


def _use(home: HomeAssistantProcess) -> None:
    checked = home.call("brain.check", response=True)
    missing = [one for finding in checked["findings"] for one in finding["missing"]]
    _expect("brain.check finds the fault", (missing, checked["failed"]), ([MISSING], {}))

    panel = home.ws("get_panels")["brain"]["config"]["_panel_custom"]["module_url"]
    _expect("the panel is served", "import" in home.get(panel), True)

    home.post("/api/states/sensor.power", {"state": "1234"})
    answer = home.call("brain.ask", {"question": "Power?", "schema": SCHEMA}, response=True)
    _expect("brain.ask reads a state through the shim", answer["data"], {"watts": 1234})


def main(folder: Path) -> None:
    """Exit with a message at the first thing that is wrong."""
    config = folder / "config"
    (config / "configuration.yaml").write_text(CONFIGURATION, encoding="utf-8")
    with (
        ScriptedAPI(_script) as api,
        run_shim(folder / "data", env=api.env, environment=folder / "shim") as shim,
        run_home_assistant(config, environment=str(folder / "core")) as home,
    ):
        try:
            entry = home.add_brain(shim_url=shim.url, shim_token=shim.token)
            _expect("brAIn is set up", entry["state"], "loaded")
            _use(home)
        except BaseException:
            print(home.log.read_text(), shim.log.read_text(), sep="\n", file=sys.stderr)
            raise
    _expect("the logs are clean", complaints(home.log) + complaints(shim.log), [])
    python = executable(folder / "core")
    imported = subprocess.run([python, "-E", "-c", IMPORT_ALL], cwd=config, check=False)
    _expect("every platform can be imported", imported.returncode, 0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
