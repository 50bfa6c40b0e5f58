"""Says whose members can be taken out, and plans it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ...base.errors import InvalidRequestError
from ...base.step import ConflictError, Step
from ...house.files.nodes import Scalar, SourceFile
from ...house.references.model import Owner, OwnerKind, Reference, Use
from ...house.snapshot import Snapshot
from ..file import may_write, read_file
from ..repoint.plan import is_stored
from ..repoint.step import Repoint
from ..splice.document import BOM
from ..tables.collections import PEOPLE
from ..tables.sources import HELPER_OPTIONS
from .cut import Cut, UnsafeCutError

CUSTOMIZE = "homeassistant:"
NOTIFY_GROUP = "notify:group:"
"""How the keys of these owners begin."""

_MIN_MAX = "min_max"
_LISTS = (OwnerKind.GROUP, OwnerKind.SCENE, OwnerKind.PERSON)
_LISTS_AMONG_HELPERS = (CUSTOMIZE, NOTIFY_GROUP, f"sensor:{_MIN_MAX}:")
_OPTIONS = ("entities", "entity_ids")


def has_members(house: Snapshot, owner: Owner) -> bool:
    """Tell whether all that it depends on is a list, which means the same with one fewer."""
    if owner.kind is not OwnerKind.HELPER:
        return owner.kind in _LISTS
    if is_stored(owner):
        entry = house.entities.get(owner.entity_id or "")
        return entry is not None and entry.platform == _MIN_MAX
    return owner.key.startswith(_LISTS_AMONG_HELPERS)


def can_remove(house: Snapshot, owner: Owner, ids: Collection[str]) -> bool:
    """Tell whether these members can be taken out safely, and others remain. It blocks."""
    members = {reference.id for reference in _members(owner)}
    if not (has_members(house, owner) and ids and set(ids) < members):
        return False
    try:
        return is_stored(owner) or bool(_cuts(owner, ids))
    except UnsafeCutError:
        return False


async def async_plan_removal(
    hass: HomeAssistant, house: Snapshot, owner: Owner, ids: Collection[str]
) -> list[Step]:
    """Plan to take out members that `can_remove` has passed."""
    if not is_stored(owner):
        root = Path(hass.config.config_dir)
        try:
            return await hass.async_add_executor_job(lambda: [*_rewrites(root, house, owner, ids)])
        except UnsafeCutError:
            raise InvalidRequestError("members_not_removable", name=owner.name) from None

    def without(members: list[str]) -> list[str]:
        return [member for member in members if member.lower() not in ids]

    table = PEOPLE if owner.kind is OwnerKind.PERSON else HELPER_OPTIONS
    if (current := await table.async_read(hass, owner.key)) is None:
        return []
    if table is PEOPLE:
        values = {"device_trackers": without(current["device_trackers"])}
    else:
        options = current["options"]
        values = {"options": options | {k: without(options[k]) for k in _OPTIONS if k in options}}
    return [*await table.async_updating(hass, owner.key, **values)]


def _members(owner: Owner) -> Iterator[Reference]:
    return (reference for reference in owner.references if reference.use is Use.LIVE)


def _cuts(owner: Owner, ids: Collection[str]) -> dict[SourceFile, Cut]:
    found: dict[SourceFile, list[tuple[str, Scalar]]] = defaultdict(list)
    for reference in _members(owner):
        if reference.id in ids:
            if (scalar := reference.scalar) is None or not may_write(scalar.file.name):
                raise UnsafeCutError
            found[scalar.file].append((reference.id, scalar))
    return {source: Cut(source, members) for source, members in found.items()}


def _rewrites(root: Path, house: Snapshot, owner: Owner, ids: Collection[str]) -> Iterator[Step]:
    entity_id = house.entity_of(owner)
    state = house.states.get(entity_id or "") if entity_id in house.entities else None
    for source, cut in _cuts(owner, ids).items():
        before = read_file(root, source.name)
        if before is None or before.removeprefix(BOM) != source.text:
            raise ConflictError(source.name)
        yield Repoint(
            file=source.name,
            before=before,
            after=(BOM if before.startswith(BOM) else "") + cut.text(),
            reload=[owner.reload] if owner.reload else [],
            entities=[*sorted(ids), *filter(None, [entity_id])],
            needs_a_look=entity_id is None,
            running=[state.entity_id] if state and state.state != STATE_UNAVAILABLE else [],
            rename=None,
        )
