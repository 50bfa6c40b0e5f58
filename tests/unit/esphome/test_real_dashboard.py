"""The tools against ESPHome Device Builder itself, as far as it goes with no network or device."""

from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
import sys
from types import ModuleType

from homeassistant import components
import pytest

from devtools.environments import VENVS
from tests.support.esphome import VERSION, run_dashboard

from .bench import KITCHEN, WIFI, Bench

FILE = {"configuration": "kitchen.yaml"}
PACKAGE = "homeassistant.components.esphome"

pytestmark = [pytest.mark.timeout(300), pytest.mark.usefixtures("socket_enabled")]


@pytest.fixture
def discovery(monkeypatch):
    """Return Core's own module for the dashboard, less its package, which needs Bluetooth's."""
    [source] = (VENVS / "esphome").glob("lib/*/site-packages/esphome_dashboard_api/__init__.py")
    client = module_from_spec(spec := spec_from_file_location("esphome_dashboard_api", source))
    spec.loader.exec_module(client)
    package, constants = ModuleType(PACKAGE), ModuleType(f"{PACKAGE}.const")
    package.__path__, constants.DOMAIN = (
        [str(Path(components.__file__).parent / "esphome")],
        "esphome",
    )
    for module in (client, package, constants):
        monkeypatch.setitem(sys.modules, module.__name__, module)
    yield import_module(f"{PACKAGE}.dashboard")
    for name in ("dashboard", "coordinator"):
        del sys.modules[f"{PACKAGE}.{name}"]


@pytest.fixture
def add_on(bench, tmp_path):
    with run_dashboard(bench.folder, tmp_path / "esphome", as_add_on=True) as port:
        yield port


@pytest.fixture
def elsewhere(tmp_path):
    (folder := tmp_path / "far").mkdir()
    (folder / "kitchen.yaml").write_text(
        KITCHEN.replace("logger:", "logger:\n  level: !secret wifi_ssid")
    )
    (folder / "secrets.yaml").write_text("wifi_ssid: faraway_net\nwifi_password: over-the-hills\n")
    with run_dashboard(folder, tmp_path / "esphome", login=("admin", "p@ss word")) as port:
        yield port


async def test_list_edit_and_validate_on_the_add_on(bench, add_on, discovery):
    await bench.start()
    assert "none is known" in await bench.use("validate", **FILE)
    # What the Supervisor's discovery of the add-on leads to.
    await discovery.async_set_dashboard_info(bench.hass, "esphome", "127.0.0.1", add_on)

    listed = await bench.use("list_devices")
    assert listed["esphome_version"] == VERSION
    [row] = listed["devices"]
    assert (row["name"], row["platform"], row["editable"]) == ("kitchen", "esp8266", True)

    read = await bench.use("get_config", **FILE)
    content = read["content"].replace("logger:", "logger:\n  level: !secret wifi_password")
    change_id = await bench.approve(await bench.use("write_config", **FILE, content=content))
    invalid = await bench.use("validate", **FILE, wait_seconds=200)
    assert invalid["state"] == "failed"
    assert "Unknown value '[secret]'" in "\n".join(invalid["output"])

    # The fault stops the build before any download, and with no `api:` nothing is dialled.
    built = await bench.use("install", **FILE, wait_seconds=200)
    assert (built["state"], "Failed config" in built["output"]) == ("failed", True)
    logs = await bench.use("logs", **FILE, seconds=120)
    assert (logs["state"], logs["output"][0]) == ("failed", f"INFO ESPHome {VERSION}")

    await bench.undo(change_id)
    assert (await bench.use("clean", **FILE))["state"] == "succeeded"
    await bench.approve(await bench.use("create_device", name="porch", friendly_name='Porch: "2"'))
    valid = await bench.use("validate", configuration="porch.yaml", wait_seconds=200)
    assert (valid["state"], valid["output"][-1]) == ("succeeded", "INFO Configuration is valid!")
    assert [line for line in valid["output"] if not line.startswith(("INFO", "WARNING"))] == []
    assert WIFI not in bench.everything_kept().lower()


async def test_a_dashboard_on_another_machine_with_a_login(home, elsewhere):
    bench = Bench(home)
    for path in bench.folder.iterdir():
        path.unlink()
    bench.folder.rmdir()
    await bench.start(esphome_dashboard_url=f"http://127.0.0.1:{elsewhere}")
    assert "wants a login" in await bench.use("validate", **FILE)
    bench.configure(esphome_dashboard_url=f"http://admin:wrong@127.0.0.1:{elsewhere}")
    assert "wants a login" in await bench.use("validate", **FILE)
    bench.configure(esphome_dashboard_url=f"http://admin:p%40ss%20word@127.0.0.1:{elsewhere}")

    [row] = (await bench.use("list_devices"))["devices"]
    read = await bench.use("get_config", **FILE)
    invalid = await bench.use("validate", **FILE, wait_seconds=200)

    assert (row["name"], row["editable"]) == ("kitchen", False)
    assert "name: ${room}" in read["content"]
    assert "in the dashboard" in await bench.use("write_config", **FILE, content=KITCHEN)
    assert "in the dashboard" in await bench.use("set_secret", key="a", value="bcd")
    assert (invalid["state"], "[secret]" in "".join(invalid["output"])) == ("failed", True), invalid
    assert "faraway_net" not in bench.everything_kept().lower()
    assert not bench.folder.exists()
