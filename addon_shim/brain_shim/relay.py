"""Serve the integration's tools to the CLI, and pass each call up the link."""

import asyncio
from collections.abc import Sequence
from itertools import count

from mcp import types
from mcp.server import Server

from .protocol import MAX_FRAME_BYTES, Id, JsonObject, Send, Tool, ToolCall, ToolResult

SERVER_NAME = "home-assistant"


def full_name(tool: Tool) -> str:
    """Return the name by which the CLI and the model know a tool."""
    return f"mcp__{SERVER_NAME}__{tool.name}"


class ToolRelay:
    """One run's calls. Checking their arguments is left to the integration."""

    def __init__(self, run: Id, send: Send) -> None:
        self._run = run
        self._send = send
        self._numbers = count(1)
        self._waiting: dict[Id, asyncio.Future[ToolResult]] = {}

    async def call(self, name: str, arguments: JsonObject) -> ToolResult:
        """Pass a call up the link, and wait for its answer."""
        call = str(next(self._numbers))
        self._waiting[call] = asyncio.get_running_loop().create_future()
        try:
            self._send(ToolCall(self._run, call, name, arguments))
            return await self._waiting[call]
        finally:
            del self._waiting[call]

    def deliver(self, result: ToolResult) -> None:
        """Answer a call. An answer that nothing waits for is dropped."""
        if (waiting := self._waiting.get(result.call)) is not None and not waiting.done():
            waiting.set_result(result)


class Toolbox:
    """One process's tools. Their calls go to the relay of the run that it is serving."""

    def __init__(self, tools: Sequence[Tool]) -> None:
        self.relay: ToolRelay | None = None
        self._tools = tools

    def server(self) -> Server:
        """Return an MCP server for the SDK to connect to the CLI."""
        return Server(SERVER_NAME, on_list_tools=self._list, on_call_tool=self._call)

    async def _list(self, _context: object, _page: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_declare(tool) for tool in self._tools])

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


def _declare(tool: Tool) -> types.Tool:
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
