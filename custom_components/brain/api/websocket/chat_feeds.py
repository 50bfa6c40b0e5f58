"""The chat's subscriptions. `frontend/src/panel/ask/wire.ts` describes their events."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any, override

import voluptuous as vol

from ...base.errors import BrainError
from ...base.listeners import Observable
from ...base.settings import ACT_WITHOUT_ASKING, TERMINAL_UI
from ...base.texts import Message, Texts
from ...claude.status import Credential, ShimStatus
from ...features.chat.chats import Chats
from ...features.chat.conversation import YOURS, Conversation, Mark
from ...features.chat.items import Choices, Item, Level, Notice, Text, Thinking, User, to_stored
from .feed import Feed, feed
from .registry import Call

PAUSE_SECONDS = 0.05
"""Between two events, in which an answer's words gather."""

_GONE = Notice.of(Message("chat_scrollback_gone"), Level.WARNING)


@feed("chat/list")
class ChatList(Feed):
    """Every conversation with its mark, and why the chat cannot be used."""

    @override
    def follows(self) -> Iterable[Observable]:
        self.call.runtime.chats.upkeep.async_request()
        return [self.call.runtime.chats]

    @override
    async def async_read(self) -> object:
        chats, settings = self.call.runtime.chats, self.call.runtime.settings
        listed = chats.index.listed()
        counts = Counter(one.source for one in listed)
        return {
            "unavailable": chats.unavailable,
            "conversations": [_row(chats, one) for one in listed],
            "sources": [
                {
                    "source": source,
                    "label": self.call.texts.say(Message(f"chat_source_{source}")),
                    "count": counts[source],
                }
                for source in (YOURS, *sorted(counts.keys() - {YOURS}))
            ],
            "model": chats.models.name(chats.models.chosen),
            "face": settings[TERMINAL_UI],
            "acts_without_asking": settings[ACT_WITHOUT_ASKING],
        }


@feed("chat/conversation", fields={vol.Required("conversation"): str})
class OneConversation(Feed):
    """All of a conversation, and from then on what has changed."""

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._chats = call.runtime.chats
        self._source: Mapping[int, Item] | None = None
        self._sent: Mapping[int, Item] = {}
        self._last: dict[str, Any] = {}

    @override
    def follows(self) -> Iterable[Observable]:
        return (self._chats, self._chats.scrollbacks)

    @override
    async def async_read(self) -> object:
        if self._last:
            await asyncio.sleep(PAUSE_SECONDS)
        if (conversation := self._chats.index.find(self.call["conversation"])) is None:
            return self._event(None, {})
        scrollback = await self._chats.scrollbacks.async_get(conversation.id)
        if not self._last:
            self._chats.upkeep.async_request()
        beyond_repair = conversation.is_record or conversation.resting == Mark.LOST
        is_gone = beyond_repair and not (scrollback.whole or scrollback.items)
        return self._event(self._head(conversation), {1: _GONE} if is_gone else scrollback.items)

    def _event(self, head: object, items: Mapping[int, Item]) -> dict[str, Any]:
        reset = items is not self._source and (not self._last or items != self._sent)
        before: Mapping[int, Item] = {} if reset else self._sent
        whole, appended = [], []
        for number, item in items.items():
            if (old := before.get(number)) == item:
                continue
            if (added := _added(old, item)) is None:
                whole.append({"id": number, **_shown(item, self.call.texts)})
            else:
                appended.append({"id": number, "text": added})
        self._source, self._sent = items, dict(items)
        if reset or whole or appended or head != self._last["head"]:
            self._last = {
                # The same word twice must not make the same event, which would not be sent.
                "serial": self._last.get("serial", 0) + 1,
                "head": head,
                "reset": reset,
                "first": next(iter(items), 1),
                "items": whole,
                "appended": appended,
            }
        return self._last

    def _head(self, conversation: Conversation) -> dict[str, Any]:
        chats, link = self._chats, self.call.runtime.link
        status = link.status if link else ShimStatus()
        turns = chats.turns.of(conversation)
        model = "" if conversation.is_record else chats.models.of(conversation)
        return {
            **_row(chats, conversation),
            "activity": asdict(turns[0].activity) if turns and turns[0].text else None,
            "queued": [turn.text for turn in turns[1:] if turn.text],
            "model": chats.models.name(model),
            "context_tokens": conversation.context_tokens,
            "context_window": chats.models.windows.get(model),
            "session_id": conversation.session_id if conversation.begun else None,
            "directory": status.folder,
            "billing": None if status.credential is Credential.NONE else status.credential,
        }


def _row(chats: Chats, conversation: Conversation) -> dict[str, Any]:
    return {
        "id": conversation.id,
        "title": conversation.title,
        "source": conversation.source,
        "mark": chats.mark(conversation),
        "updated_at": conversation.updated_at.isoformat(),
        "finding": conversation.finding,
    }


def _added(old: Item | None, new: Item) -> str | None:
    """Return the text by which an item has grown, if that is all that has changed."""
    match old, new:
        case (Text(had), Text(has)) | (Thinking(had), Thinking(has)) if has.startswith(had):
            return has[len(had) :]
    return None


def _shown(item: Item, texts: Texts) -> dict[str, Any]:
    match item:
        case Notice():
            if item.from_error:
                text = texts.say_error(BrainError(item.key, **item.placeholders))
            else:
                text = texts.say(Message.from_stored(asdict(item)))
            return {"kind": item.kind, "key": item.key, "text": text, "level": item.level}
        case User():
            return {"kind": item.kind, "text": item.text}
        case Choices():
            return {"kind": item.kind, "labels": item.labels, "chosen": item.chosen}
    return to_stored(item)
