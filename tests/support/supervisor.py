"""A Supervisor on loopback, for Home Assistant's real `hassio` integration to talk to.

    async def test_it(home, supervisor):
        supervisor.add("core_mosquitto", "Mosquitto broker", state="stopped")
        await supervisor.set_up()
        await home.start()

Import the `supervisor` fixture from here. Each answer is made from the model that aiohasupervisor
reads it with.
"""

from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from enum import Enum
from ipaddress import IPv4Address, IPv4Network
from types import NoneType
from typing import get_args, get_origin, get_type_hints
from uuid import uuid4

from aiohasupervisor import models
from aiohttp import web
from aiohttp.test_utils import TestServer
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from tests.support.image import SUPERVISOR_TOKEN as APP_TOKEN

TOKEN = "made-up-for-tests"
APP = "0a1b2c3d_brain"
VERSION = {"version": "1.0", "version_latest": "1.0"}
UNCHANGING = {
    "/core/info": (models.HomeAssistantInfo, VERSION),
    "/supervisor/info": (models.SupervisorInfo, VERSION),
    "/os/info": (models.OSInfo, VERSION),
    "/store": (models.StoreInfo, {}),
    "/network/info": (models.NetworkInfo, {}),
    "/mounts": (models.MountsInfo, {}),
    "/resolution/info": (models.ResolutionInfo, {}),
}
EMPTY = {
    "/ingress/panels": {"panels": {}},
    "/backups": {"backups": []},
    "/supervisor/ping": {},
}


def answer(model, **values):
    """Return a model's data as it is sent, with blanks where no value is given."""
    hints = get_type_hints(model)
    data = {
        one.metadata.get("alias") or one.name: values.get(one.name, _blank(hints[one.name]))
        for one in fields(model)
        if one.name in values or (one.default is MISSING and one.default_factory is MISSING)
    }
    model.from_dict(data)
    return data


def _blank(kind):
    if (origin := get_origin(kind)) in (list, dict):
        return origin()
    if origin in (set, tuple):
        return []
    if options := get_args(kind):
        return None if NoneType in options else _blank(options[0])
    if is_dataclass(kind):
        return answer(kind)
    if issubclass(kind, Enum):
        return next(iter(kind)).value
    if kind in (IPv4Address, IPv4Network):
        return "127.0.0.1"
    return kind() if kind in (str, int, float, bool) else None


def _ok(data=None):
    return web.json_response({"result": "ok", "data": data or {}})


def _error(message, status=400):
    return web.json_response({"result": "error", "message": message}, status=status)


@dataclass
class App:
    slug: str
    name: str
    state: str = "started"
    boot: str = "auto"
    startup: str = "application"
    protected: bool = True
    fails: bool = False
    """Starting it is answered with an error, and it stays as it is."""
    updating: bool = False
    options: dict = field(default_factory=dict)

    def as_model(self, model):
        return answer(model, **vars(self), **VERSION, repository="core", available=True)


