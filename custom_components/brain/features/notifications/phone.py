"""What a companion app gets beside the text, and what it sends back."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
import re
from typing import Any, Final, Protocol

from ...base.texts import Message, Texts
from ...findings.model import Answer, Finding

EVENT_PRESSED: Final = "mobile_app_notification_action"
OPENS: Final = "/brain/findings"

# Android shows the first three.
_BUTTONS = {
    Answer.ADD_TO_LIST: Message("notify_add_to_list"),
    Answer.DISMISS: Message("notify_dismiss"),
    Answer.NOT_A_PROBLEM: Message("notify_not_a_problem"),
    Answer.FIXED: Message("notify_fixed"),
}
_ALARM_ANSWERS = (Answer.FIXED, Answer.DISMISS, Answer.NOT_A_PROBLEM)
_ACTION = re.compile(rf"BRAIN_({'|'.join(_BUTTONS).upper()})_([0-9A-F]+)")
_REPLY = "BRAIN_REPLY_"
_REPLY_PLACE = 2
_AT_ONCE = {"ttl": 0, "priority": "high"}
"""Without this, Android may keep a message until the screen is next turned on."""


@dataclass(frozen=True, slots=True)
class Replied:
    """What someone has typed into a message about a finding."""

    finding: Finding | None
    """None if that occurrence no longer waits."""
    token: str
    text: str
    user_id: str | None


class ReplyTaker(Protocol):
    """Whatever carries a reply on."""

    @property
    def possible(self) -> bool:
        """Tell whether a message should have the button."""

    def async_take(self, reply: Replied) -> None:
        """Answer in the background."""


def tag_of(tokens: Iterable[str]) -> str:
    """Return the name under which a message about these occurrences replaces the last."""
    return f"brain_{sha256(' '.join(sorted(tokens)).encode()).hexdigest()[:16]}"


def extras(
    texts: Texts, tokens: tuple[str, ...], *, alarm: bool, urgent: bool, reply: bool
) -> dict[str, Any]:
    """Return the `data` of a message. Each app ignores the keys of the other."""
    data: dict[str, Any] = {"tag": tag_of(tokens), "url": OPENS, "clickAction": OPENS}
    if len(tokens) == 1:
        data["actions"] = [
            {"action": f"BRAIN_{answer.upper()}_{tokens[0]}", "title": texts.say(_BUTTONS[answer])}
            for answer in (_ALARM_ANSWERS if alarm else _BUTTONS)
        ]
        if reply:
            data["actions"].insert(_REPLY_PLACE, _reply_button(texts, tokens[0]))
    if alarm or urgent:
        data |= _AT_ONCE
    if alarm:
        data["channel"] = "alarm_stream"
        data["push"] = {
            "interruption-level": "critical",
            "sound": {"name": "default", "critical": 1, "volume": 1.0},
        }
    return data


def reply_tag(token: str, card: str = _REPLY) -> str:
    """Return the tag of Claude's answers about a message, or of word that this card waits."""
    return tag_of([token, card])


def opening(conversation: str | None, tag: str | None) -> dict[str, Any]:
    """Return the `data` of a message that opens the conversation, and has no button."""
    opens = f"/brain/ask/{conversation}" if conversation else OPENS
    data = {"url": opens, "clickAction": opens} | _AT_ONCE
    if tag:
        data["tag"] = tag
    return data


def reply_extras(
    texts: Texts, token: str, conversation: str | None, tag: str | None = None
) -> dict[str, Any]:
    """Return the `data` of the answer to a reply, which can itself be replied to."""
    data = opening(conversation, tag)
    return data | {"actions": [_reply_button(texts, token)]} if conversation else data


def _reply_button(texts: Texts, token: str) -> dict[str, str]:
    title = texts.say(Message("notify_reply"))
    return {"action": f"{_REPLY}{token}", "title": title, "behavior": "textInput"}


def read_reply(action: object) -> str | None:
    """Return the token of a Reply button, if it is one of ours."""
    match = re.fullmatch(f"{_REPLY}([0-9A-F]+)", action) if isinstance(action, str) else None
    return match[1] if match else None


def read_press(action: object) -> tuple[Answer, str] | None:
    """Return the answer and the token of a button, if it is one of ours."""
    match = _ACTION.fullmatch(action) if isinstance(action, str) else None
    return (Answer(match[1].lower()), match[2]) if match else None
