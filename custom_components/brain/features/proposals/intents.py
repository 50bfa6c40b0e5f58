"""Turns a sentence into a rule, a one-off, or a card that says why not."""

import asyncio
from dataclasses import replace
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.ulid import ulid_now

from ...base.caller import Caller, Face, Reach
from ...base.errors import BrainError, InvalidRequestError
from ...base.run import DEFAULT_MODEL, TURNS_WITH_TOOLS, NotPermittedError, RunSpec
from ...base.settings import MODEL, Settings
from ...base.texts import Message, Texts
from ...claude.runs import Runs
from ...claude.tally import one_line
from ...guard.contexts import async_get_contexts
from ...house.effects import async_acted_on
from ...house.house import House
from ...house.replay.replayer import DEFAULT_DAYS
from ..tasks.drafts import async_check_draft
from .model import AUTOMATION, Entry, Kind, Proposal, Status
from .one_offs import once
from .prompt import IMPOSSIBLE, SCHEMA, request, system_prompt
from .proposals import Proposals
from .verdicts import summary_of

_LOGGER = logging.getLogger(__name__)

LONGEST_SENTENCE = 300
TIMEOUT_SECONDS = 300

_NOT_ITS_TO_SET = ("id", "initial_state")


class Intents:
    """Claude only reads. Whatever goes wrong ends on the card."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        house: House,
        runs: Runs,
        proposals: Proposals,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._texts = texts
        self._house = house
        self._runs = runs
        self._proposals = proposals
        self._board = proposals.board
        self._tasks: dict[str, asyncio.Task[None]] = {}

    async def async_start(self) -> None:
        """Tell of the sentences that a restart has cut short."""
        for card in self._board.with_status(Status.THINKING):
            evidence = (Message("intent_interrupted"),)
            await self._board.async_move(card, Status.IMPOSSIBLE, evidence=evidence)
        self._entry.async_on_unload(self._board.async_listen(self._async_cancel_dropped))

    async def async_begin(self, said: str, context: Context) -> str:
        """Put a card up and return its id. Claude fills it in."""
        sentence = one_line(said)
        if not 0 < len(sentence) <= LONGEST_SENTENCE:
            raise InvalidRequestError("intent_length", limit=LONGEST_SENTENCE)
        by_model = async_get_contexts(self._hass).caller_of(context)
        if by_model and by_model.reach < Reach.HOUSE:
            raise NotPermittedError(context)
        card = Proposal(
            kind=Kind.RULE,
            change=ulid_now(),
            title=Message("quoted", {"text": sentence}),
            status=Status.THINKING,
            blocked=by_model.blocked if by_model else (),
        )
        await self._board.async_add(card)
        work = self._async_work(card, sentence, context.user_id)
        task = self._entry.async_create_background_task(self._hass, work, "brain intent", False)
        self._tasks[card.id] = task
        task.add_done_callback(lambda _: self._tasks.pop(card.id))
        return card.id

    @callback
    def _async_cancel_dropped(self) -> None:
        for key, task in self._tasks.items():
            if self._board.get(key) is None:
                task.cancel()

    async def _async_work(self, card: Proposal, sentence: str, user_id: str | None) -> None:
        try:
            answer = await self._async_ask(sentence, user_id)
            card = await self._async_drafted(card, answer)
        except Exception as error:
            if not isinstance(error, HomeAssistantError):
                _LOGGER.exception("A sentence could not be turned into an automation")
            reason = Message("intent_failed", {"reason": self._texts.say_error(error)})
            card = replace(card, status=Status.IMPOSSIBLE, evidence=(reason,))
        if self._board.get(card.id):
            await self._board.async_move(card, card.status)

    async def _async_ask(self, sentence: str, user_id: str | None) -> dict[str, Any]:
        caller = Caller(
            face=Face.PROPOSAL,
            reach=Reach.HOUSE,
            read_only=True,
            run_id=ulid_now(),
            user_id=user_id,
            words=sentence,
            language=self._hass.config.language,
            cameras=False,
        )
        spec = RunSpec(
            caller=caller,
            system=system_prompt(self._hass),
            prompt=request(sentence),
            model=self._settings[MODEL] or DEFAULT_MODEL,
            max_turns=TURNS_WITH_TOOLS,
            timeout=TIMEOUT_SECONDS,
            schema=SCHEMA,
        )
        data: dict[str, Any] = (await self._runs.async_answer(spec)).data
        return data

    async def _async_drafted(self, card: Proposal, answer: dict[str, Any]) -> Proposal:
        """Return the card with an automation that could be written now, or raise."""
        explanation = Message("quoted", {"text": one_line(answer["explanation"])})
        card = replace(card, evidence=(explanation,))
        if answer["kind"] == IMPOSSIBLE:
            return replace(card, status=Status.IMPOSSIBLE)
        given = answer.get("automation", {})
        config = {key: value for key, value in given.items() if key not in _NOT_ITS_TO_SET}
        config = {"alias": self._texts.say(card.title)} | config
        walked = await async_check_draft(self._hass, self._house, AUTOMATION, config)
        if (kind := Kind(answer["kind"])) is Kind.ONE_OFF:
            self._proposals.check_room_for_one_off()
            if "use_blueprint" in config:
                raise InvalidRequestError("intent_blueprint")
            config = once(config)
        card = replace(
            card,
            kind=kind,
            status=Status.OPEN,
            entries=(Entry(AUTOMATION, config),),
            entities=tuple(sorted(async_acted_on(self._hass, walked.calls))),
        )
        await self._proposals.writer.async_preview(card)
        if kind is Kind.ONE_OFF:
            return card
        try:
            replayed = summary_of(await self._proposals.async_replay(card, DEFAULT_DAYS))
        except BrainError as error:
            if str(error.translation_key).startswith("replay_runaway"):
                raise
            replayed = Message("replay_failed", {"reason": self._texts.say_error(error)})
        return replace(card, evidence=(explanation, replayed))