@dataclass
class Supervisor:
    hass: HomeAssistant
    apps: dict[str, App] = field(default_factory=dict)
    calls: list[tuple[str, str]] = field(default_factory=list)
    """What was asked of apps, such as ("start", "core_mosquitto"), whether it worked or not."""
    logs: dict[str, list[str]] = field(default_factory=dict)
    """The lines of each log, under `core`, `supervisor`, `host` or an app's slug."""
    state: str = "running"
    answering: bool = True
    disk_total: float = 32.0
    disk_free: float = 20.0
    """In GB."""
    address: str = ""
    discovery: dict | None = None
    """What brAIn's app last announced."""

    def add(self, slug, name=None, **settings):
        self.apps[slug] = App(slug, name or slug, **settings)
        return self.apps[slug]

    @property
    def started(self):
        return [slug for verb, slug in self.calls if verb == "start"]

    async def set_up(self):
        """Load `hassio`, which reads the apps and the host as they are now."""
        assert await async_setup_component(self.hass, "homeassistant", {})
        assert await async_setup_component(self.hass, "hassio", {})
        await self.hass.async_block_till_done()
        (entry,) = self.hass.config_entries.async_entries("hassio")
        assert entry.state is ConfigEntryState.LOADED, entry.reason

    async def _announce(self, request):
        """Take an announcement, which keeps its uuid. An app's token is good for nothing else."""
        if (request.method, request.path) != ("POST", "/discovery"):
            return _error("Forbidden", 403)
        if not self.answering:
            return _error("The Supervisor is restarting", 503)
        said = models.DiscoveryConfig.from_dict(await request.json())
        uuid = self.discovery["uuid"] if self.discovery else uuid4().hex
        self.discovery = answer(models.Discovery, **said.to_dict(), addon=APP, uuid=uuid)
        return _ok({"uuid": uuid})

    async def handle(self, request):
        if request.headers.get("Authorization") == f"Bearer {APP_TOKEN}":
            return await self._announce(request)
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return _error("Unauthorized", 401)
        if not self.answering:
            return _error("The Supervisor is restarting", 503)
        match request.method, request.path.split("/")[1:]:
            case "GET", [source, "logs"] | ["addons", source, "logs"]:
                lines = self.logs.get(source, [])[-int(request.query.get("lines", 100)) :]
                return web.Response(text="".join(f"{line}\n" for line in lines))
            case method, ["addons", slug, verb]:
                return self._about_app(method, slug, verb)
            case "POST", ["supervisor", "update"]:
                return _error("No supervisor update available")
            case "POST", [_, "options" | "reload"] | ["reload_updates"]:
                return _ok()
            case "GET", _ if (data := self._read(request.path)) is not None:
                return _ok(data)
        return _error(f"The stand-in has no {request.method} {request.path}", 404)

    def _about_app(self, method, slug, verb):
        if (app := self.apps.get(slug)) is None:
            return _error(f"App {slug} does not exist", 404)
        if (method, verb) == ("GET", "info"):
            return _ok(app.as_model(models.InstalledAddonComplete))
        if method != "POST" or verb not in ("start", "restart", "stop"):
            return _error(f"The stand-in cannot {verb} an app", 404)
        self.calls.append((verb, slug))
        if app.fails and verb != "stop":
            return _error(f"App {slug} could not be started")
        app.state = "stopped" if verb == "stop" else "started"
        return _ok()

    def _read(self, path):
        match path:
            case "/info":
                return answer(models.RootInfo, state=self.state, hassos="1.0", arch="amd64")
            case "/host/info":
                disk = {"disk_total": self.disk_total, "disk_free": self.disk_free}
                return answer(models.HostInfo, **disk, disk_used=self.disk_total - self.disk_free)
            case "/addons":
                return {"addons": [a.as_model(models.InstalledAddon) for a in self.apps.values()]}
            case "/discovery":
                return {"discovery": [self.discovery] if self.discovery else []}
            case _ if self.discovery and path == f"/discovery/{self.discovery['uuid']}":
                return self.discovery
            case "/jobs/info":
                jobs = [self._update_of(app) for app in self.apps.values() if app.updating]
                return answer(models.JobsInfo, jobs=jobs)
        if path in UNCHANGING:
            model, values = UNCHANGING[path]
            return answer(model, **values)
        return EMPTY.get(path)

    def _update_of(self, app):
        job = {"name": "addon_manager_update", "uuid": uuid4().hex, "done": False}
        return answer(models.Job, **job, reference=app.slug, created=dt_util.utcnow().isoformat())


@pytest.fixture
async def supervisor(hass, monkeypatch, socket_enabled):
    """Serve one, and tell Home Assistant where it is."""
    supervisor = Supervisor(hass)
    application = web.Application()
    application.router.add_route("*", "/{path:.*}", supervisor.handle)
    async with TestServer(application, host="127.0.0.1") as server:
        supervisor.address = f"127.0.0.1:{server.port}"
        monkeypatch.setenv("SUPERVISOR", supervisor.address)
        monkeypatch.setenv("SUPERVISOR_TOKEN", TOKEN)
        yield supervisor
