"""Gets a brief or a report to the notifier."""

import logging
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from ...base.notifier import PERSISTENT, DeliveryError, Notifier
from ...base.texts import Message, as_markdown
from ..notifications.phone import OPENS
from ..notifications.quiet import QuietHours
from .draft import Kind, Worded
from .parts import ReportParts

_LOGGER = logging.getLogger(__name__)


async def async_deliver(
    parts: ReportParts, kind: Kind, worded: Worded, target: str, context: Context | None = None
) -> bool:
    """Try once, since one that timed out may have arrived. Tell whether the notifier took it.

    What it did not take is left as a persistent notification.
    """
    tag, text = f"brain_{kind}", worded.text
    if target != PERSISTENT:
        try:
            await Notifier(parts.hass, target).async_send(
                worded.title, text, context, for_phones=_extras(parts, tag)
            )
        except DeliveryError as error:
            _LOGGER.warning("%s did not take the %s message: %s", target, kind, error)
            text += f"\n{parts.texts.say(Message('notify_undelivered', {'target': target}))}"
        else:
            return True
    persistent_notification.async_create(parts.hass, as_markdown(text), worded.title, tag)
    return target == PERSISTENT


def _extras(parts: ReportParts, tag: str) -> dict[str, Any]:
    """Return a companion app's `data`. In quiet hours it makes no sound, for whoever sleeps on."""
    data: dict[str, Any] = {"tag": tag, "url": OPENS, "clickAction": OPENS}
    # Otherwise Android may keep it until the screen is next turned on.
    data |= {"ttl": 0, "priority": "high"}
    quiet = QuietHours.from_settings(parts.settings)
    if quiet and quiet.covers(dt_util.utcnow()):
        data["channel"] = parts.texts.say(Message("brief_silent_channel"))
        data |= {"importance": "low", "push": {"interruption-level": "passive"}}
    return data
