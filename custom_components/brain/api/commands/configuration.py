"""`ha check`, `ha reload` and `ha context`. Each takes in the working copy's edits first."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.check_config import async_check_ha_config_file
import yaml

from ...base.errors import InvalidRequestError
from ...base.settings import AUTO_GENERATE_CONTEXT
from ...base.texts import Message
from ...features.context.context import FILE
from ...house.files.nodes import SourceFile
from ...house.files.parser import parse
from ...house.files.reader import SECRETS, describe, read_text
from .call import Call, Code, Reply
from .outcomes import show_call
from .page import masked_text
from .registry import argument, command, flag


@command("ha check", argument("path", nargs="?"))
async def check(call: Call) -> Reply:
    """Check one file's YAML, or everything as Home Assistant would before a restart."""
    await call.async_sync()
    if call.args.path is not None:
        return await _async_check_file(call, call.args.path)
    result = await async_check_ha_config_file(hass := call.context.hass)

    def masked(messages: Iterable[str]) -> list[str]:
        return [masked_text(message, call.context.redactor) for message in messages]

    faults = [*(one.message for one in result.errors), *_broken_entries(result)]
    errors = await hass.async_add_executor_job(masked, faults)
    warnings = await hass.async_add_executor_job(masked, [one.message for one in result.warnings])
    for key, messages in (("cmd_error", errors), ("cmd_warning", warnings)):
        for message in messages:
            call.page.say(Message(key, {"text": message}))
            call.page.gap()
    call.page.say(Message("cmd_config_invalid") if errors else Message("cmd_config_valid"))
    data = {"valid": not errors, "errors": errors, "warnings": warnings}
    return Reply(data, Code.FAILED if errors else Code.DONE)


@command("ha reload", argument("domain", metavar="DOMAIN|all"))
async def reload(call: Call) -> Reply:
    """Take a domain by its file's name too: `automations`."""
    await call.async_sync()
    services = call.context.hass.services.async_services()
    domains = sorted(domain for domain, actions in services.items() if "reload" in actions)
    target = call.args.domain.lower()
    if target not in domains and target.removesuffix("s") in domains:
        target = target.removesuffix("s")
    unknown = InvalidRequestError("cmd_not_reloadable", domain=target, known=", ".join(domains))
    result = await call.async_tool("reload_config", {"target": target}, otherwise=unknown)
    # A reload reaches every entity of its domain, and is not expected to change their states.
    seen = {"called": result["called"]} if "states" in result else result
    return show_call(call, seen, Message("cmd_reloaded", {"domain": target}))


@command("ha context", flag("--print"))
async def context(call: Call) -> Reply:
    """Write CLAUDE.md anew, or print what it would hold."""
    generated = call.runtime.context
    generated.async_drop()
    text = await generated.async_text()
    if call.args.print:
        call.page.verbatim(text)
        return Reply({"text": text})
    if not call.context.settings[AUTO_GENERATE_CONTEXT]:
        raise InvalidRequestError("cmd_context_off")
    await call.async_sync()
    call.page.say(Message("cmd_context_written"))
    return Reply({"file": FILE, "bytes": len(text.encode())})


def _broken_entries(config: Mapping[str, Any]) -> Iterator[str]:
    """Yield what Core's check lets through: it only notes a broken automation or script on it."""
    automations = [(one.get("alias") or one.get("id"), one) for one in config.get("automation", ())]
    for domain, entries in (
        ("automation", automations),
        ("script", config.get("script", {}).items()),
    ):
        for name, entry in entries:
            if reason := getattr(entry, "validation_error", None):
                yield f"{domain} {name or '?'}: {reason}"


async def _async_check_file(call: Call, path: str) -> Reply:
    hass = call.context.hass
    name = call.in_copy(path)
    root = Path(hass.config.config_dir)
    if name is None or not await hass.async_add_executor_job(_is_checkable, root, name):
        raise InvalidRequestError("cmd_no_such_yaml", path=path)
    fault = await hass.async_add_executor_job(_fault, root, name)
    about = {"file": name, "reason": fault or ""}
    call.page.say(Message("cmd_unreadable", about) if fault else Message("cmd_yaml_valid", about))
    data = {"valid": not fault, "errors": [f"{name}: {fault}"] if fault else [], "warnings": []}
    return Reply(data, Code.FAILED if fault else Code.DONE)


def _is_checkable(root: Path, name: str) -> bool:
    try:
        path = (root / name).resolve(strict=True).relative_to(root.resolve())
    except OSError, ValueError:
        return False
    hidden = any(part.startswith(".") for part in path.parts)
    return path.suffix in (".yaml", ".yml") and path.name.casefold() != SECRETS and not hidden


def _fault(root: Path, name: str) -> str | None:
    try:
        parse(SourceFile(name, read_text(root / name)))
    except (HomeAssistantError, OSError, RecursionError, ValueError, yaml.YAMLError) as error:
        return describe(error)
    return None
