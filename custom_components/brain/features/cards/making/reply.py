"""Turns a reply into a version of a card, or refuses it."""

from collections.abc import Iterator
import re

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ....base.run import Failure, RunError
from ....claude.tally import one_line
from ....house.snapshot import Snapshot
from ...tasks.shapes import Json
from ..charts.chart import Chart
from ..charts.checking import async_check_chart
from ..model import Highlight, Version
from ..naming import async_check_names
from .shape import MOST_ENTITIES, MOST_TAGS

_MARKUP = re.compile(r"<(style|script)\b[^<]*|<[^<>]*>", re.IGNORECASE)


async def async_version(hass: HomeAssistant, house: Snapshot, reply: Json, wish: str) -> Version:
    """Return the version that a reply of the right shape comes to."""
    visual = reply.get("visual", {})
    chart = Chart.from_stored(visual["chart"]) if "chart" in visual else None
    entities = [*(one.id for one in (chart.series if chart else ())), *reply["entities"]]
    subjects = [row["subject"] for key in ("facts", "guesses") for row in reply.get(key, ())]
    ids = {
        *entities,
        *(row["entity_id"] for row in reply.get("findings", ())),
        *(one for one in subjects if one and one not in house.areas),
    }
    await async_check_names(hass, house, ids, _prose(reply))
    if chart:
        await async_check_chart(hass, chart)
    title, summary = one_line(reply["title"]), reply["summary"].strip()
    if not title or not summary:
        raise RunError(Failure.EMPTY)
    tags = (one_line(tag).lower() for tag in reply.get("tags", ()))
    return Version(
        id=ulid_now(),
        made_at=dt_util.utcnow(),
        title=title,
        summary=summary,
        highlights=tuple(Highlight(**row) for row in reply.get("highlights", ())),
        tags=tuple(dict.fromkeys(filter(None, tags)))[:MOST_TAGS],
        chart=chart,
        html=visual.get("html"),
        caption=visual.get("caption", ""),
        entities=tuple(dict.fromkeys(entities))[:MOST_ENTITIES],
        wish=wish,
    )


def _prose(part: object, key: str = "") -> Iterator[str]:
    if isinstance(part, dict):
        for name, value in part.items():
            yield from _prose(value, name)
    elif isinstance(part, list):
        for value in part:
            yield from _prose(value)
    elif isinstance(part, str):
        yield _MARKUP.sub(" ", part) if key == "html" else part
