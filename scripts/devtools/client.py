"""A blocking client for Home Assistant's REST and WebSocket APIs."""

import asyncio
from collections.abc import Coroutine, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
import threading
from typing import Any

import aiohttp

TIMEOUT_SECONDS = 150


class HttpError(Exception):
    """The REST API answered with an error status."""

    def __init__(self, path: str, status: int, body: str) -> None:
        super().__init__(f"{path} answered {status}: {body}")
        self.status = status


class ActionError(Exception):
    """An action, or another WebSocket command, failed."""

    def __init__(self, error: Mapping[str, Any]) -> None:
        self.code: str = error["code"]
        self.message: str = error["message"]
        self.translation_key: str | None = error.get("translation_key")
        self.translation_placeholders: dict[str, str] = error.get("translation_placeholders") or {}
        super().__init__(f"{self.code}: {self.message}")


class FlowError(Exception):
    """A config flow ended without an entry. `result` is its last step."""

    def __init__(self, result: dict[str, Any]) -> None:
        reason = result.get("errors") or result.get("reason") or result.get("step_id")
        super().__init__(f"The config flow of {result['handler']} made no entry: {reason}")
        self.result = result


@contextmanager
def background_loop() -> Iterator[asyncio.AbstractEventLoop]:
    """Run an event loop in a thread of its own, and cancel what is left on it at the end."""
    loop = asyncio.new_event_loop()

    def serve() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.get_loop().run_forever()

    thread = threading.Thread(target=serve, name="home-assistant-client", daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()


@dataclass(kw_only=True)
class Client:
    """Each request has a connection of its own, so any number of threads can share a client."""

    url: str
    loop: asyncio.AbstractEventLoop = field(repr=False)
    token: str = field(default="", repr=False)

    def request(self, method: str, path: str, **options: Any) -> Any:
        """Send a request with aiohttp's options; return its JSON, or else its text."""
        return self._finish(self._request(method, path, options))

    def get(self, path: str) -> Any:
        """GET a path such as /api/states."""
        return self.request("GET", path)

    def post(self, path: str, body: Any = None) -> Any:
        """POST a JSON body."""
        return self.request("POST", path, json=body)

    def state(self, entity_id: str) -> Any:
        """Return the entity's state object (`state`, `attributes`, ...), or None if it has none."""
        try:
            return self.get(f"/api/states/{entity_id}")
        except HttpError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise
            return None

    def ws(self, type: str, /, **fields: Any) -> Any:  # noqa: A002
        """Send one WebSocket command and return its result."""
        return self._finish(self._command({**fields, "id": 1, "type": type}))

    def call(
        self, action: str, data: Mapping[str, Any] | None = None, *, response: bool = False
    ) -> Any:
        """Run `domain.action` to its end. Return its response, if one is asked for."""
        domain, service = action.split(".")
        result = self.ws(
            "call_service",
            domain=domain,
            service=service,
            service_data=dict(data or {}),
            return_response=response,
        )
        return result.get("response")

    def add_brain(self, *, resident: bool = False, **user_input: str) -> Any:
        """Go through brAIn's config flow and return the entry (`entry_id`, `state`, ...).

        The Resident is switched off unless asked for: it would take other runs' scripted replies.
        """
        flows = "/api/config/config_entries/flow"
        step = self.post(flows, {"handler": "brain"})
        if step["type"] == "form":
            step = self.post(f"{flows}/{step['flow_id']}", user_input)
        if step["type"] == "form":
            self.request("DELETE", f"{flows}/{step['flow_id']}")
        if step["type"] != "create_entry":
            raise FlowError(step)
        if not resident and step["result"]["state"] == "loaded":
            self.ws("brain/settings/set", settings={"resident": False})
        return step["result"]

    def _finish[T](self, work: Coroutine[None, None, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    async def _request(self, method: str, path: str, options: dict[str, Any]) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        async with (
            asyncio.timeout(TIMEOUT_SECONDS),
            aiohttp.request(method, self.url + path, headers=headers, **options) as reply,
        ):
            if not reply.ok:
                raise HttpError(path, reply.status, await reply.text())
            is_json = reply.content_type == "application/json"
            return await (reply.json() if is_json else reply.text())

    async def _command(self, message: dict[str, Any]) -> Any:
        async with (
            asyncio.timeout(TIMEOUT_SECONDS),
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0) as socket,
        ):
            await socket.send_json({"type": "auth", "access_token": self.token})
            async for frame in socket:
                reply = frame.json()
                match reply["type"]:
                    case "auth_ok":
                        await socket.send_json(message)
                    case "auth_invalid":
                        raise PermissionError(reply["message"])
                    case "result" if reply["success"]:
                        return reply["result"]
                    case "result":
                        raise ActionError(reply["error"])
        raise ConnectionError(f"Home Assistant hung up before it answered {message['type']}")
