"""Learns whose doing each context is, from the events and states that carry it."""

from collections import OrderedDict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from homeassistant.components.conversation.const import HOME_ASSISTANT_AGENT
from homeassistant.const import ATTR_ENTITY_ID, EVENT_CALL_SERVICE
from homeassistant.core import Context

from ...base.caller import Face
from ...base.const import DOMAIN
from .model import BY_HAND, Cause

MAX_CONTEXTS = 5000

AUTOMATION_TRIGGERED = "automation_triggered"
_SCRIPT_STARTED = "script_started"
_OWN_ACTION = f"{DOMAIN}_action"
_CLOUD_VOICES = ("alexa_smart_home", "google_assistant_command")
TELLING_EVENTS = (
    *(EVENT_CALL_SERVICE, AUTOMATION_TRIGGERED, _SCRIPT_STARTED, _OWN_ACTION),
    *_CLOUD_VOICES,
)
TELLING_DOMAINS = frozenset({"assist_satellite", "conversation", "scene"})
"""Their entities write a state under the context in which they then act."""

_HEARING = ("listening", "processing")
_NEVER_LEAVES = {
    "turn_on": "off",
    "turn_off": "on",
    "lock": "unlocked",
    "unlock": "locked",
    "open_cover": "closed",
    "close_cover": "open",
    "open_valve": "closed",
    "close_valve": "open",
}
_DIMMING = ("brightness", "brightness_pct", "brightness_step", "brightness_step_pct", "percentage")


class Doing(NamedTuple):
    """A cause, and which one."""

    cause: Cause
    by: str | None = None
    user_id: str | None = None


NOBODY = Doing(Cause.UNATTRIBUTED)


@dataclass(frozen=True, slots=True)
class Cast:
    """Those whom a context alone does not give away."""

    system_users: set[str] = field(default_factory=set)
    own_agents: set[str] = field(default_factory=set)


@dataclass(slots=True)
class _Known:
    cause: Cause | None = None
    by: str | None = None
    ruled_out: dict[str, str | None] = field(default_factory=dict)
    """By entity, or by domain for a wider target: the state that none of the calls can lead to."""


def named_in(call: Mapping[str, Any]) -> Collection[str]:
    """Return the entity ids that a `call_service` event names outright."""
    named = _data_of(call).get(ATTR_ENTITY_ID)
    listed = named.split(",") if isinstance(named, str) else named
    if not isinstance(listed, list):
        return ()
    return [one.strip() for one in listed if isinstance(one, str) and "." in one]


def _data_of(call: Mapping[str, Any]) -> Mapping[str, Any]:
    return data if isinstance(data := call.get("service_data"), Mapping) else {}


class Causes:
    """The latest contexts. Whatever claims one first keeps it, so the outermost cause wins."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._known: OrderedDict[str, _Known] = OrderedDict()
        self._spoken_to: dict[str | None, str] = {}

    def is_claimed(self, context: Context) -> bool:
        """Tell whether more is known of a context than its user."""
        return self._claim_on(context) is not None

    def claim(self, context: Context, cause: Cause, by: str | None = None) -> None:
        """Give a context its cause, unless it has another. A later claim may add which one."""
        known = self._entry(context)
        if known.cause in (None, cause):
            known.cause, known.by = cause, known.by or by

    def claim_for_face(self, context: Context, face: object) -> None:
        """Note a context that brAIn made for a run."""
        if face != Face.VOICE:
            self.claim(context, Cause.BRAIN)
        elif context.parent_id is None:
            self.claim(context, Cause.VOICE, self._spoken_to.get(context.user_id))

    def note_event(self, event_type: str, data: Mapping[str, Any], context: Context) -> None:
        """Learn from one of `TELLING_EVENTS`."""
        by = by if isinstance(by := data.get(ATTR_ENTITY_ID), str) else None
        if event_type == EVENT_CALL_SERVICE:
            self._note_call(data, context)
        elif event_type == AUTOMATION_TRIGGERED:
            known = self._entry(context)
            known.cause, known.by = Cause.AUTOMATION, by
        elif event_type == _SCRIPT_STARTED:
            self.claim(context, Cause.SCRIPT, by)
        elif event_type == _OWN_ACTION:
            self.claim_for_face(context, data.get("face"))
        elif event_type in _CLOUD_VOICES:
            self.claim(context, Cause.VOICE)

    def note_state(self, entity_id: str, state: str, context: Context) -> None:
        """Learn from a state of one of `TELLING_DOMAINS`."""
        domain = entity_id.partition(".")[0]
        if domain == "scene":
            self.claim(context, Cause.SCENE, entity_id)
        elif domain == "conversation":
            self.claim(context, Cause.VOICE, entity_id)
            if entity_id in self._cast.own_agents:
                self._spoken_to[context.user_id] = entity_id
        elif state in _HEARING:
            self.claim(context, Cause.VOICE)

    def doing(self, context: Context) -> Doing:
        """Return whose doing a context is."""
        user_id = None if context.user_id in self._cast.system_users else context.user_id
        if (known := self._claim_on(context)) and known.cause:
            return Doing(known.cause, known.by, user_id)
        return Doing(Cause.PERSON, None, user_id) if user_id else NOBODY

    def doing_of(self, entity_id: str, state: str, context: Context) -> Doing:
        """Return who brought a state about. An entity keeps a call's context for 5 seconds."""
        if known := self._known.get(context.id):
            targets = (entity_id, entity_id.partition(".")[0])
            if {known.ruled_out[one] for one in targets if one in known.ruled_out} == {state}:
                return NOBODY
        return self.doing(context)

    def _claim_on(self, context: Context) -> _Known | None:
        if (known := self._known.get(context.id)) and known.cause:
            return known
        parent = self._known.get(context.parent_id or "")
        # What a thermostat makes of a spoken wish was not itself done by hand.
        return parent if parent and parent.cause and parent.cause not in BY_HAND else None

    def _note_call(self, call: Mapping[str, Any], context: Context) -> None:
        domain, action = str(call.get("domain")), str(call.get("service"))
        data, named = _data_of(call), named_in(call)
        if domain == "scene" and action in ("turn_on", "apply"):
            self.claim(context, Cause.SCENE, next(iter(named), None))
        elif (domain, action) == ("conversation", "process"):
            agent = str(data.get("agent_id") or HOME_ASSISTANT_AGENT)
            self.claim(context, Cause.VOICE, agent if "." in agent else None)
        out = None if any(key in data for key in _DIMMING) else _NEVER_LEAVES.get(action)
        ruled_out = self._entry(context).ruled_out
        for target in named or (domain,):
            ruled_out[target] = out if ruled_out.get(target, out) == out else None

    def _entry(self, context: Context) -> _Known:
        known = self._known.setdefault(context.id, _Known())
        self._known.move_to_end(context.id)
        if len(self._known) > MAX_CONTEXTS:
            self._known.popitem(last=False)
        return known
