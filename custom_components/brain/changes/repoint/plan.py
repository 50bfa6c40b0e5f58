"""Decides, for each reference to an entity, how to rewrite it or why not to."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
import re
from typing import Any
from weakref import WeakKeyDictionary

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ...base.const import DOMAIN
from ...base.errors import BrainError
from ...base.step import Step
from ...house.files.nodes import Scalar, SourceFile
from ...house.files.parser import parse
from ...house.house import House
from ...house.references.model import Kind, Owner, OwnerKind, Reference, Use
from ...house.snapshot import Snapshot
from ...house.usages import describe_usage
from ..file import may_write, read_file
from ..record import Table
from ..splice.document import BOM
from ..tables.collections import PEOPLE
from ..tables.dashboards import DASHBOARD_CONFIGS
from ..tables.sources import ENERGY, ENERGY_KEY, HELPER_OPTIONS
from .step import Repoint
from .text import Swap, span

_YAML_COMMENT = re.compile(r"(?<!\S)#(?!\}).*")
_DOUBLES: WeakKeyDictionary[SourceFile, dict[tuple[str, str], set[tuple[int, int]]]] = (
    WeakKeyDictionary()
)
_RUNNING = (OwnerKind.AUTOMATION, OwnerKind.SCRIPT)
_TABLES: Mapping[OwnerKind, Table] = {
    OwnerKind.DASHBOARD: DASHBOARD_CONFIGS,
    OwnerKind.ENERGY: ENERGY,
    OwnerKind.PERSON: PEOPLE,
    **dict.fromkeys((OwnerKind.GROUP, OwnerKind.TEMPLATE, OwnerKind.HELPER), HELPER_OPTIONS),
}


class Reason(StrEnum):
    """Why a reference is left as it is."""

    DYNAMIC = "dynamic"
    NOT_IN_FILE = "not_in_file"
    REGISTRY_ID = "registry_id"
    IS_REPLACEMENT = "is_replacement"
    ALREADY_THERE = "already_there"
    OTHER_DOMAIN = "other_domain"
    NOT_EDITABLE = "not_editable"
    TEXT = "text"


@dataclass(slots=True)
class Repointing:
    """The steps, and what they do and do not cover."""

    steps: list[Step] = field(default_factory=list)
    rewritten: list[dict[str, Any]] = field(default_factory=list)
    not_rewritten: list[dict[str, Any]] = field(default_factory=list)
    restart_needed: bool = False

    @property
    def response(self) -> dict[str, Any]:
        """Return it as JSON data, each place once."""
        lists = {"rewritten": self.rewritten, "not_rewritten": self.not_rewritten}
        unique = {
            k: list({tuple(r.values()): r for r in rows}.values()) for k, rows in lists.items()
        }
        return {**unique, "restart_needed": self.restart_needed}


async def async_plan_repointing(
    hass: HomeAssistant, house: House, old: str, new: str, *, renamed: bool
) -> Repointing:
    """Plan the rewriting. `renamed` says that both ids are one entity, before and after."""
    planner = Planner(await house.async_snapshot(), Swap(old, new), renamed=renamed)
    await planner.async_plan(hass, Path(hass.config.config_dir))
    await hass.async_add_executor_job(lambda: planner.list_text(house.file_texts()))
    return planner.result


class Planner:
    """Plans one swap.

    `former` is given where the entity has its new id already: those of its other old ids that
    the same change rewrites first.
    """

    def __init__(
        self, house: Snapshot, swap: Swap, *, renamed: bool, former: Collection[str] | None = None
    ) -> None:
        self.house = house
        self.result = Repointing()
        self.swap = swap
        self._renamed = renamed
        self._former = former
        self._new_texts: dict[str, str] = {}
        self.scalars: dict[str, list[Scalar]] = {}
        """The strings that it rewrites in each file."""

    async def async_plan(self, hass: HomeAssistant, root: Path) -> None:
        """Fill `result`."""
        stored = await hass.async_add_executor_job(self._plan_files, root)
        for owner in self.house.references.owners:
            # A dashboard may also name it in a card's JavaScript, where the index does not look.
            in_card = owner.kind is OwnerKind.DASHBOARD and is_stored(owner)
            if (references := stored.get((owner.kind, owner.key), [])) or in_card:
                await self._async_plan_record(hass, owner, references)

    def _plan_files(self, root: Path) -> dict[tuple[OwnerKind, str], list[Reference]]:
        """Plan the YAML, and return the references in what Home Assistant stores. It blocks."""
        entry = self.house.entities.get(self.swap.old)
        ids = {self.swap.old, *([entry.id] if entry and not self._renamed else [])}
        uses = [use for use in self.house.references.to(ids, set()) if self._concerns(use[1])]
        reasons = [self.obstacle(*use) for use in uses]
        # A string that an anchor shares is left for all of its owners if it is for one.
        left = {
            id(ref.scalar): why
            for (_, ref), why in zip(uses, reasons, strict=True)
            if why and why is not Reason.DYNAMIC
        }
        by_file: dict[str, list[tuple[Owner, Reference, Scalar]]] = defaultdict(list)
        stored: dict[tuple[OwnerKind, str], list[Reference]] = defaultdict(list)
        for (owner, reference), reason in zip(uses, reasons, strict=True):
            scalar = reference.scalar
            if why := reason or (left.get(id(scalar)) if scalar is not None else None):
                self._leave(owner, reference, why)
            elif scalar is None:
                stored[owner.kind, owner.key].append(reference)
            else:
                by_file[scalar.file.name].append((owner, reference, scalar))
        for file, found in by_file.items():
            self._plan_file(root, file, found)
        return stored

    def _concerns(self, reference: Reference) -> bool:
        """Tell entities from actions. A script's action keeps its name through a rename."""
        if reference.kind is Kind.ACTION:
            return not self._renamed and self.swap.new in self.house.actions
        return reference.kind is Kind.ENTITY

    def obstacle(self, owner: Owner, reference: Reference) -> Reason | None:
        """Return why a reference must be left as it is, if it must. It blocks."""
        old, new = self.swap.old, self.swap.new
        if reference.use is Use.DYNAMIC:
            return Reason.DYNAMIC
        if reference.id != old:
            return Reason.REGISTRY_ID
        if reference.only_loaded or owner.location is None:
            return Reason.NOT_IN_FILE
        if self._former is None and self.house.entity_of(owner) == new:
            return Reason.IS_REPLACEMENT
        if (scalar := reference.scalar) is not None and any(
            span(scalar) in _doubled(scalar.file, old, other)
            for other in (new, *(self._former or ()))
        ):
            return Reason.ALREADY_THERE
        domain = f"{old.partition('.')[0]}."
        if not new.startswith(domain) and any(
            (call.action or "").startswith(domain)
            and (call.open_target or (Kind.ENTITY, old) in call.targets)
            for call in owner.calls
        ):
            return Reason.OTHER_DOMAIN
        if scalar is not None:
            editable = may_write(scalar.file.name) and self.swap.covers(scalar)
            return None if editable else Reason.NOT_EDITABLE
        return None if is_stored(owner) and owner.kind in _TABLES else Reason.NOT_EDITABLE

    def _plan_file(
        self, root: Path, file: str, found: list[tuple[Owner, Reference, Scalar]]
    ) -> None:
        source = found[0][2].file
        try:
            before = read_file(root, file)
        except BrainError:
            before = None
        if before is None or before.removeprefix(BOM) != source.text:
            for owner, reference, _ in found:
                self._leave(owner, reference, Reason.NOT_EDITABLE)
            return
        self.scalars[file] = [scalar for *_, scalar in found]
        self._new_texts[file] = text = self.swap.file(source, self.scalars[file])
        owners = list({(owner.kind, owner.key): owner for owner, *_ in found}.values())
        reloads = {owner.reload for owner in owners if owner.kind is not OwnerKind.DASHBOARD}
        self.result.restart_needed |= not reloads <= self.house.actions
        self.result.rewritten += (describe_usage(self.house, owner, ref) for owner, ref, _ in found)
        self.result.steps.append(
            Repoint(
                file=file,
                before=before,
                after=(BOM if before.startswith(BOM) else "") + text,
                reload=sorted(action for action in self.house.actions if action in reloads),
                entities=[
                    self.swap.old,
                    self.swap.new,
                    *filter(None, map(self.house.entity_of, owners)),
                ],
                rename=[self.swap.old, self.swap.new] if self._renamed else None,
                needs_a_look=file.startswith("blueprints/") or any(map(self._is_delicate, owners)),
                running=[one for owner in owners if (one := self._running_entity(owner))],
            )
        )

    def _is_delicate(self, owner: Owner) -> bool:
        """Tell whether the guard cannot judge this owner by its entity and its calls."""
        return (
            owner.kind is OwnerKind.CONFIGURATION
            or (bool(owner.calls) and self.house.entity_of(owner) is None)
            or any(
                call.action is None or call.action.startswith(f"{DOMAIN}.") for call in owner.calls
            )
        )

    def _running_entity(self, owner: Owner) -> str | None:
        """Return its entity if that runs. One without a unique id may come back as another."""
        entity_id = self.house.entity_of(owner)
        state = self.house.states.get(entity_id or "")
        if (
            owner.kind not in _RUNNING
            or entity_id == self.swap.old
            or entity_id not in self.house.entities
        ):
            return None
        return entity_id if state and state.state != STATE_UNAVAILABLE else None

    async def _async_plan_record(
        self, hass: HomeAssistant, owner: Owner, references: list[Reference]
    ) -> None:
        """Plan the rewriting of a dashboard, helper, person or the energy dashboard."""
        table = _TABLES[owner.kind]
        key = ENERGY_KEY if table is ENERGY else owner.key
        current = await table.async_read(hass, key) or {}
        swapped = await hass.async_add_executor_job(self.swap.data, current)
        steps = await table.async_updating(hass, key, **swapped) if swapped != current else []
        self.result.steps += steps
        if steps and not references:
            references = [Reference(Kind.ENTITY, self.swap.old, Use.MENTION, owner.location)]
        for reference in references:
            if steps:
                self.result.rewritten.append(describe_usage(self.house, owner, reference))
            else:
                self._leave(owner, reference, Reason.NOT_EDITABLE)

    def list_text(self, texts: Mapping[str, str]) -> None:
        """List the lines that will still hold the id, in prose or in code that we cannot read."""
        listed = {(row["file"], row["line"]) for row in self.result.not_rewritten}
        for file, text in {**texts, **self._new_texts}.items():
            for number, line in enumerate(text.splitlines() if self.swap.shows_in(text) else (), 1):
                code = _YAML_COMMENT.sub("", line)
                if (
                    (file, number) not in listed
                    and self.swap.shows_in(code)
                    and not self._is_action(code)
                ):
                    row = {"id": self.swap.old, "file": file, "line": number}
                    self.result.not_rewritten.append(row | {"reason": Reason.TEXT.value})

    def _is_action(self, line: str) -> bool:
        return any(f"{key}: {self.swap.old}" in line for key in ("action", "service"))

    def _leave(self, owner: Owner, reference: Reference, reason: Reason) -> None:
        row = describe_usage(self.house, owner, reference)
        self.result.not_rewritten.append(row | {"reason": reason.value})


def _doubled(source: SourceFile, old: str, new: str) -> set[tuple[int, int]]:
    """Return where the old id stands in a list or mapping that has the new one too."""
    known = _DOUBLES.setdefault(source, {})
    if (old, new) not in known:
        found = Swap(old, new).doubled(parse(source)) if new in source.text.lower() else ()
        known[old, new] = set(map(span, found))
    return known[old, new]


def is_stored(owner: Owner) -> bool:
    """Tell whether Home Assistant keeps it, as it does what is made in the user interface."""
    return owner.location is not None and owner.location.file.startswith(".storage/")
