"""Anthropic's Messages API, played from a script on loopback, for the real CLI to talk to.

    with ScriptedAPI() as api, run_shim(data, env=api.env) as shim:
        api.script = lambda request: (
            say("It is on.") if request.tool_results else call_tool("get_entity_state", {...})
        )

A script chooses by what a request holds, not by its place in the order: the CLI retries, and runs
overlap. It is called in a thread of its own for each request, so it may block.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import json
import re
import secrets
import threading
from typing import Any, Self
from urllib.parse import urlsplit

API_KEY = "sk-ant-api03-made-up-for-tests"
OAUTH_TOKEN = "sk-ant-oat01-made-up-000"
TOOL_PREFIX = "mcp__home-assistant__"
STRUCTURED_OUTPUT = "StructuredOutput"

# What every reply says that it used.
INPUT_TOKENS = 70
CACHE_READ_TOKENS = 20
CACHE_WRITE_TOKENS = 10
OUTPUT_TOKENS = 5

ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}

type Json = dict[str, Any]


@dataclass(frozen=True)
class Request:
    """One request for a message. The names in `headers` are in lower case."""

    body: Json
    headers: dict[str, str]

    @property
    def text(self) -> str:
        """The whole body, as JSON."""
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def tool_names(self) -> list[str]:
        """The tools on offer, by their full names."""
        return [tool["name"] for tool in self.body.get("tools", [])]

    @property
    def tool_results(self) -> list[str]:
        """The text of each tool result so far."""
        return [_text_of(block.get("content", "")) for block in self.blocks("tool_result")]

    def blocks(self, kind: str) -> list[Json]:
        """Return the conversation's content blocks of one type."""
        return [
            block
            for message in self.body["messages"]
            if isinstance(message["content"], list)
            for block in message["content"]
            if block["type"] == kind
        ]


@dataclass(frozen=True)
class Message:
    """A reply from the model. `say(...) + call_tool(...)` is one reply that does both."""

    content: tuple[Json, ...]
    stop_reason: str
    release: threading.Event | None = None

    def __add__(self, other: Message) -> Message:
        return Message(self.content + other.content, other.stop_reason)

    def until(self, release: threading.Event) -> Message:
        """Stream all but the last word, and the rest once the event is set."""
        return Message(self.content, self.stop_reason, release)


@dataclass(frozen=True)
class Failure:
    """An error status."""

    status: int
    message: str
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Hang:
    """No reply, for as long as the API runs."""


type Reply = Message | Failure | Hang


def say(text: str, *, stop_reason: str = "end_turn") -> Message:
    """Answer in prose, streamed word by word. An empty text is a reply with no content."""
    return Message(({"type": "text", "text": text},) if text else (), stop_reason)


def think(text: str) -> Message:
    """Reason, streamed word by word. Add what follows: `think(...) + say(...)`."""
    return Message(({"type": "thinking", "thinking": text, "signature": "made-up"},), "end_turn")


def call_tool(name: str, arguments: Json | None = None, *, prefix: str = TOOL_PREFIX) -> Message:
    """Call one of brAIn's tools or, with an empty prefix, one of the CLI's."""
    return Message(
        ({"type": "tool_use", "name": prefix + name, "input": arguments or {}},), "tool_use"
    )


def structured(data: Json) -> Message:
    """Give the structured answer. Once the CLI accepts it, the script is not asked again."""
    return call_tool(STRUCTURED_OUTPUT, data, prefix="")


def search_tools(*names: str) -> Message:
    """Load some of brAIn's deferred tools."""
    query = "select:" + ",".join(TOOL_PREFIX + name for name in names)
    return call_tool("ToolSearch", {"query": query}, prefix="")


def limit_headers(*, five_hour: tuple[float, int], seven_day: tuple[float, int]) -> dict[str, str]:
    """Say how full a subscription's windows are (0 to 1), and when each resets (epoch seconds).

    For `ScriptedAPI.headers`. The CLI heeds them only with `subscription_env` and future resets.
    """
    fields = {
        "status": "allowed",
        "representative-claim": "five_hour",
        "reset": five_hour[1],
        "5h-utilization": five_hour[0],
        "5h-reset": five_hour[1],
        "7d-utilization": seven_day[0],
        "7d-reset": seven_day[1],
    }
    return {f"anthropic-ratelimit-unified-{name}": str(value) for name, value in fields.items()}


def fail(
    status: int, message: str = "Scripted failure", *, headers: dict[str, str] | None = None
) -> Failure:
    """Answer with an error status."""
    return Failure(status, message, headers or {})


def out_of_credit() -> Failure:
    """Answer as to an account with no credit left."""
    return fail(400, "Your credit balance is too low to access the Anthropic API.")


def refuse() -> Message:
    """Decline to answer."""
    return say("", stop_reason="refusal")


def hang() -> Hang:
    """Never answer."""
    return Hang()


