"""The terminal: a tmux server in the jail, and ttyd in front of it."""

import asyncio
from contextlib import ExitStack, suppress
from pathlib import Path
import secrets
import shutil
from subprocess import DEVNULL, PIPE
import tempfile

from aiohttp import web

from .environment import cli_environment, held_credential
from .hooks import HOOK_SECONDS
from .jail import CLI, PACKAGE, Mode
from .process import launched
from .protocol import JsonObject
from .shell import Shell
from .storage import SecretFile
from .terminal_session import Session
from .terminal_viewer import view

USER = "brain"
SHELL_KEY = "shell"
"""In whose name a command that is typed at the shell is asked."""
WAIT_SECONDS = 15
_UNPROXIED = ("NO_PROXY", "no_proxy")


class Terminal:
    """Nothing runs until the integration wants it. Then it lasts until that, or the shim, ends."""

    def __init__(self, shell: Shell, host: str, port: int | None) -> None:
        self._shell = shell
        self._direct = ["-i", host, "-p", str(port), *["-6"] * (":" in host)] if port else None
        stored = SecretFile(shell.storage.root / "terminal-credential")
        self.password = stored.value or secrets.token_urlsafe(18)
        if stored.value is None:
            stored.set(self.password)
        self._processes: dict[str, asyncio.subprocess.Process] = {}
        self._sessions: dict[str, Session] = {}
        self._lock = asyncio.Lock()
        self._stack = ExitStack()
        self._folder = Path()
        self._variables: dict[str, str] = {}
        shell.install("claude", "terminal_client.py")
        shell.services |= {
            "terminal.set": self._set,
            "terminal.tmux": self._tmux,
            "terminal.end": self._end,
        }

    async def view(self, request: web.Request) -> web.WebSocketResponse:
        """Serve a viewer."""
        if "ttyd" not in self._processes:
            raise web.HTTPServiceUnavailable(text="The terminal is not running.")
        return await view(request, self._folder / "ours/ttyd.sock", f"{USER}:{self.password}")

    async def stop(self, *_: object) -> None:
        """End every process of the terminal."""
        while self._processes:
            process = self._processes.popitem()[1]
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        for session in list(self._sessions.values()):
            session.close()
        self._stack.close()

    async def _set(self, body: JsonObject) -> JsonObject:
        missing = [name for name in ("tmux", "ttyd") if not shutil.which(name)]
        async with self._lock, asyncio.timeout(WAIT_SECONDS):
            if body.get("stop"):
                await self.stop()
            wanted = body.get("start") or (body.get("direct") and self._direct)
            if wanted and self._shell.jail.holds and not missing:
                await self._start(body["direct"])
        return {"missing": missing, "up": bool(self._processes), "sessions": [*self._sessions]}

    async def _start(self, direct: list[str]) -> None:
        """Start whichever of the processes is not running."""
        if not self._processes:
            # Not below the data folder, as a socket's path may be no longer than 107 bytes.
            made = tempfile.TemporaryDirectory(prefix="brain-", ignore_cleanup_errors=True)
            self._folder = Path(self._stack.enter_context(made))
            self._folder.chmod(0o711)
            for name in ("ours", "shell"):
                (self._folder / name).mkdir(0o700)
            self._shell.jail.give(self._folder / "shell")
            door = self._stack.enter_context(self._shell.door.admit(self._serve))
            environment = cli_environment(self._shell.storage, self._folder / "shell")
            # Each `claude` is given the credential of its own moment.
            self._variables = door | {
                name: value
                for name, value in environment.items()
                if not name.startswith(("ANTHROPIC_", "CLAUDE_"))
            }
        if await self._keep("tmux", self._command("-D", "-f", str(PACKAGE / "tmux.conf"))):
            while (await self._tmux({"arguments": ["show", "-s"]}))["code"]:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        ttyd = [str(shutil.which("ttyd")), "-W", "-d", "1", "-c", f"{USER}:{self.password}"]
        socket, client = self._folder / "ours/ttyd.sock", self._command("-N")
        # A viewer that is behind with its drawing leaves ttyd's pings unanswered.
        if await self._keep("ttyd", [*ttyd, "-a", "-P", "3600", "-i", str(socket), *client]):
            while not socket.exists():  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        if self._direct:
            command, jail = [*ttyd, "-O", *self._direct], self._shell.jail
            if jail.mode is Mode.USER:
                # What faces the network is not to run as root.
                command, client = jail.wrap(command), self._bare("-N")
            await self._keep("direct", [*command, *client, *direct])

    async def _keep(self, name: str, command: list[str]) -> bool:
        if name in self._processes and self._processes[name].returncode is None:
            return False
        self._processes[name] = await self._spawn(command, DEVNULL, None)
        return True

    def _bare(self, *arguments: str) -> list[str]:
        return [str(shutil.which("tmux")), "-u", "-S", str(self._folder / "shell/tmux"), *arguments]

    def _command(self, *arguments: str) -> list[str]:
        return self._shell.jail.wrap(self._bare(*arguments), [self._folder / "shell"])

    async def _spawn(
        self, command: list[str], out: int, errors: int | None
    ) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            *launched(command, self._variables),
            env=self._variables,
            cwd=self._shell.storage.workspace,
            stdin=DEVNULL,
            stdout=out,
            stderr=errors,
        )

    async def _tmux(self, body: JsonObject) -> JsonObject:
        if not self._processes:
            return {"code": 1, "out": ""}
        process = await self._spawn(self._command("-N", *body["arguments"]), PIPE, DEVNULL)
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                out, _ = await process.communicate()
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        return {"code": process.returncode, "out": out[-65536:].decode(errors="replace")}

    async def _end(self, body: JsonObject) -> JsonObject:
        if session := self._sessions.get(body["session"]):
            session.unwanted.set()
            await asyncio.wait_for(session.gone.wait(), WAIT_SECONDS)
        return {}

    async def _serve(self, kind: str, body: JsonObject) -> JsonObject:
        if kind == "command":
            return await self._shell.ask(SHELL_KEY, kind, body)
        storage = self._shell.storage
        environment = cli_environment(storage, self._folder / "shell")
        del environment["PATH"]
        if kind != "launch":
            return {"command": [str(CLI)], "environment": environment | {"BRAIN_DOOR_TOKEN": ""}}
        session = Session(self._shell, self._sessions)
        with ExitStack() as unless_launched:
            unless_launched.callback(session.close)
            if "tools" not in (launch := await self._shell.ask(session.key, kind, body)):
                return launch
            command = [str(CLI), *session.flags(launch)]
            unless_launched.pop_all()
        unproxied = ",".join(filter(None, ("127.0.0.1", *map(environment.get, _UNPROXIED))))
        environment |= session.variables | dict.fromkeys(_UNPROXIED, unproxied)
        return {
            "command": command,
            "environment": environment | {"MCP_TOOL_TIMEOUT": str(HOOK_SECONDS * 1000)},
            "folder": self._shell.jail.folder,
            "signed_in": held_credential(storage) is not None,
        }
