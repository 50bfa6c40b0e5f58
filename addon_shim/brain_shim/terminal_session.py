"""One interactive CLI in the terminal: its flags, and what it sends through the door."""

import asyncio
from contextlib import ExitStack, suppress
from functools import partial
import json
import secrets
from typing import Any

from .hooks import HOOK_SECONDS, HOOKS, answer_hook
from .protocol import JsonObject, Tool
from .relay import SERVER_NAME, declare, full_name
from .shell import Shell

HOLD_SECONDS = 60
"""How long a token lasts if the process that asked for it never holds it."""
_BEARER = {"Authorization": "Bearer ${BRAIN_DOOR_TOKEN}"}


class Session:
    """Its token is good for as long as its `claude` command keeps a `hold` request open."""

    def __init__(self, shell: Shell, sessions: dict[str, "Session"]) -> None:
        self.key = secrets.token_hex(16)
        self.unwanted, self.gone = asyncio.Event(), asyncio.Event()
        self._ask = partial(shell.ask, self.key)
        self._tools: list[Tool] = []
        self._calls: dict[object, asyncio.Future[JsonObject]] = {}
        self._stack = ExitStack()
        self._stack.callback(self.gone.set)
        sessions[self.key] = self
        self._stack.callback(sessions.pop, self.key)
        self.variables = self._stack.enter_context(shell.door.admit(self._serve))
        self._expiry = asyncio.get_running_loop().call_later(HOLD_SECONDS, self.close)

    def close(self) -> None:
        """Void the token."""
        self._stack.close()

    def flags(self, launch: JsonObject) -> list[str]:
        """Take in the integration's answer to `launch`, and return the CLI's flags."""
        self._tools = [Tool(**row) for row in launch["tools"]]
        door, bypass = self.variables["BRAIN_DOOR"], launch["bypass"] is True
        hook = {"type": "http", "url": f"{door}/hook", "headers": _BEARER, "onFailure": "block"}
        http = [{**hook, "timeout": HOOK_SECONDS, "allowedEnvVars": ["BRAIN_DOOR_TOKEN"]}]
        allowed = [*launch["allowed"], *(full_name(one) for one in self._tools if one.read_only)]
        settings = {
            "hooks": {
                event: [{"matcher": tools or "", "hooks": http}]
                for event, (_, tools) in HOOKS.items()
            },
            "disableAllHooks": False,
            "permissions": {"allow": allowed}
            | ({} if bypass else {"disableBypassPermissionsMode": "disable"}),
            "skipDangerousModePermissionPrompt": bypass,
        }
        server = {SERVER_NAME: {"type": "http", "url": f"{door}/mcp", "headers": _BEARER}}
        return [
            *("--mcp-config", json.dumps({"mcpServers": server if self._tools else {}})),
            *("--strict-mcp-config", "--settings", json.dumps(settings)),
            # Without `local`, a rule that is allowed at a prompt ends with the session.
            *("--setting-sources", "user,project"),
            *("--append-system-prompt", launch["system"], "--system-prompt-snapshot", "off"),
            *("--permission-mode", "bypassPermissions" if bypass else "manual"),
        ]

    async def _serve(self, kind: str, body: JsonObject) -> JsonObject:
        match kind, body:
            case "command", _:
                return await self._ask(kind, body)
            case "hook", {"hook_event_name": str(event)} if event in HOOKS:
                try:
                    return await answer_hook(self._ask, body)
                except ConnectionError as error:
                    return await answer_hook(partial(_refuse, str(error)), body)
            case "mcp", {"method": "notifications/cancelled", "params": {"requestId": int(call)}}:
                if call in self._calls:
                    self._calls[call].cancel()
            case "mcp", {"id": int() | str() as call}:
                return {"jsonrpc": "2.0", "id": call, **await self._answer_mcp(call, body)}
            case "left", _:
                self.close()
            case "hold", _:
                self._expiry.cancel()
                try:
                    await self.unwanted.wait()
                except asyncio.CancelledError:
                    self.close()
                    with suppress(ConnectionError):
                        await self._ask("ended", {})
                    raise
        return {}

    async def _answer_mcp(self, call: object, request: JsonObject) -> JsonObject:
        match request:
            case {"method": "initialize", "params": {"protocolVersion": version}}:
                about = {"capabilities": {"tools": {}}, "protocolVersion": version}
                return {"result": about | {"serverInfo": {"name": SERVER_NAME, "version": "1"}}}
            case {"method": "tools/list"}:
                tools = (declare(tool) for tool in self._tools)
                listed = [one.model_dump(by_alias=True, exclude_none=True) for one in tools]
                return {"result": {"tools": listed}}
            case {"method": "tools/call", "params": dict(params)}:
                self._calls[call] = asyncio.ensure_future(self._ask("tool", params))
                try:
                    return {"result": await self._calls[call]}
                except ConnectionError as error:
                    return {"error": {"code": -32603, "message": str(error)}}
                finally:
                    self._calls.pop(call, None)
        return {"error": {"code": -32601, "message": "Method not found"}}


async def _refuse(reason: str, *_: Any) -> JsonObject:
    return {"problem": reason}
