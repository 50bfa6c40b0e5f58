"""Serve the integration's tools to the CLI, and pass each call up the link."""

import asyncio
from collections.abc import Sequence
from itertools import count
from typing import Any

from mcp import types
from mcp.server import Server

from .protocol import (
    MAX_FRAME_BYTES,
    Answer,
    AskCancel,
    Asking,
    Id,
    JsonObject,
    Send,
    Tool,
    ToolCall,
    ToolResult,
)

SERVER_NAME = "home-assistant"


def full_name(tool: Tool) -> str:
    """Return the name by which the CLI and the model know a tool."""
    return f"mcp__{SERVER_NAME}__{tool.name}"


class ToolRelay:
    """One run's calls and asks, or with no run a link's. The integration checks what they hold."""

    def __init__(self, run: Id | None, send: Send) -> None:
        self._run = run
        self._send = send
        self._numbers = count(1)
        self._calls: dict[Id, asyncio.Future[Any]] = {}
        self._asks: dict[Id, asyncio.Future[Any]] = {}

    async def call(self, name: str, arguments: JsonObject) -> ToolResult:
        """Pass a tool's call up the link, and wait for its result."""
        call = ToolCall(self._run, str(next(self._numbers)), name, arguments)
        result: ToolResult = await self._exchange(call, self._calls)
        return result

    async def ask(self, kind: str, body: JsonObject, terminal: str | None = None) -> JsonObject:
        """Pass an ask up the link, and wait for its answer."""
        asking = Asking(self._run, terminal, str(next(self._numbers)), kind, body)
        try:
            answer: Answer = await self._exchange(asking, self._asks)
        except asyncio.CancelledError:
            self._send(AskCancel(self._run, asking.call))
            raise
        return answer.body

    def deliver(self, result: ToolResult | Answer) -> None:
        """Answer a call or an ask. An answer that nothing waits for is dropped."""
        waiting = (self._asks if isinstance(result, Answer) else self._calls).get(result.call)
        if waiting is not None and not waiting.done():
            waiting.set_result(result)

    def close(self) -> None:
        """Tell the asks that still wait that no answer will come."""
        for waiting in self._asks.values():
            if not waiting.done():
                waiting.set_exception(ConnectionError("Home Assistant gave no answer."))

    async def _exchange(
        self, frame: ToolCall | Asking, waiting: dict[Id, asyncio.Future[Any]]
    ) -> Any:
        waiting[frame.call] = asyncio.get_running_loop().create_future()
        try:
            self._send(frame)
            return await waiting[frame.call]
        finally:
            del waiting[frame.call]


class Toolbox:
    """One process's tools. Their calls go to the relay of the run that it is serving."""

    def __init__(self, tools: Sequence[Tool]) -> None:
        self.relay: ToolRelay | None = None
        self._tools = tools

    async def ask(self, kind: str, body: JsonObject) -> JsonObject:
        """Ask in the name of the run that it is serving."""
        if self.relay is None:
            raise ConnectionError("The answer that started this command has ended.")
        return await self.relay.ask(kind, body)

    async def command(self, _kind: str, body: JsonObject) -> JsonObject:
        """Serve the door, through which a run's shell can send commands and nothing else."""
        return await self.ask("command", body)

    def server(self) -> Server:
        """Return an MCP server for the SDK to connect to the CLI."""
        return Server(SERVER_NAME, on_list_tools=self._list, on_call_tool=self._call)

    async def _list(self, _context: object, _page: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[declare(tool) for tool in self._tools])

    async def _call(
        self, _context: object, request: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if self.relay is None:
            # The process is about to be ended. Any answer would buy it another turn.
            return await asyncio.Future[types.CallToolResult]()
        result = await self.relay.call(request.name, request.arguments or {})
        return types.CallToolResult(content=_content(result), is_error=result.is_error)


def _content(result: ToolResult) -> list[types.ContentBlock]:
    text = types.TextContent(type="text", text=result.text)
    if result.image is None:
        return [text]
    image = types.ImageContent(
        type="image", data=result.image.data, mime_type=result.image.media_type
    )
    return [text, image] if result.text.strip() else [image]


def declare(tool: Tool) -> types.Tool:
    """Return a tool as MCP lists it."""
    return types.Tool(
        name=tool.name,
        description=tool.description,
        input_schema=tool.input_schema,
        annotations=types.ToolAnnotations(read_only_hint=tool.read_only),
        _meta={
            "anthropic/alwaysLoad": tool.core,
            # The CLI would swap a long result for a file's path, which a run has no tool to open.
            "anthropic/maxResultSizeChars": MAX_FRAME_BYTES,
        },
    )
