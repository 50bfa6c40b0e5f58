"""How the CLI is set up."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
import warnings

from claude_agent_sdk import (
    CanUseToolShadowedWarning,
    ClaudeAgentOptions,
    HookMatcher,
    McpServerConfig,
)

from .environment import cli_environment
from .hooks import HOOK_SECONDS, HOOKS, answer_hook, answer_permission
from .protocol import MAX_FRAME_BYTES, JsonObject, Settings
from .relay import SERVER_NAME, Toolbox, full_name
from .storage import Storage

# Our own tools are meant to pass the CLI unasked: the integration asks about them.
warnings.filterwarnings("ignore", category=CanUseToolShadowedWarning)


def _output_format(schema: JsonObject) -> JsonObject:
    # The CLI refuses to start on a schema that names a newer draft than its own.
    undeclared = {keyword: value for keyword, value in schema.items() if keyword != "$schema"}
    return {"type": "json_schema", "schema": undeclared}


def cli_options(
    settings: Settings, toolbox: Toolbox, storage: Storage, scratch: Path
) -> ClaudeAgentOptions:
    """Return options under which the CLI has the integration's tools and nothing else."""
    # As an argument, the prompt would show in `ps` and be limited to 128 KiB.
    system_prompt = scratch / "system-prompt"
    system_prompt.write_text(settings.system, encoding="utf-8")
    system_prompt.chmod(0o644)
    servers: dict[str, McpServerConfig] = {}
    if settings.tools:
        servers[SERVER_NAME] = {"type": "sdk", "name": SERVER_NAME, "instance": toolbox.server()}
    defers = not all(tool.core for tool in settings.tools)
    return ClaudeAgentOptions(
        model=settings.model,
        system_prompt={"type": "file", "path": str(system_prompt)},
        max_turns=settings.max_turns,
        output_format=None if settings.schema is None else _output_format(settings.schema),
        tools=["ToolSearch"] if defers else [],
        mcp_servers=servers,
        strict_mcp_config=True,
        allowed_tools=[full_name(tool) for tool in settings.tools],
        permission_mode="default",
        setting_sources=[],
        # Otherwise `@path` in a prompt sends that file, and `/word` runs a command.
        verbatim_prompts=True,
        include_partial_messages=True,
        extra_args={"no-session-persistence": None},
        cwd=storage.workspace,
        env=cli_environment(storage, scratch) | {"ENABLE_TOOL_SEARCH": str(defers).lower()},
        # The CLI echoes a tool's result, twice in one message.
        max_buffer_size=4 * MAX_FRAME_BYTES,
    )


def with_shell(
    options: ClaudeAgentOptions,
    settings: Settings,
    toolbox: Toolbox,
    storage: Storage,
    scratch: Path,
) -> ClaudeAgentOptions:
    """Add the CLI's own prompt and tools, with the integration asked before and after each."""

    async def hook(said: Any, *_: object) -> Any:
        return await answer_hook(toolbox.ask, said)

    hooks: Any = {
        event: [HookMatcher(tools, [hook], timeout=HOOK_SECONDS, on_failure="block")]
        for event, (_, tools) in HOOKS.items()
    }
    flags: dict[str, str | None] = {
        "append-system-prompt-file": str(scratch / "system-prompt"),
        # The SDK adds this only to a transport of its own making.
        "permission-prompt-tool": "stdio",
    }
    options = replace(
        options,
        system_prompt={"type": "preset", "preset": "claude_code"},
        tools=[*(options.tools or ()), *settings.builtins],
        hooks=hooks,
        can_use_tool=partial(answer_permission, toolbox.ask),
        extra_args=options.extra_args | flags,
    )
    if (conversation := settings.conversation) is None:
        return options
    kept = storage.keeps(conversation)
    return replace(
        options,
        resume=conversation if kept else None,
        session_id=None if kept else conversation,
        # For CLAUDE.md and the person's own slash commands.
        setting_sources=["project"],
        verbatim_prompts=False,
        extra_args=flags | {"system-prompt-snapshot": "off"},
    )
