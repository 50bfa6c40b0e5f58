"""The chat's one door: for the panel, the terminal, and whatever opens conversations."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import HomeAssistant, callback
import voluptuous as vol

from ...base import limits
from ...base.errors import InvalidRequestError
from ...base.listeners import Observable
from ...base.run import Failure, RunError
from ...base.settings import CHAT_MAX_SESSIONS, CHAT_MODEL, ENABLE_TERMINAL, Settings
from ...base.texts import Message
from ...claude.account import Standing, standing_of
from ...claude.link import Link
from ...claude.runner import Runner
from ...claude.runs import Runs
from ...guard.approvals import Approvals
from ..shell.shell import Shell
from .archive import Archive
from .brief import Brief, about_record
from .conversation import Conversation, Mark, as_title, is_session_id
from .index import Index
from .items import Notice
from .mirror import Mirror
from .models import Models
from .offers import Offers
from .palette import Palette
from .processes import Processes
from .scrollback import Scrollbacks
from .speaker import Speaker
from .trash import Trash
from .trial import Trial
from .turn import CUT, FRESH, Turn
from .turns import Turns
from .upkeep import Upkeep, has_shell


class Unavailable(StrEnum):
    """Why no message can be sent."""

    OFF = "off"
    UNPAIRED = "unpaired"
    UNREACHABLE = "unreachable"
    SIGNED_OUT = "signed_out"
    NO_SANDBOX = "no_sandbox"


class Chats(Observable):
    """Listeners hear of all but a scrollback's items, of which `scrollbacks` tells."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        link: Link | None,
        runner: Runner,
        runs: Runs,
        shell: Shell,
        approvals: Approvals,
        brief: Brief,
    ) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._link = link
        self._runs = runs
        self._approvals = approvals
        self.terminal_holds: Callable[[str], bool] = lambda _: False
        """Tells, by the CLI's id, whether a terminal session has a conversation open."""
        self.models = Models(settings)
        self.palette = Palette(runner, shell, self.models)
        self.index = index = Index(hass, self.models)
        self.scrollbacks: Scrollbacks = Scrollbacks(hass, lambda key: key in self.turns.lines)
        self._processes = Processes(hass, entry, settings, link, runner, index, self.scrollbacks)
        self._speaker = Speaker(hass, settings, runner, runs, shell, brief, index, self.models)
        self.turns: Turns = Turns(hass, entry, link, runner, index, self._processes, self._speaker)
        self._mirror = Mirror(link, index, self.scrollbacks, self._processes, self.turns)
        self.trash = Trash(link, index, self.scrollbacks)
        self.offers = Offers(index, self.scrollbacks)
        self.archive = Archive(index, self.scrollbacks, self.trash)
        self.upkeep = Upkeep(hass, entry, settings, link, self._mirror, self.trash)

    async def async_start(self) -> None:
        """Load the index and begin, until the entry is unloaded."""
        await self.index.async_load()
        for one in self.index.listed():
            if one.answering:
                (scrollback := await self.scrollbacks.async_get(one.id)).stop_tools()
                scrollback.add(CUT)
                one.answering = False
                self.index.async_changed()
        self.index.async_listen(self.async_notify)
        hass, on_unload = self._hass, self._entry.async_on_unload
        on_unload(self._async_stop)
        on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, self._async_stop))
        on_unload(self._entry.add_update_listener(self._async_settings_changed))
        on_unload(self._approvals.async_listen(self.async_notify))
        if self._link:
            on_unload(self._link.async_listen(self.async_notify))
        self.upkeep.async_start()

    @property
    def unavailable(self) -> Unavailable | None:
        """Return why a message would get no answer, as far as is known."""
        if not self._settings[ENABLE_TERMINAL]:
            return Unavailable.OFF
        standing = standing_of(self._link)
        if standing in (Standing.UNPAIRED, Standing.UNREACHABLE):
            return Unavailable(standing.value)
        if standing is not Standing.CONNECTING and not has_shell(self._link):
            return Unavailable.NO_SANDBOX
        return Unavailable.SIGNED_OUT if standing is Standing.SIGNED_OUT else None

    def mark(self, conversation: Conversation) -> Mark:
        """Return what state a conversation is in."""
        if conversation.is_record:
            return Mark.RECORD
        if self._approvals.waiting(conversation.id):
            return Mark.NEEDS_OK
        if turns := self.turns.of(conversation):
            return Mark.ANSWERING if any(turn.text for turn in turns) else Mark.LIVE
        if self.terminal_holds(conversation.session_id):
            return Mark.TERMINAL
        return Mark.LIVE if self._processes.is_live(conversation) else Mark(conversation.resting)

    def trial(self) -> Trial | None:
        """Return a conversation to try the chat with, or None if another would have to make way."""
        listed, processes = self.index.listed(), self._processes
        taken = sum(self.turns.is_busy(one) or processes.is_live(one) for one in listed)
        if self._link is None or taken >= self._settings[CHAT_MAX_SESSIONS]:
            return None
        return Trial(self._link, self._runs, self._speaker, processes)

    def about_finding(self, finding_id: str) -> Conversation | None:
        """Return the latest discussion of a finding."""
        return next((one for one in self.index.listed() if one.finding == finding_id), None)

    @callback
    def async_create(
        self, *, title: str = "", finding: str | None = None, opening: str = ""
    ) -> Conversation:
        """Open a conversation. Keep `opening` under 6,000 characters."""
        conversation = Conversation(title=as_title(title), finding=finding, opening=opening)
        self.scrollbacks.create(conversation.id)
        self.index.async_add(conversation)
        return conversation

    async def async_send(self, key: str | None, text: str, user_id: str | None) -> Turn:
        """Take a message of the person's, or raise. With no key it begins a conversation.

        This returns at once: `await turn.async_answer()` gives the final text.
        """
        if not (text := text.strip()) or len(text) > limits.PROMPT:
            raise InvalidRequestError("chat_bad_message", length=limits.PROMPT)
        return await self._async_begin(key, text, user_id)

    async def async_resume(self, key: str) -> None:
        """Start a conversation's process, without saying anything."""
        if not self.turns.of(self.index.get(key)):
            await (await self._async_begin(key, "", None)).async_answer()

    async def async_start_fresh(self, key: str) -> None:
        """Go on without the context that was lost."""
        scrollback = await self.scrollbacks.async_get((conversation := self.index.get(key)).id)
        if self.mark(conversation) is not Mark.LOST:
            raise InvalidRequestError("chat_not_lost")
        conversation.start_afresh()
        scrollback.add(FRESH)
        self.index.async_changed()

    async def async_delete(
        self, keys: Iterable[str], *, close: bool = False
    ) -> tuple[list[Conversation], list[Conversation]]:
        """Move conversations to the trash. Return them, and the open ones that were skipped."""
        deleted, skipped = [], []
        for one in filter(None, map(self.index.find, dict.fromkeys(keys))):
            if close:
                await self.turns.async_close(one)
            is_open = self.turns.of(one) or self._processes.is_live(one)
            if is_open or self.terminal_holds(one.session_id):
                skipped.append(one)
            else:
                self.trash.async_put(one)
                self._approvals.async_forget(one.id)
                deleted.append(one)
        return deleted, skipped

    @callback
    def async_pick_model(self, model: str, key: str | None) -> None:
        """Set the chat's model. Each process is started anew with its next message."""
        if key is not None and self.turns.is_busy(self.index.get(key)):
            raise InvalidRequestError("chat_model_answering")
        try:
            model = CHAT_MODEL.validate(model)
        except vol.Invalid:
            raise InvalidRequestError("chat_bad_model") from None
        self._settings.async_store(self._hass, {CHAT_MODEL.key: model})

    async def async_ask_the_cli(self) -> None:
        """Bring the palette and the list of models up to date, if the CLI can be had."""
        if has_shell(self._link) and self._settings[ENABLE_TERMINAL]:
            await self.palette.async_refresh(self._speaker.probe())
            self.index.async_changed()

    async def async_hand_over(self, key: str) -> str:
        """Let go of a conversation for the terminal, and return the CLI's id."""
        conversation = self._continuable(key)
        if conversation.finding:
            raise InvalidRequestError("chat_discussion_stays")
        if conversation.resting == Mark.LOST or not conversation.begun:
            raise InvalidRequestError("chat_nothing_to_hand_over")
        await self.turns.async_close(conversation)
        conversation.resting = Mark.TERMINAL
        self.index.async_changed()
        return conversation.session_id

    async def async_take_back(self, session_id: str) -> str:
        """Return our id for the CLI's, with what was said in the terminal in its scrollback."""
        if not is_session_id(session_id):
            raise InvalidRequestError("chat_unknown")
        if (conversation := self.index.with_session(session_id)) is None:
            self.index.async_add(conversation := Conversation(session_id=session_id))
        conversation.deleted_at = None
        # After `/clear` there, the one that was handed over is another, and just as free.
        for one in self.index.listed():
            if one.resting == Mark.TERMINAL and not self.terminal_holds(one.session_id):
                one.resting = Mark.PAUSED
        self.index.async_changed()
        with suppress(RunError):
            await self._mirror.async_catch_up(conversation)
        return conversation.id

    async def async_ask_about(self, key: str) -> Conversation:
        """Open a new chat that knows a record."""
        if not (record := self.index.get(key)).is_record:
            raise InvalidRequestError("chat_no_record")
        items = (await self.scrollbacks.async_get(key)).items.values()
        opened = self.async_create(title=record.title, opening=about_record(record.source, items))
        about = Message("chat_about_record", {"title": record.title})
        self.scrollbacks.loaded[opened.id].add(Notice.of(about))
        return opened

    def _continuable(self, key: str) -> Conversation:
        if (conversation := self.index.get(key)).is_record:
            raise InvalidRequestError("chat_is_record")
        return conversation

    async def _async_begin(self, key: str | None, text: str, user_id: str | None) -> Turn:
        if not self._settings[ENABLE_TERMINAL]:
            raise InvalidRequestError("chat_off")
        conversation = None if key is None else self._continuable(key)
        if (argv := self.palette.argv(text)) is None:
            await self._async_get_ready(conversation)
        if conversation is None:
            # Before it exists, so that a refusal leaves nothing behind.
            if argv is None:
                self._processes.async_make_room(self.turns.is_busy, Conversation())
            conversation = self.async_create()
        scrollback = await self.scrollbacks.async_get(conversation.id)
        if self.terminal_holds(self.index.get(conversation.id).session_id):
            raise InvalidRequestError("chat_in_terminal")
        self.turns.async_add(turn := Turn(conversation, scrollback, text, user_id, argv))
        conversation.title = conversation.title or as_title(text)
        return turn

    async def _async_get_ready(self, conversation: Conversation | None) -> None:
        if self._link is None:
            raise RunError(Failure.NO_SHIM)
        if not await self._link.async_has_shell():
            raise RunError(Failure.NO_SHELL)
        if conversation and not (
            self.turns.of(conversation) or self._processes.is_live(conversation)
        ):
            with suppress(RunError):
                await self._mirror.async_catch_up(conversation)

    async def _async_settings_changed(self, *_: object) -> None:
        if self._settings[ENABLE_TERMINAL]:
            self._processes.async_make_room(self.turns.is_busy)
        else:
            await asyncio.gather(*map(self.turns.async_close, self.index.listed()))

    async def _async_stop(self, *_: object) -> None:
        await self.turns.async_cut()
        await self.scrollbacks.async_close()
        await self.index.async_close()
