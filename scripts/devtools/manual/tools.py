"""The table of docs/tools.md."""

from unittest.mock import Mock

from custom_components.brain.features.resident.explaining import Explainer
from custom_components.brain.tools.registry import TOOLS

from .markers import Parts
from .tables import annotated, code


def _table(old: str) -> str:
    # The Resident makes its tool as it starts, and uses none of its parts for that.
    tools = (*TOOLS.values(), Explainer(Mock(), Mock()).tool)
    rows = (
        (code(one.name), one.effect.value, one.reach.name.lower(), one.description) for one in tools
    )
    return annotated(old, ("Tool", "Effect", "Lowest reach"), ("For",), rows)


PARTS: Parts = {"tools": _table}
