"""`ha service call` and `ha notify`: Claude's own tools, typed."""

from collections.abc import Sequence
from typing import Any

from homeassistant.util.json import json_loads

from ...base.errors import InvalidRequestError
from ...base.extent import check_request
from ...base.texts import Message
from .call import Call, Reply
from .outcomes import show_call, show_change
from .registry import UsageError, argument, command, flag


@command(
    "ha service call",
    argument("action"),
    argument("fields", nargs="*", metavar="FIELD=VALUE"),
    flag("--response"),
)
async def call_action(call: Call) -> Reply:
    """Call an action. One of brAIn's that makes a change answers with its diff."""
    domain, _, name = call.args.action.lower().partition(".")
    if not name:
        raise UsageError("cmd_bad_value", name="ACTION")
    if not call.context.hass.services.has_service(domain, name):
        raise InvalidRequestError("cmd_no_such_action", action=call.args.action)
    arguments = {"domain": domain, "service": name, "data": _data(call.args.fields)}
    check_request(arguments)
    result = await call.async_tool(
        "call_service", arguments | {"return_response": call.args.response}
    )
    return show_call(call, result) if "called" in result else show_change(call, result)


@command("ha notify", argument("message", nargs="+"), argument("--title"), argument("--to"))
async def notify(call: Call) -> Reply:
    """Send a message, by default to Home Assistant's own notifications."""
    args, hass = call.args, call.context.hass
    given = {"message": " ".join(args.message), "title": args.title, "target": args.to}
    if not given["message"].strip():
        raise UsageError("cmd_incomplete")
    actions = hass.services.async_services_for_domain("notify").keys() - {"send_message"}
    known = sorted({*hass.states.async_entity_ids("notify"), *(f"notify.{one}" for one in actions)})
    result = await call.async_tool(
        "send_notification",
        {name: value for name, value in given.items() if value},
        otherwise=InvalidRequestError("cmd_no_such_notifier", known=", ".join(known) or "-"),
    )
    return show_call(call, result, Message("cmd_sent"))


def _data(fields: Sequence[str]) -> dict[str, Any]:
    """Read `name=value`, where a value is JSON if it can be, and whole JSON objects."""
    data: dict[str, Any] = {}
    for field in fields:
        name, equals, value = field.partition("=")
        if isinstance(whole := _value(field), dict):
            data |= whole
        elif equals and name.isidentifier():
            data[name] = _value(value)
        else:
            raise UsageError("cmd_bad_value", name="FIELD=VALUE")
    return data


def _value(text: str) -> Any:
    try:
        return json_loads(text)
    except ValueError:
        return text
