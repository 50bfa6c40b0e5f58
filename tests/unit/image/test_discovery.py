"""From the start-up program's announcement, through the real `hassio`, to a paired entry."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_START
import pytest

from devtools.ports import free_port
from tests.support.image import run_image
from tests.support.shim_link import until
from tests.support.supervisor import APP, supervisor  # noqa: F401


@pytest.fixture
async def app(home, supervisor, hass_client):  # noqa: F811
    supervisor.add(APP, "brAIn")
    await supervisor.set_up()
    # As Home Assistant does when it starts its server, so that routes can be added later.
    home.hass.http.app.router.freeze = lambda: None
    return App(home.hass, supervisor, await hass_client())


class App:
    """What the Supervisor and a person do about the app."""

    def __init__(self, hass, supervisor, client):  # noqa: F811
        self.hass, self.supervisor, self.client = hass, supervisor, client

    @property
    def flows(self):
        return self.hass.config_entries.flow.async_progress_by_handler("brain")

    @property
    def entry(self):
        (entry,) = self.hass.config_entries.async_entries("brain", include_ignore=False)
        return entry

    async def push(self):
        uuid = self.supervisor.discovery["uuid"]
        assert (await self.client.post(f"/api/hassio_push/discovery/{uuid}")).status == 200
        await asyncio.gather(*(t for t in asyncio.all_tasks() if "discovery flow" in t.get_name()))
        await self.hass.async_block_till_done()

    async def announce(self, shim, **config):
        """Announce a shim that is not the image's."""
        config = {"host": "127.0.0.1", "port": shim.port, "token": shim.token} | config
        self.supervisor.discovery = {
            "addon": APP,
            "service": "brain",
            "uuid": "1" * 32,
            "config": config,
        }
        await self.push()

    async def withdraw(self):
        message, self.supervisor.discovery = self.supervisor.discovery, None
        url = f"/api/hassio_push/discovery/{message['uuid']}"
        assert (await self.client.delete(url, json=message)).status == 200
        await self.hass.async_block_till_done()

    async def confirm(self, step="hassio_confirm"):
        (flow,) = self.flows
        assert flow["step_id"] == step
        result = await self.hass.config_entries.flow.async_configure(flow["flow_id"], {})
        await self.hass.async_block_till_done()
        return result


async def test_one_confirmation_pairs_it_and_a_restored_app_needs_none(home, app, api, tmp_path):
    app.supervisor.answering = False
    start = {"env": api.env, "supervisor": app.supervisor.address}
    with run_image(tmp_path / "first", **start) as image:
        await until(lambda: image.said("the Supervisor answered 503"))
        app.supervisor.answering = True
        await until(lambda: image.said("Announced the app"))
        # As after installing the integration: Home Assistant starts, and asks what is announced.
        home.hass.bus.async_fire(EVENT_HOMEASSISTANT_START)
        await until(lambda: app.flows)
        assert (await app.confirm())["type"] == "create_entry"
        home.entry = app.entry
        assert app.entry.data == {"shim_url": image.url, "shim_token": image.token, "app": APP}
        await home.call("brain.ask", question="Who is first?")
        assert "Who is first?" in api.requests[-1].text

    # A backup holds no token, so the restored app makes another.
    with run_image(tmp_path / "restored", port=image.port, **start) as restored:
        await until(lambda: restored.said("Announced the app"))
        app.entry.async_start_reauth(home.hass)
        await until(lambda: app.flows)
        await app.push()
        assert (app.flows, app.entry.data["shim_token"]) == ([], restored.token)
        assert restored.token != image.token
        await home.call("brain.ask", question="Who is second?")
        assert "Who is second?" in api.requests[-1].text

        await app.withdraw()
        assert app.entry.state is ConfigEntryState.LOADED
        await home.hass.config_entries.async_unload(app.entry.entry_id)


async def test_it_announces_the_name_that_it_has_now(supervisor, tmp_path):  # noqa: F811
    with run_image(tmp_path, supervisor=supervisor.address, hostname="0a1b2c3d-brain") as image:
        said = await until(lambda: supervisor.discovery)

    assert said["service"] == "brain"
    assert said["config"] == {"host": "0a1b2c3d-brain", "port": image.port, "token": image.token}


async def test_a_supervisor_that_gives_a_socket_and_no_token_hears_it_too(socket_enabled):
    heard = []

    async def hear(request):
        heard.append((request.path, await request.json(), "Authorization" in request.headers))
        return web.Response()

    await (runner := web.ServerRunner(web.Server(hear))).setup()
    # Not in tmp_path, which is too long for a socket.
    with TemporaryDirectory() as folder:
        Path(folder, "root/data").mkdir(parents=True)
        await web.UnixSite(runner, f"{folder}/root/data/socket").start()
        env = {"SUPERVISOR_SOCKET": "/data/socket"}
        with run_image(Path(folder), compose=True, env=env) as image:
            await until(lambda: image.said("Announced the app"))
        await runner.cleanup()

    ((path, body, authorized),) = heard
    assert (path, body["config"]["token"], authorized) == ("/discovery", image.token, False)


async def test_an_earlier_entry_is_paired_and_then_follows_the_app(home, app, shim):
    await home.start(options={"assist_fast_mode": False})
    await app.announce(shim, token="outdated")
    assert (await app.confirm())["errors"] == {"base": "invalid_auth"}
    await app.announce(shim)
    assert app.entry.data == {}

    assert (await app.confirm())["reason"] == "app_paired"
    assert app.entry is home.entry
    assert app.entry.data["shim_url"] == shim.url
    assert app.entry.options["assist_fast_mode"] is False

    flow = await home.entry.start_reconfigure_flow(home.hass)
    typed = {"shim_url": shim.url, "api_key": "sk-from-the-form"}
    await home.hass.config_entries.flow.async_configure(flow["flow_id"], typed)
    await home.settle()
    await app.announce(shim, port=shim.port + 1)
    assert (app.flows, app.entry.data["shim_url"]) == ([], f"http://127.0.0.1:{shim.port + 1}")


async def test_another_shim_is_replaced_only_by_someone_who_was_told(home, app, shim):
    await app.announce(shim)
    other = {"shim_url": f"http://127.0.0.1:{free_port()}", "shim_token": "another"}
    await home.start(data=other)

    warning = await app.confirm()
    assert warning["description_placeholders"]["old"] == other["shim_url"]
    await app.push()
    assert app.entry.data == other

    assert (await app.confirm("hassio_replace"))["reason"] == "app_paired"
    assert app.entry.data["shim_token"] == shim.token


async def test_an_unusable_or_ignored_announcement_asks_nothing(home, app, shim):
    for config in ({"host": "a/b"}, {"port": "x"}, {"port": 0}, {"token": ""}, {"token": None}):
        await app.announce(shim, **config)
        assert app.flows == []
    await app.announce(shim)
    (flow,) = app.flows
    ignored = {"unique_id": flow["context"]["unique_id"], "title": "brAIn"}
    flows = home.hass.config_entries.flow
    await flows.async_init("brain", context={"source": "ignore"}, data=ignored)

    await app.push()

    assert app.flows == []
    assert (await flows.async_init("brain", context={"source": "user"}))["type"] == "form"
