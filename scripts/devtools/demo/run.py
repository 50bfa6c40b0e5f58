"""The demo from start to finish. All of its files are in one temporary folder."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from homeassistant.const import RESTART_EXIT_CODE

from ..config_copy import LAUNCHER, copy_config, wave_away_artefacts
from ..home_assistant import HomeAssistantProcess, StartError, port_is_free, run_home_assistant
from ..ports import free_port
from ..sample_house import build_sample_house, write_example_memory
from ..shim import run_shim
from . import report
from .signals import ignore_signals

DEFAULT_PORT = 8123
CLAUDE_PREFIXES = ("ANTHROPIC_", "CLAUDE_CODE_")

type Boot = Callable[[], AbstractContextManager[HomeAssistantProcess]]


def run_demo(*, source: Path | None, port: int | None, once: bool, neglected: bool) -> None:
    """Check the sample house, or a copy of `source`; unless `once`, serve it until interrupted."""
    port = port or (DEFAULT_PORT if port_is_free(DEFAULT_PORT) else free_port())
    claude = {} if once else _claude_variables()
    with TemporaryDirectory(prefix="brain-demo-") as folder:
        config = Path(folder, "config")
        boot = partial(run_home_assistant, config, port=port)
        copy = copy_config(source, config) if source else None
        if source and copy:
            about = report.about_copy(source, copy)
            boot = partial(boot, module=LAUNCHER)
        else:
            build_sample_house(config)
            write_example_memory(config)
            about = report.ABOUT_SAMPLE_HOUSE
        report.say(about)
        with run_shim(Path(folder, "shim"), env=claude) as shim, boot() as home:
            if not copy:
                _leave_only_residents(home)
                home.call("sample_house.remember")
            home.add_brain(resident=True, shim_url=shim.url, shim_token=shim.token)
            if neglected:
                home.call("sample_house.neglect")
            elif not copy:
                home.ws("brain/measurements/run")
            response = home.call("brain.check", response=True)
            if copy:
                response["findings"] = wave_away_artefacts(home, copy, response["findings"])
            report.say(report.findings(response))
            if once:
                ignore_signals()
                return
            with suppress(KeyboardInterrupt):
                report.say(report.invitation(home, signed_in=bool(claude)))
                _serve(home, boot)


def _leave_only_residents(home: HomeAssistantProcess) -> None:
    """Delete the person made for the login, who has no tracker and so could never be away."""
    for person in home.ws("person/list")["storage"]:
        home.ws("person/delete", person_id=person["id"])


def _claude_variables() -> dict[str, str]:
    if not os.environ.get("ANTHROPIC_API_KEY"):
        return {}
    return {name: value for name, value in os.environ.items() if name.startswith(CLAUDE_PREFIXES)}


def _serve(home: HomeAssistantProcess, boot: Boot) -> None:
    """Wait for Home Assistant to stop, and start it again whenever it asks to be restarted."""
    status = home.process.wait()
    while status == RESTART_EXIT_CODE:
        with boot() as restarted:
            status = restarted.process.wait()
    if status:
        raise StartError(f"Home Assistant stopped with status {status}.")
