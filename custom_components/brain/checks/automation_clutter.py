"""Automations that do nothing, or nothing new."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import timedelta

from homeassistant.const import STATE_ON, STATE_UNAVAILABLE

from ..base.const import DOMAIN
from ..base.texts import Message, day
from ..findings.model import Report, Severity
from ..house.probes.automations import Automations
from ..house.probes.switched_off import SwitchedOff
from ..house.probes.traces import Traces
from ..house.probes.trigger_sources import TriggerSources
from ..house.references.model import OwnerKind
from ..house.snapshot import Snapshot
from .automation_facts import (
    NEEDS,
    created_at,
    dead_references,
    guards_safety,
    last_acted,
    locations_of,
    name_of,
    named_states,
    report_on,
)
from .registry import check
from .wording import names

IDLE_FOR = timedelta(days=30)

_ON_DEMAND = frozenset(
    {"conversation", "event", "homeassistant", "mqtt", "persistent_notification", "tag", "webhook"}
)
_SWITCHES = frozenset(
    f"{domain}.{action}"
    for domain in ("automation", "homeassistant")
    for action in ("turn_on", "toggle")
)


@check("auto.never_fired", needs=(*NEEDS, Traces))
def never_fired(house: Snapshot) -> Iterator[Report]:
    """Find an automation that has been waiting for its trigger for a month."""
    for state in house.in_domain(OwnerKind.AUTOMATION):
        entity_id = state.entity_id
        if state.state != STATE_ON or last_acted(state) or entity_id in house[Traces].triggered:
            continue
        created, loaded = created_at(house, entity_id), house[Automations].get(entity_id)
        if created is None or house.now - created < IDLE_FOR or loaded is None:
            continue
        if not (
            loaded.trigger_types <= _ON_DEMAND
            or str(loaded.key).startswith(f"{DOMAIN}_")
            or guards_safety(house, loaded)
            or dead_references(house, entity_id)
            or any(one.state == STATE_UNAVAILABLE for one in named_states(house, entity_id))
        ):
            detail = Message("never_fired_detail", {"days": IDLE_FOR.days})
            yield report_on(house, loaded, Severity.INFO, "never_fired", detail)


@check("auto.forgotten_off", needs=(*NEEDS, SwitchedOff))
def forgotten_off(house: Snapshot) -> Iterator[Report]:
    """Find an automation that has been off for a month, and that nothing would switch on."""
    for entity_id, since in house[SwitchedOff].items():
        loaded = house[Automations].get(entity_id)
        if (
            house.now - since >= IDLE_FOR
            and loaded is not None
            # A one-off that has fired has its own card.
            and not str(loaded.key).startswith(f"{DOMAIN}_one_off_")
            and loaded.config.get("initial_state") not in (False, "off", "false")
            and entity_id not in house.derived(_switched_by_others)
        ):
            detail = Message("forgotten_off_detail", {"date": day(since)})
            yield report_on(house, loaded, Severity.INFO, "forgotten_off", detail)


@check("auto.duplicate", needs=(*NEEDS, TriggerSources))
def duplicate(house: Snapshot) -> Iterator[Report]:
    """Find automations that are on and have the same triggers, conditions and actions."""
    alike: dict[bytes, list[str]] = defaultdict(list)
    automations, sources = house[Automations], house[TriggerSources]
    # A fingerprint is costly, and only those that watch the same things can be alike.
    watching = Counter(sources.values())
    for state in house.in_domain(OwnerKind.AUTOMATION):
        if watching[sources.get(state.entity_id, frozenset())] == 1:
            continue
        loaded = automations.get(state.entity_id)
        if state.state == STATE_ON and loaded and loaded.trigger_types:
            alike[loaded.fingerprint].append(state.entity_id)
    for members in alike.values():
        if len(members) > 1 and automations[members[0]].part("action"):
            members.sort()
            shown = names([name_of(house, entity_id) for entity_id in members])
            yield Report(
                subject=members[0],
                severity=Severity.INFO,
                title=Message("duplicate", {"name": name_of(house, members[0])}),
                detail=(Message("duplicate_detail", {"names": shown}),),
                entity_id=members[0],
                entities=tuple(members),
                locations=locations_of(house, *members),
                link="/config/automation/dashboard",
            )


def _switched_by_others(house: Snapshot) -> set[str]:
    """Return the entities that a step or a scene can switch on, as for a season or a holiday."""
    switched: set[str] = set()
    for owner in house.references.owners:
        if owner.kind is OwnerKind.SCENE:
            switched.update(reference.id for reference in owner.references)
        for call in owner.calls:
            if call.action is None or call.action in _SWITCHES:
                switched.update(target for _, target in call.targets)
    return switched
