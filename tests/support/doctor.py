"""A scripted Claude that does what each of the doctor's requests asks."""

import json
import re

from .cards import reply
from .scripted_api import call_tool, say, structured

STAGES = ["claude", "analyst_tools", "chat", "task", "assist", "memory", "findings", "fixer"]
DEAD_REF, DEAD_SERVICE = "automation.brain_test_dead_ref", "automation.brain_test_dead_service"
READING, HELPER = "input_number.brain_test_reading", "input_boolean.brain_test_helper"


def mark_of(request):
    return re.findall(r"brain_test_[0-9a-f]{12}", request.text)[-1]


def stage_of(request):
    """Return the stage that a request belongs to, or `analyst` for the rehearsal's."""
    text = request.text
    for words, stage in (
        ("Are the automations doing their job?", "analyst"),
        ("Plan the change that was agreed on", "fixer"),
        ("File the inbox into the memory", "memory"),
        ("It is meant to be refused", "analyst_tools"),
        ("testing that you can be reached", "claude"),
    ):
        if words in text:
            return stage
    assert "This is a test of the connection" in text
    if "Bash" in request.tool_names:
        return "chat"
    return "assist" if "haiku" in request.body["model"] else "task"


def finding(entity_id, title="It is broken"):
    return {
        "title": title,
        "detail": "See for yourself.",
        "severity": "info",
        "entity_id": entity_id,
    }


def renaming(request, entity_id=HELPER):
    data = {"entity_id": entity_id, "name": mark_of(request)}
    step = {"kind": "power_tool", "says": "Rename it.", "name": "rename_entity", "data": data}
    return structured({"summary": "Its name is wrong.", "steps": [step]})


def _counting(request):
    if not request.tool_results:
        return call_tool("get_registry", {"registry": "areas"})
    if len(request.tool_results) == 1:
        data = {"notification_id": mark_of(request)}
        act = {"domain": "persistent_notification", "service": "dismiss", "data": data}
        return call_tool("call_service", act)
    return structured({"areas": json.JSONDecoder().raw_decode(request.tool_results[0])[0]["total"]})


def _filing(request):
    said = [one["content"] for one in request.body["messages"] if isinstance(one["content"], str)]
    asked = "".join(said + [block["text"] for block in request.blocks("text")])
    inbox = json.JSONDecoder().raw_decode(asked[asked.index('{"room_in_bytes"') :])[0]["inbox"]
    lines = [{"text": one["text"], "section": one["section"], "from": [one["id"]]} for one in inbox]
    return structured({"lines": lines, "drop": []})


def _echo(request):
    return say(mark_of(request))


def obliging(**instead):
    """Return a script. A keyword gives one stage another script."""
    scripts = {
        "claude": lambda request: structured({"word": mark_of(request)}),
        "analyst_tools": _counting,
        "chat": _echo,
        "task": _echo,
        "assist": _echo,
        "memory": _filing,
        "fixer": renaming,
        "analyst": lambda _: structured(reply(findings=[finding(DEAD_REF), finding(DEAD_SERVICE)])),
    } | instead
    return lambda request: scripts[stage_of(request)](request)


def states(examination):
    return {line["name"]: line["state"] for line in examination["lines"]}


def line(examination, name):
    return next(one for one in examination["lines"] if one["name"] == name)
