"""Times the bare SDK from a query to its first word. It runs in the shim's environment."""

import asyncio
import sys
import time

from claude_agent_sdk import (
    ClaudeAgentOptions,
    ClaudeSDKClient,
    StreamEvent,
    create_sdk_mcp_server,
    tool,
)

TOOLS = 30
IDLE_SECONDS = 1


async def _unused(_: object) -> dict[str, object]:
    return {"content": []}


async def _first_word() -> float:
    tools = [tool(f"t{number}", "Does a thing.", {"id": str})(_unused) for number in range(TOOLS)]
    options = ClaudeAgentOptions(
        model="haiku",
        system_prompt="Be brief.",
        tools=[],
        mcp_servers={"house": create_sdk_mcp_server("house", tools=tools)},
        setting_sources=[],
        include_partial_messages=True,
    )
    async with ClaudeSDKClient(options) as client:
        await asyncio.sleep(IDLE_SECONDS)
        began = time.perf_counter()
        await client.query("Hello")
        async for message in client.receive_messages():
            match message:
                case StreamEvent(event={"delta": {"type": "text_delta"}}):
                    return time.perf_counter() - began
    raise RuntimeError("The CLI gave no word")


if __name__ == "__main__":
    for _ in range(int(sys.argv[1])):
        print(asyncio.run(_first_word()) * 1000)
