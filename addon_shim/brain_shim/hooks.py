"""Turns the CLI's hooks and its questions about permission into asks, and the answers back."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from claude_agent_sdk import PermissionResultAllow, PermissionResultDeny, ToolPermissionContext

from .protocol import JsonObject

Ask = Callable[[str, JsonObject], Awaitable[JsonObject]]

# Longer than the integration waits for a person.
HOOK_SECONDS = 900
_TOOLS = "Bash|Edit|Write|NotebookEdit|Read|Glob|Grep"
_WRITERS = "Bash|Edit|Write|NotebookEdit"
HOOKS = {
    "UserPromptSubmit": ("prompt", None),
    "PreToolUse": ("before", _TOOLS),
    "PostToolUse": ("after", _WRITERS),
    "PostToolUseFailure": ("after", _WRITERS),
}
"""Each event's kind of ask, and the tools that it is for."""


async def answer_hook(ask: Ask, hook: JsonObject) -> JsonObject:
    """Return what a hook says, from the integration's answer."""
    event = hook["hook_event_name"]
    about = {
        "conversation": hook.get("session_id"),
        "text": hook.get("prompt"),
        "tool": hook.get("tool_name"),
        "input": hook.get("tool_input"),
    }
    answer = await ask(HOOKS[event][0], about)
    specific = {"hookEventName": event}
    if note := answer.get("note"):
        specific["additionalContext"] = note
    said: JsonObject = {"hookSpecificOutput": specific}
    if (problem := answer.get("problem")) and event == "PreToolUse":
        specific |= {"permissionDecision": "deny", "permissionDecisionReason": problem}
    elif problem:
        said |= {"decision": "block", "reason": problem}
    elif answer.get("confirm") and event == "PreToolUse":
        specific["permissionDecision"] = "ask"
    return said


async def answer_permission(
    ask: Ask, tool: str, arguments: JsonObject, context: ToolPermissionContext
) -> PermissionResultAllow | PermissionResultDeny:
    """Have the integration decide. A rule that it accepts lasts only as long as the process."""
    updates = [one for one in context.suggestions if one.type == "addRules"]
    rules = [
        f"{rule.tool_name}({rule.rule_content})" if rule.rule_content else rule.tool_name
        for update in updates
        for rule in update.rules or ()
    ]
    about = {"tool": tool, "input": arguments, "use": context.tool_use_id, "rules": rules}
    answer = await ask("permission", about)
    if answer.get("allow") is not True:
        return PermissionResultDeny(message=answer.get("reason") or "Not permitted.")
    if answers := answer.get("answers"):
        arguments = arguments | {"answers": answers}
    kept = [replace(one, destination="session") for one in updates] if answer.get("always") else []
    return PermissionResultAllow(updated_input=arguments, updated_permissions=kept or None)
