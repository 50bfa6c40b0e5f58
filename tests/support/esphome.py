"""ESPHome's dashboard on loopback: the real one, and a stand-in for what needs a device."""

import asyncio
from contextlib import asynccontextmanager, contextmanager
import os
import signal
import socket
import subprocess

from aiohttp import web
from aiohttp.test_utils import TestServer

from devtools.environments import executable
from devtools.ports import free_port
from devtools.waiting import wait_for

VERSION = "2026.10.0"


@contextmanager
def run_dashboard(folder, home, *, as_add_on=False, login=None):
    """Run ESPHome Device Builder on a folder, and give its port."""
    program, port = executable("esphome", "esphome-device-builder"), free_port()
    assert program.exists(), "Run scripts/setup esphome."
    home.mkdir(parents=True)
    flags = ["--host", "127.0.0.1", "--port", str(port)]
    if as_add_on:
        flags = ["--ha-addon", "--ingress-host", "127.0.0.1", "--ingress-port", str(port)]
    flags += ["--remote-build-host", "127.0.0.1", "--remote-build-port", str(free_port())]
    env = {"PATH": os.defpath, "HOME": str(home), "ESPHOME_DATA_DIR": str(home / "data")}
    env |= dict(zip(("ESPHOME_USERNAME", "ESPHOME_PASSWORD"), login or (), strict=False))
    with (log := home / "log").open("wb") as output:
        process = subprocess.Popen(
            [program, *flags, folder],
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    def listens():
        assert process.poll() is None, log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_for(listens, 90)
        yield port
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


class StandIn:
    """Speaks the `/ws` API as esphome-device-builder 1.26 does."""

    def __init__(self, folder):
        self.folder = folder
        self.url = None
        self.received = []
        """Each request's headers, and each frame."""
        self.devices = {}
        """By file, what the list has beyond the name."""
        self.output = {}
        """By `validate`, `logs`, `compile`, `upload` or `clean`."""
        self.endings = {}
        self.holds = {}
        """A kind that is here ends only when its event is set."""
        self.refusals = {}
        self.sockets = []
        self._changed = asyncio.Event()

    def asked(self, prefix=""):
        frames = (frame for frame in self.received if "command" in frame)
        return [(f["command"], f["args"]) for f in frames if f["command"].startswith(prefix)]

    async def until(self, condition):
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    @asynccontextmanager
    async def serve(self):
        app = web.Application()
        app.router.add_get("/ws", self._connection)
        async with TestServer(app, host="127.0.0.1") as server:
            self.url = f"http://127.0.0.1:{server.port}"
            yield self

    async def _connection(self, request):
        self.received.append(dict(request.headers))
        await (ws := web.WebSocketResponse()).prepare(request)
        self.sockets.append(ws)
        await ws.send_json({"esphome_version": VERSION, "requires_auth": False})
        tasks = []
        try:
            async for message in ws:
                self.received.append(frame := message.json())
                tasks.append(asyncio.create_task(self._answer(ws, **frame)))
                self._changed.set()
        finally:
            for task in tasks:
                task.cancel()
            self.sockets.remove(ws)
            self._changed.set()
        return ws

    async def _answer(self, ws, command, message_id, args):
        async def send(**frame):
            await ws.send_json({"message_id": message_id, **frame})

        async def stream(kind, ending):
            for line in self.output.get(kind, ()):
                await send(event="output", data=line)
            if kind in self.holds:
                await self.holds[kind].wait()
            await send(event="result", data=ending | self.endings.get(kind, {}))

        result, kind = None, command.partition("/")[2]
        if command in self.refusals:
            return await send(error_code="invalid_args", details=self.refusals[command])
        if kind == "list":
            files = (p for p in sorted(self.folder.glob("*.yaml")) if p.stem != "secrets")
            rows = [{"configuration": path.name, "name": path.stem} for path in files]
            result = {"configured": [r | self.devices.get(r["configuration"], {}) for r in rows]}
        elif kind == "get_config":
            if not (path := self.folder / args["configuration"]).exists():
                return await send(error_code="not_found", details="")
            result = path.read_text()
        elif kind in ("compile", "upload", "clean"):
            result = {"job_id": kind, "status": "queued"}
        elif kind == "follow_job":
            await stream(args["job_id"], {"status": "completed", "exit_code": 0, "error": None})
        elif kind in ("validate", "logs"):
            await stream(kind, {"success": True, "code": 0})
        return await send(result=result)
