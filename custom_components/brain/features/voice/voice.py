"""Takes a turn of a voice conversation."""

from contextlib import aclosing
from dataclasses import replace
from datetime import datetime
import re
import time
from typing import Any

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    intent,
)
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...base import limits
from ...base.caller import Caller, Face, Reach
from ...base.const import AGENT_SUBENTRY
from ...base.errors import BrainError
from ...base.listeners import Observable
from ...base.run import Failure, NotPermittedError, Priority, RunError, RunSpec
from ...base.settings import ASSIST_FAST_MODE, ENABLE_ASSIST_INTEGRATION, MODEL, Settings
from ...base.texts import Message, Texts, say_error
from ...claude.link import Link
from ...claude.runner import Runner
from ...claude.runs import Runs
from ...guard.guard import Guard
from ...house.house import House
from .agent import DEFAULT_MODEL, Agent
from .maps import Maps
from .prompt import Moment, history_prompt, system_prompt, turn_prompt
from .spare import Spare
from .transcript import Progress, deltas, said_before

FALLBACK_MODEL = "haiku"
MAX_TURNS = 40
MAX_CLEARED = 200
MAX_SPEAKERS = 1000
SESSIONS = "voice/"

# These say something of the one request, not of whether voice works.
_NO_FAULT = (Failure.EMPTY, Failure.PARTIAL, Failure.PERMISSION, Failure.REFUSED)
_CODE = re.compile(r"\s*\[\w+\]$")


