"""Turns the changes that Claude proposes into the whole document."""

from collections.abc import Mapping, Sequence
from typing import Any

from ....base.errors import BrainError
from ....memory.model import Fact, Rewritten, Section
from ..answers import MASK

type Row = Mapping[str, Any]


def by_short_id(facts: Sequence[Fact]) -> dict[str, Fact]:
    """Return the facts under ids that are cheap to write and hard to get wrong."""
    return {f"f{number}": fact for number, fact in enumerate(facts, 1)}


def rewritten(facts: Mapping[str, Fact], answer: Row) -> list[Rewritten]:
    """Return every line, in the facts' order. What the answer does not mention stays."""
    named = {key for line in answer["lines"] for key in line["from"]}
    named |= {key for drop in answer["drop"] for key in drop.values() if key}
    if not named or not named <= facts.keys():
        raise BrainError("consolidation_unusable")
    lines = [line for line in answer["lines"] if _may_write(facts, line)]
    written = {key for line in lines for key in line["from"]}
    leaving = {drop["id"] for drop in answer["drop"]} - written
    gone = {drop["id"] for drop in answer["drop"] if _may_drop(facts, drop, leaving)}
    place = {key: number for number, key in enumerate(facts)}
    untouched: list[Row] = [
        {"text": fact.text, "section": fact.section, "from": [key]}
        for key, fact in facts.items()
        if key not in written and key not in gone
    ]
    return [
        Rewritten(
            text=line["text"],
            section=Section(line["section"]),
            from_ids=tuple(facts[key].id for key in dict.fromkeys(line["from"])),
        )
        for line in sorted([*lines, *untouched], key=lambda one: min(place[k] for k in one["from"]))
    ]


def _may_write(facts: Mapping[str, Fact], line: Row) -> bool:
    """Refuse a line that would mix hearsay into a confirmed fact, or a mask into any."""
    alike = len({facts[key].confirmed for key in line["from"]}) == 1
    return alike and bool(line["text"].strip()) and MASK not in line["text"]


def _may_drop(facts: Mapping[str, Fact], drop: Row, leaving: set[str]) -> bool:
    """Let a confirmed fact give way only to another one that stays."""
    if not facts[drop["id"]].confirmed:
        return True
    winner = drop.get("replaced_by", "")
    return winner in facts and winner not in leaving and facts[winner].confirmed
