"""Automations and scripts whose runs go wrong."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import timedelta

from ..base.texts import Message, day
from ..findings.model import Report, Severity
from ..house.probes.automations import Automations
from ..house.probes.traces import Failure, Link, Traces
from ..house.references.model import Kind, OwnerKind
from ..house.snapshot import Snapshot
from .automation_facts import (
    NEEDS,
    created_at,
    dead_references,
    guards_safety,
    is_on,
    last_acted,
    locations_of,
    name_of,
    report_on,
)
from .registry import check
from .wording import names

MIN_BLOCKED_RUNS = 3
BLOCKED_FOR = timedelta(days=14)
MIN_DROPPED_RUNS = 3
DROPPED_WITHIN = timedelta(days=1)
LOOP_ROUNDS = 2
"""Once round is how two automations keep two things in step."""

_NEEDS = (*NEEDS, Traces)


@check("auto.trace_error", needs=_NEEDS)
def trace_error(house: Snapshot) -> Iterator[Report]:
    """Find an automation or script whose latest run ended in an error."""
    # An error in a script ends its callers too. The run that began last is where it arose.
    by_cause: dict[tuple[str, str], list[Failure]] = defaultdict(list)
    for failure in sorted(house[Traces].failures, key=lambda one: one.at):
        by_cause[failure.context_id, failure.error].append(failure)
    for *callers, failure in by_cause.values():
        loaded = house[Automations].get(failure.entity_id)
        if (
            loaded is None
            or (loaded.kind is OwnerKind.AUTOMATION and not is_on(house, loaded.entity_id))
            or _is_a_dead_reference(house, failure)
        ):
            continue
        said = (Message("automation_reason", {"reason": failure.error}),) if failure.error else ()
        yield report_on(
            house,
            loaded,
            Severity.SERIOUS,
            "trace_error",
            Message("trace_error_detail", {"date": day(failure.at)}),
            *said,
            page="trace",
            dependents=tuple(caller.entity_id for caller in callers),
        )


@check("auto.condition_never_passes", needs=_NEEDS)
def condition_never_passes(house: Snapshot) -> Iterator[Report]:
    """Find an automation that keeps being triggered and never gets past its conditions."""
    for entity_id, count in house[Traces].blocked.items():
        loaded = house[Automations].get(entity_id)
        if count < MIN_BLOCKED_RUNS or loaded is None or not is_on(house, entity_id):
            continue
        since = last_acted(house.states[entity_id]) or created_at(house, entity_id)
        if since is None or house.now - since < BLOCKED_FOR:
            continue
        if not guards_safety(house, loaded) and not dead_references(house, entity_id):
            detail = Message("condition_never_passes_detail", {"days": BLOCKED_FOR.days})
            yield report_on(
                house, loaded, Severity.WARNING, "condition_never_passes", detail, page="trace"
            )


@check("auto.already_running", needs=_NEEDS)
def already_running(house: Snapshot) -> Iterator[Report]:
    """Find an automation that keeps missing its trigger because it is still running."""
    for entity_id, moments in house[Traces].dropped.items():
        loaded = house[Automations].get(entity_id)
        if (
            loaded is not None
            and is_on(house, entity_id)
            and sum(house.now - moment <= DROPPED_WITHIN for moment in moments) >= MIN_DROPPED_RUNS
            and str(loaded.config.get("max_exceeded")).lower() != "silent"
        ):
            detail = Message("already_running_detail", {"count": MIN_DROPPED_RUNS})
            yield report_on(house, loaded, Severity.WARNING, "already_running", detail)


@check("auto.loop", needs=_NEEDS)
def loop(house: Snapshot) -> Iterator[Report]:
    """Find automations that have set one another off, round and round."""
    links = house[Traces].links
    ends = links.keys() - {link.cause for link in links.values()}
    for members in sorted({_cycle(links, end) for end in ends}):
        if len(members) > 1 and all(is_on(house, entity_id) for entity_id in members):
            shown = names([name_of(house, entity_id) for entity_id in members])
            yield Report(
                subject=" ".join(members),
                severity=Severity.WARNING,
                title=Message("loop", {"names": shown}),
                detail=(Message("loop_detail"),),
                entity_id=members[0],
                entities=members,
                locations=locations_of(house, *members),
                link="/config/automation/dashboard",
            )


def _cycle(links: Mapping[str, Link], run: str) -> tuple[str, ...]:
    """Follow a run back through its causes, and return the automations that keep coming up."""
    chain = [links[run].entity_id]
    places = defaultdict(list, {chain[0]: [0]})
    while link := links.get(run):
        seen = places[link.cause_entity_id]
        if len(seen) == LOOP_ROUNDS:
            return tuple(sorted(set(chain[seen[0] :])))
        seen.append(len(chain))
        chain.append(link.cause_entity_id)
        run = link.cause
    return ()


def _is_a_dead_reference(house: Snapshot, failure: Failure) -> bool:
    """Tell whether the error is only what comes of an id that another check reports missing."""
    # Jinja does not say whose state it was that a template could not read.
    undefined = "UndefinedError" in failure.error
    return any(
        reference.id in failure.error or (undefined and reference.kind is Kind.ENTITY)
        for reference in dead_references(house, failure.entity_id)
    )