class Voice(Observable):
    """Serves every agent. Listeners hear when a turn has ended or a setting has changed."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        house: House,
        guard: Guard,
        link: Link | None,
        runner: Runner,
        runs: Runs,
    ) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._texts = texts
        self._guard = guard
        self._runner = runner
        self._runs = runs
        self._spare = Spare(hass, link, runner, self._async_likely_run)
        self._maps = Maps(hass, house, self._spare.async_renew_soon)
        self._cleared: dict[str | None, datetime] = {}
        self._speakers: dict[str, tuple[str | None, Reach]] = {}
        self._last_used: tuple[str, Reach] | None = None
        self.last_failure: Failure | None = None
        self.last_latency_ms: int | None = None

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        stops = [*self._maps.async_listen(), *self._spare.async_start()]
        stops.append(self._entry.add_update_listener(self._async_entry_changed))
        for stop in stops:
            self._entry.async_on_unload(stop)

    @property
    def enabled(self) -> bool:
        """Tell whether the agents are switched on."""
        return self._settings[ENABLE_ASSIST_INTEGRATION]

    def agents(self) -> dict[str, Agent]:
        """Return the agents by their subentry's id."""
        subentries = self._entry.subentries.values()
        return {s.subentry_id: Agent.of(s) for s in subentries if s.subentry_type == AGENT_SUBENTRY}

    async def async_map(self, agent: Agent) -> str:
        """Return the map of rooms that an agent is given, as JSON."""
        return await self._maps.async_get(Caller.reading(Face.VOICE, agent.reach, ""))

    async def async_clear(self, conversation_id: str | None) -> None:
        """Forget one conversation, or with None all of them."""
        if conversation_id is None:
            self._cleared.clear()
        elif len(self._cleared) >= MAX_CLEARED:
            # Forgetting more than was asked is the harmless way to stay small.
            return await self.async_clear(None)
        self._cleared[conversation_id] = dt_util.utcnow()
        prefix = SESSIONS if conversation_id is None else f"{SESSIONS}{conversation_id}/"
        return await self._runner.async_end_sessions(prefix)

    async def async_turn(
        self, agent: Agent, heard: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        """Stream Claude's answer into the chat log. A failed turn is never tried again."""
        began, progress = time.monotonic(), Progress()
        try:
            spec = await self._async_spec(agent, heard, chat_log)
            done = self._texts.say(Message("voice_done"))
            async with aclosing(self._runs.async_stream(spec)) as events:
                stream = deltas(events, spec.caller.run_id, progress, done)
                async for _ in chat_log.async_add_delta_content_stream(heard.agent_id, stream):
                    pass
        except BrainError as error:
            if isinstance(error, RunError) and error.code not in _NO_FAULT:
                self.last_failure = error.code
            return self._failed(error, heard, chat_log, acted=bool(progress.acts))
        else:
            self.last_failure = None
            return conversation.async_get_result_from_chat_log(heard, chat_log)
        finally:
            if progress.first_word_at:
                self.last_latency_ms = round((progress.first_word_at - began) * 1000)
            self._spare.async_renew_soon()
            self.async_notify()

    def _failed(
        self,
        error: BrainError,
        heard: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        *,
        acted: bool,
    ) -> conversation.ConversationResult:
        sentence = _CODE.sub("", say_error(self._hass, error)).replace(" →", ",")
        if acted:
            sentence = f"{self._texts.say(Message('voice_interrupted'))} {sentence}"
        # In the log too: it ends a speech that has begun, and a follow-up knows how this one went.
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(heard.agent_id, sentence)
        )
        response = intent.IntentResponse(heard.language)
        response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, sentence)
        return conversation.ConversationResult(response, chat_log.conversation_id)

    async def _async_spec(
        self, agent: Agent, heard: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> RunSpec:
        user_id, words = heard.context.user_id, heard.text.strip()
        user = await self._hass.auth.async_get_user(user_id) if user_id else None
        if self._guard.caller_of(heard.context) or (user_id and not user):
            raise NotPermittedError(heard.context)
        if not self.enabled:
            raise BrainError("voice_off")
        if not 0 < len(words) <= limits.SPOKEN:
            raise BrainError("voice_length", limit=limits.SPOKEN)
        reach = agent.reach if user is None or user.is_admin else Reach.VOICE
        self._last_used = (agent.id, reach)
        await self._async_note_speaker(chat_log.conversation_id, user_id, reach)
        cleared = max(
            (self._cleared[k] for k in (None, chat_log.conversation_id) if k in self._cleared),
            default=None,
        )
        earlier, meanwhile = said_before(chat_log, heard.agent_id, cleared)
        room = self._room(heard)
        floor = fr.async_get(self._hass).async_get_floor(room.floor_id or "") if room else None
        moment = Moment(
            language=heard.language,
            room=room.name if room else None,
            floor=floor.name if floor else None,
            speaker=user.name if user else None,
            meanwhile=meanwhile,
            instructions=heard.extra_system_prompt or chat_log.extra_system_prompt,
        )
        chat_log.extra_system_prompt = moment.instructions
        spec = await self._async_blank_run(agent, reach, user)
        # A conversation's id may be used again long after Home Assistant has forgotten it.
        begun = chat_log.content[0].created
        session = f"{SESSIONS}{chat_log.conversation_id}/{begun}/{cleared}/{agent.id}/{user_id}"
        return replace(
            spec,
            caller=replace(
                spec.caller,
                user_id=user_id,
                words=words,
                device_id=heard.device_id,
                language=heard.language,
            ),
            prompt=turn_prompt(moment, words),
            history=history_prompt(earlier),
            session=session if self._settings[ASSIST_FAST_MODE] else None,
        )

    async def _async_note_speaker(self, key: str, user_id: str | None, reach: Reach) -> None:
        """Begin afresh when someone else, or a narrower agent, takes a conversation over."""
        earlier_user, earlier_reach = self._speakers.pop(key, (user_id, reach))
        self._speakers[key] = (user_id, reach)
        if len(self._speakers) > MAX_SPEAKERS:
            del self._speakers[next(iter(self._speakers))]
        if earlier_user != user_id or earlier_reach > reach:
            await self.async_clear(key)

    async def _async_blank_run(self, agent: Agent, reach: Reach, user: User | None) -> RunSpec:
        """Return a run of this agent that nobody has spoken to yet."""
        caller = Caller(
            face=Face.VOICE,
            reach=reach,
            read_only=False,
            run_id=ulid_now(),
            user_id=None,
            words="",
            blocked=agent.blocked,
        )
        sees_all = user is None or user.permissions.access_all_entities(POLICY_READ)
        area_map = await self._maps.async_get(caller) if sees_all else "{}"
        model = self._settings[MODEL] if agent.model == DEFAULT_MODEL else agent.model
        return RunSpec(
            caller=caller,
            system=system_prompt(self._hass, agent, area_map, shell=reach is Reach.FULL),
            prompt="",
            model=model or FALLBACK_MODEL,
            max_turns=MAX_TURNS,
            timeout=agent.timeout,
            priority=Priority.AT_ONCE,
        )

    async def _async_likely_run(self) -> RunSpec | None:
        """Return a run like the last one, or else like the first agent's."""
        agents = self.agents()
        if not (agents and self.enabled and self._settings[ASSIST_FAST_MODE]):
            return None
        agent_id, reach = self._last_used or ("", Reach.FULL)
        agent = agents.get(agent_id) or next(iter(agents.values()))
        return await self._async_blank_run(agent, min(reach, agent.reach), None)

    @callback
    def _room(self, heard: conversation.ConversationInput) -> ar.AreaEntry | None:
        area_id = None
        if satellite := er.async_get(self._hass).async_get(heard.satellite_id or ""):
            area_id = er.async_get_effective_area_id(self._hass, satellite)
        if not area_id and (device := dr.async_get(self._hass).async_get(heard.device_id or "")):
            area_id = dr.async_get_effective_area_id(self._hass, device)
        return ar.async_get(self._hass).async_get_area(area_id or "")

    async def _async_entry_changed(self, *_: object) -> None:
        self._last_used = None
        self._spare.async_renew_soon()
        if not (self.enabled and self._settings[ASSIST_FAST_MODE]):
            await self._runner.async_end_sessions(SESSIONS)
        self.async_notify()
