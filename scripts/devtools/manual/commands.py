"""The tables of docs/commands.md."""

from functools import partial

from custom_components.brain.api.commands.registry import below

from .markers import Parts
from .sources import ENGLISH
from .tables import annotated, code


def _table(program: str, old: str) -> str:
    rows = (
        (code(one.name), one.usage and code(one.usage), ENGLISH["common"][one.help.key])
        for one in below([program])
    )
    return annotated(old, ("Command", "Arguments"), ("Does",), rows)


PARTS: Parts = {f"commands-{program}": partial(_table, program) for program in ("brain", "ha")}
