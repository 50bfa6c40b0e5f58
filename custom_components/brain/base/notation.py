"""How data and moments are written for a model."""

from datetime import datetime
import json

from homeassistant.util import dt as dt_util


def compact_json(data: object) -> str:
    """Return JSON with no spaces and no escaped letters, which would cost tokens."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def weekday_and_minute(moment: datetime) -> str:
    """Return a moment on the house's clock, with the weekday that a model cannot work out."""
    return f"{dt_util.as_local(moment):%A %Y-%m-%d %H:%M}"