class ScriptedAPI:
    """The server. A script that raises gives status 400, and raises again when the block ends."""

    def __init__(self, script: Callable[[Request], Reply] = lambda _: say("Done.")) -> None:
        self.script = script
        self.requests: list[Request] = []
        self.headers: dict[str, str] = {}
        """Sent with every reply."""
        self._script_errors: list[Exception] = []

    def __enter__(self) -> Self:
        self._server = _Server(self._reply_to, lambda: self.headers)
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.02,))
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.closing.set()
        self._server.shutdown()
        self._server.server_close()
        self._thread.join()
        if self._script_errors:
            raise self._script_errors[0]

    @property
    def url(self) -> str:
        """Where the API listens."""
        return f"http://127.0.0.1:{self._server.server_port}"

    @property
    def env(self) -> dict[str, str]:
        """The variables that send a shim's CLI here."""
        return {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": API_KEY}

    @property
    def subscription_env(self) -> dict[str, str]:
        """Like `env`, but signed in as to a subscription."""
        return {"ANTHROPIC_BASE_URL": self.url, "CLAUDE_CODE_OAUTH_TOKEN": OAUTH_TOKEN}

    def _reply_to(self, request: Request) -> Reply:
        self.requests.append(request)
        if _structured_answer_accepted(request):
            return say("")
        try:
            return self.script(request)
        except Exception as error:  # noqa: BLE001 - raised again in the test's own thread
            self._script_errors.append(error)
            return fail(400, f"The script raised {error!r}")


def _text_of(content: str | list[Json]) -> str:
    if isinstance(content, str):
        return content
    return "".join(block.get("text", "") for block in content)


def _structured_answer_accepted(request: Request) -> bool:
    calls = {call["id"] for call in request.blocks("tool_use") if call["name"] == STRUCTURED_OUTPUT}
    return any(
        result["tool_use_id"] in calls and not result.get("is_error")
        for result in request.blocks("tool_result")
    )


def _whole(reply: Message, model: str) -> Json:
    return {
        "type": "message",
        "id": f"msg_{secrets.token_hex(12)}",
        "role": "assistant",
        "model": model,
        "content": [
            {**block, "id": f"toolu_{secrets.token_hex(12)}"} if "input" in block else block
            for block in reply.content
        ],
        "stop_reason": reply.stop_reason,
        "usage": {
            "input_tokens": INPUT_TOKENS,
            "cache_read_input_tokens": CACHE_READ_TOKENS,
            "cache_creation_input_tokens": CACHE_WRITE_TOKENS,
            "output_tokens": OUTPUT_TOKENS,
        },
    }


def _in_pieces(block: Json) -> tuple[Json, list[Json]]:
    """Return a block emptied, and the deltas that fill it."""
    if (kind := block["type"]) in ("text", "thinking"):
        words = re.findall(r"\S+\s*|\s+", block[kind])
        return {**block, kind: ""}, [{"type": f"{kind}_delta", kind: word} for word in words]
    arguments = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
    return {**block, "input": {}}, [arguments]


def _events(message: Json) -> Iterator[Json]:
    yield {"type": "message_start", "message": {**message, "content": [], "stop_reason": None}}
    for index, block in enumerate(message["content"]):
        empty, deltas = _in_pieces(block)
        yield {"type": "content_block_start", "index": index, "content_block": empty}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"]}
    yield {"type": "message_delta", "delta": ending, "usage": message["usage"]}
    yield {"type": "message_stop"}


class _Server(ThreadingHTTPServer):
    def __init__(
        self, reply_to: Callable[[Request], Reply], headers: Callable[[], dict[str, str]]
    ) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.reply_to = reply_to
        self.headers = headers
        self.closing = threading.Event()


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_POST(self) -> None:
        length = int(self.headers.get("content-length", 0))
        # A cancelled run takes its CLI away at any point of the exchange.
        with suppress(ConnectionError):
            if len(body := self.rfile.read(length)) < length:
                return
            if urlsplit(self.path).path != "/v1/messages":
                self._fail(fail(404))
                return
            headers = {name.lower(): value for name, value in self.headers.items()}
            self._answer(Request(json.loads(body), headers))

    def log_message(self, *_: object) -> None:
        """Keep the access log out of the tests' output."""

    def _answer(self, request: Request) -> None:
        match self.server.reply_to(request):
            case Hang():
                self.server.closing.wait()
            case Failure() as failure:
                self._fail(failure)
            case Message() as reply if request.body.get("stream"):
                self._stream(reply, request.body["model"])
            case Message() as reply:
                self._send(200, json.dumps(_whole(reply, request.body["model"])), {})

    def _stream(self, reply: Message, model: str) -> None:
        events = _events(_whole(reply, model))
        parts = [f"event: {one['type']}\ndata: {json.dumps(one)}\n\n" for one in events]
        # The last delta, and the ends of its block and of the message.
        rest = "".join(parts[-4:]).encode() if reply.release else b""
        self._send(200, "".join(parts), {"content-type": "text/event-stream"}, held=len(rest))
        while reply.release and not reply.release.wait(0.02):
            if self.server.closing.is_set():
                return
        self.wfile.write(rest)

    def _fail(self, failure: Failure) -> None:
        error = {"type": ERROR_TYPES.get(failure.status, "api_error"), "message": failure.message}
        self._send(failure.status, json.dumps({"type": "error", "error": error}), failure.headers)

    def _send(self, status: int, body: str, headers: dict[str, str], held: int = 0) -> None:
        payload = body.encode()
        self.send_response(status)
        defaults = {"content-type": "application/json", **self.server.headers()}
        for name, value in (defaults | headers).items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload[: len(payload) - held])
