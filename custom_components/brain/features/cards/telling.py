"""Cards as the front end is given them."""

from dataclasses import asdict
from datetime import datetime

from homeassistant.util import dt as dt_util

from ..tasks.shapes import Json
from .charts.drawing import async_draw
from .model import Version
from .parts import Parts


def shown(version: Version) -> Json:
    """Return what anyone who may see a card gets of it: neither its question nor its entities."""
    return {
        "id": version.id,
        "made_at": version.made_at.isoformat(),
        "title": version.title,
        "summary": version.summary,
        "highlights": [asdict(one) for one in version.highlights],
        "caption": version.caption,
        "has_chart": version.chart is not None,
        "html": version.html,
    }


async def async_drawing(parts: Parts, version: Version, end: datetime | None = None) -> Json | None:
    """Return a version's chart with its figures, by default up to now."""
    if version.chart is None:
        return None
    chart = version.chart.following(parts.house.departures.present_id)
    return asdict(await async_draw(parts.hass, chart, end or dt_util.utcnow()))
