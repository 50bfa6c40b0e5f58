"""The tables of docs/limits.md."""

from functools import partial

from custom_components.brain.base import limits
from custom_components.brain.base.limits import MIB, Group, Limit, Unit

from .markers import Parts
from .tables import table


def _figure(limit: Limit) -> str:
    if limit.unit is Unit.BYTES:
        return f"{limit.value / MIB:g} MiB"
    unit = limit.unit.removesuffix("s") if limit.value == 1 else limit.unit
    return f"{limit.value:,} {unit}".strip()


def _table(group: Group, _: str) -> str:
    rows = ((one.name, _figure(one), one.beyond) for one in group)
    return table(("What", "At most", "Beyond that"), rows)


PARTS: Parts = {
    f"limits-{name.lower().replace('_', '-')}": partial(_table, group)
    for name, group in vars(limits).items()
    if isinstance(group, Group) and name.startswith("OF_")
}
