"""The tables of docs/settings.md: one for each section of the panel."""

from collections.abc import Iterable
from functools import partial
import json
from typing import Any

from custom_components.brain.base.setting_kinds import Control, Setting
from custom_components.brain.base.settings import SECTIONS

from .markers import Parts
from .sources import ENGLISH
from .tables import annotated, code

_FORM = ENGLISH["options"]["step"]["init"]


def _default(setting: Setting[Any]) -> str:
    default, takes = code(json.dumps(setting.default)), setting.selector.config
    if setting.control is Control.NUMBER:
        return f"{default} ({takes['min']:g} to {takes['max']:g})"
    if setting.control is Control.CHOICE:
        others = (one for one in takes["options"] if one != setting.default)
        return f"{default} (or {code(*others)})"
    return default


def _table(section: Iterable[Setting[Any]], old: str) -> str:
    rows = (
        (code(one.key), _FORM["data"][one.key], _default(one), _FORM["data_description"][one.key])
        for one in section
    )
    return annotated(old, ("Key", "In the panel", "Default"), ("Meaning",), rows)


PARTS: Parts = {f"settings-{name}": partial(_table, one) for name, one in SECTIONS.items()}
