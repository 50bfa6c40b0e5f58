"""Follows the running house, and hands on each move of a thing that can be controlled."""

from collections.abc import Callable
from typing import Any

from homeassistant.auth import EVENT_USER_ADDED
from homeassistant.components.conversation.chat_log import AssistantContent, current_chat_log
from homeassistant.components.conversation.const import HOME_ASSISTANT_AGENT
from homeassistant.const import ATTR_ENTITY_ID, EVENT_CALL_SERVICE
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er

from ...base.caller import Caller
from ...base.const import DOMAIN
from ...base.state_changes import async_listen_past_readings
from .causes import TELLING_DOMAINS, TELLING_EVENTS, Cast, Doing
from .model import CONTROLLED, Cause, Move
from .tracker import WITH_TARGET, Seen, Tracker, target_in

_FOLLOWED = CONTROLLED | TELLING_DOMAINS


@callback
def _is_followed(data: EventStateChangedData) -> bool:
    return (new := data["new_state"]) is not None and new.domain in _FOLLOWED


def _seen(state: State) -> Seen:
    target = target_in(state.attributes) if state.domain in WITH_TARGET else None
    return Seen(state.last_updated, state.entity_id, state.state, target, state.context)


def _is_answering() -> bool:
    """Tell whether the running code is part of a conversation's turn that has not ended."""
    if (chat_log := current_chat_log.get()) is None:
        return False
    last = chat_log.content[-1]
    return bool(last.tool_calls) if isinstance(last, AssistantContent) else last.role != "system"


async def async_system_users(hass: HomeAssistant) -> set[str]:
    """Return the ids of the users that are programs, such as the Supervisor."""
    return {user.id for user in await hass.auth.async_get_users() if user.system_generated}


class Listener:
    """Adds what only the running house knows to what the tracker can tell."""

    def __init__(
        self,
        hass: HomeAssistant,
        cast: Cast,
        caller_of: Callable[[Context], Caller | None],
        moved: Callable[[Move], None],
    ) -> None:
        self._hass = hass
        self._cast = cast
        self._caller_of = caller_of
        self._moved = moved
        self._tracker = Tracker(cast)

    @callback
    def async_listen(self) -> list[CALLBACK_TYPE]:
        """Begin, and return what ends it."""
        listen = self._hass.bus.async_listen
        return [
            async_listen_past_readings(self._hass, self._async_changed, _is_followed),
            listen(EVENT_USER_ADDED, self._async_user_added),
            *(listen(event_type, self._async_told) for event_type in TELLING_EVENTS),
        ]

    @callback
    def async_doing(self, context: Context) -> Doing:
        """Return whose doing a context is."""
        self._async_recognise(context)
        return self._tracker.causes.doing(context)

    @callback
    def _async_told(self, event: Event[Any]) -> None:
        context, causes = event.context, self._tracker.causes
        self._async_recognise(context)
        # A pipeline that handles a sentence itself leaves no other mark on its context.
        if event.event_type == EVENT_CALL_SERVICE and not context.parent_id and _is_answering():
            causes.claim(context, Cause.VOICE, HOME_ASSISTANT_AGENT)
        self._tracker.note_event(event.time_fired, str(event.event_type), event.data, context)

    @callback
    def _async_changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if new is None or (old and old.state == new.state and new.domain not in WITH_TARGET):
            return
        if new.domain == "conversation":
            entry = er.async_get(self._hass).async_get(new.entity_id)
            if entry and entry.platform == DOMAIN:
                self._cast.own_agents.add(new.entity_id)
        self._async_recognise(new.context)
        if move := self._tracker.follow(_seen(old) if old else None, _seen(new)):
            self._moved(move)

    @callback
    def _async_recognise(self, context: Context) -> None:
        """Claim a context that is brAIn's own, or that of a run whose start was missed."""
        causes, origin = self._tracker.causes, context.origin_event
        if causes.is_claimed(context):
            return
        first = str(origin.data.get(ATTR_ENTITY_ID, "")) if origin else ""
        if first.startswith("automation.") and not context.user_id:
            causes.claim(context, Cause.AUTOMATION, first)
        elif caller := self._caller_of(context):
            causes.claim_for_face(context, caller.face)
        elif hasattr(context, "source"):
            # The `OwnContext` of a fix or of self-healing, which a higher layer defines.
            causes.claim(context, Cause.BRAIN)

    async def _async_user_added(self, _: Event[Any]) -> None:
        self._cast.system_users.update(await async_system_users(self._hass))
