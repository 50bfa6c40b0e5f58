"""From a house rule's sentence to its clauses."""

from dataclasses import replace
from typing import Any

from ...house.search import search
from ...house.snapshot import Snapshot
from ..actions import ENTITY_DOMAINS, domain_of
from .clause import Clause
from .describe import describe_entity
from .model import as_prompt, label

MAX_ENTITIES = 60
MAX_AREAS = 150
MAX_CLAUSES = 10


def compile_prompt(house: Snapshot, sentence: str) -> str:
    """Return the sentence with the parts of the house that it may mean. It is slow."""
    matches = search(house, house.states.values(), sentence)[:MAX_ENTITIES]
    areas = sorted(house.areas.items())[:MAX_AREAS]
    return as_prompt(
        {
            "rule": sentence,
            "areas": [{"id": key, "name": label(area.name)} for key, area in areas],
            "entities": [describe_entity(house, state.entity_id) for state in matches],
        }
    )


def clauses_of(house: Snapshot, answer: dict[str, Any]) -> tuple[Clause, ...]:
    """Return the clauses in the model's answer, or none unless every one of them is sound."""
    try:
        clauses = [Clause.from_stored(row) for row in answer["clauses"]]
    except AttributeError, KeyError, TypeError, ValueError:
        return ()
    if answer.get("exact") is not True or len(clauses) > MAX_CLAUSES:
        return ()
    if not all(_is_sound(house, clause) for clause in clauses):
        return ()
    return tuple(replace(one, entities=_lasting(house, one.entities)) for one in clauses)


def _is_sound(house: Snapshot, clause: Clause) -> bool:
    """Tell whether it names only what exists. A misspelt clause would never apply."""
    known = house.actions | {f"{domain_of(action)}.*" for action in house.actions}
    domains = ENTITY_DOMAINS | {domain_of(entity_id) for entity_id in house.states}
    return clause.fits(house) and known >= set(clause.actions) and domains >= set(clause.domains)


def _lasting(house: Snapshot, entity_ids: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(entry.id if (entry := house.entry(one)) else one for one in entity_ids)
