"""Makes the configuration catch up with renames that have already happened."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from homeassistant.core import HomeAssistant

from ...house.references.model import Owner, Reference
from ...house.snapshot import Snapshot
from ..record import TABLES, Record
from ..splice.document import BOM
from .plan import Planner, Repointing
from .step import Repoint
from .text import Swap, swapped_file


def can_follow(house: Snapshot, owner: Owner, reference: Reference, new: str) -> bool:
    """Tell whether this reference to an entity's old id can be given the new one. It blocks."""
    planner = Planner(house, Swap(reference.id, new), renamed=False, former=())
    return planner.obstacle(owner, reference) is None


async def async_plan_following(
    hass: HomeAssistant, house: Snapshot, renames: Mapping[str, str]
) -> Repointing:
    """Plan to rewrite every old id, with one step for each file or record."""
    whole = Repointing()
    files: dict[str, list[tuple[Planner, Repoint]]] = defaultdict(list)
    records: dict[tuple[str, str], list[Swap]] = defaultdict(list)
    for planner in _planners(house, renames):
        await planner.async_plan(hass, Path(hass.config.config_dir))
        whole.rewritten += planner.result.rewritten
        whole.not_rewritten += planner.result.not_rewritten
        whole.restart_needed |= planner.result.restart_needed
        for step in planner.result.steps:
            if isinstance(step, Repoint):
                files[step.file].append((planner, step))
            elif isinstance(step, Record):
                records[step.table, step.key].append(planner.swap)
    for planned in files.values():
        whole.steps.append(await hass.async_add_executor_job(_joined, planned))
    for (table, key), swaps in records.items():
        values = await TABLES[table].async_read(hass, key) or {}
        for swap in swaps:
            values = await hass.async_add_executor_job(swap.data, values)
        whole.steps += await TABLES[table].async_updating(hass, key, **values)
    return whole


def _planners(house: Snapshot, renames: Mapping[str, str]) -> Iterator[Planner]:
    earlier: dict[str, list[str]] = defaultdict(list)
    for old, new in renames.items():
        yield Planner(house, Swap(old, new), renamed=False, former=tuple(earlier[new]))
        earlier[new].append(old)


def _joined(planned: Sequence[tuple[Planner, Repoint]]) -> Repoint:
    """Return one step that does what each of these would do to the same text."""
    steps = [step for _, step in planned]
    first = steps[0]
    places = [(one.swap, scalar) for one, _ in planned for scalar in one.scalars[first.file]]
    mark = BOM if (first.before or "").startswith(BOM) else ""
    return replace(
        first,
        after=mark + swapped_file(places[0][1].file, places),
        reload=sorted({action for step in steps for action in step.reload}),
        entities=sorted({entity for step in steps for entity in step.entities}),
        needs_a_look=any(step.needs_a_look for step in steps),
        running=sorted({entity for step in steps for entity in step.running}),
    )
