"""Puts the journal into words for a person."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import translation

from ..base.const import DOMAIN
from ..base.texts import Message, Texts
from .journal import Entry, Journal, Status


async def async_describe(
    hass: HomeAssistant, journal: Journal, texts: Texts
) -> dict[str, dict[str, Any]]:
    """Return every change as JSON data, under its id."""
    actions = await translation.async_get_translations(hass, texts.language, "services", {DOMAIN})
    users = {user.id: user.name for user in await hass.auth.async_get_users()}
    listing = _Listing(journal, texts, actions, users)
    return {key: listing.describe(entry) for key, entry in journal.entries.items()}


class _Listing:
    def __init__(
        self,
        journal: Journal,
        texts: Texts,
        actions: Mapping[str, str],
        users: Mapping[str, str | None],
    ) -> None:
        self._entries = journal.entries
        self._undone = journal.undone()
        self._texts = texts
        self._actions = actions
        self._users = users

    def describe(self, entry: Entry) -> dict[str, Any]:
        held = entry.status is Status.HELD
        final = "irreversible" if entry.irreversible else "not_kept"
        return {
            "id": entry.id,
            "at": entry.at.isoformat(),
            "title": self._texts.say(self._title(entry)),
            "touched": list(entry.touched),
            "more": entry.touched_more,
            "who": self._texts.say(self._who(entry)),
            "status": self._status(entry),
            "final": None if entry.undoable else final,
            "has_diff": entry.has_diff,
            "undone_by": self._undone.get(entry.id),
            "hold": self._texts.say(entry.hold) if entry.hold and held else None,
        }

    def _status(self, entry: Entry) -> str:
        if entry.id in self._undone:
            return "undone"
        return (Status.APPLYING if entry.status is Status.ACTING else entry.status).value

    def _title(self, entry: Entry) -> Message:
        undoing = False
        first = entry
        while first.undoes:
            if (earlier := self._entries.get(first.undoes)) is None:
                return Message("change_undo_earlier")
            first, undoing = earlier, not undoing
        key = "change_plain" if first is entry else "change_undo" if undoing else "change_redo"
        return Message(key, {"title": first.wording or self._action_name(first.title)})

    def _action_name(self, title: str) -> str | Message:
        if (name := title.removeprefix(f"{DOMAIN}.")) == title:
            return title
        action = self._actions.get(f"component.{DOMAIN}.services.{name}.name")
        # What is no action is a tool of Claude's.
        tool = Message(f"change_by_{name}")
        return action or (title if self._texts.say(tool) == tool.key else tool)

    def _who(self, entry: Entry) -> Message:
        user = self._user(entry.user_id)
        if entry.caller:
            via = Message(f"asked_claude_{entry.caller.face}")
        elif entry.origin:
            via = Message(f"asked_{entry.origin.source}", {"name": entry.origin.name or ""})
        else:
            return Message("change_plain", {"title": user}) if user else Message("asked_unknown")
        who = Message("asked_for", {"via": via, "user": user}) if user else via
        if entry.hold is None or entry.status is Status.HELD:
            return who
        if approver := self._user(entry.approved_by):
            return Message("asked_approved", {"who": who, "user": approver})
        return Message("asked_approved_in_repairs", {"who": who})

    def _user(self, user_id: str | None) -> str | Message | None:
        return None if user_id is None else self._users.get(user_id) or Message("asked_user_gone")
