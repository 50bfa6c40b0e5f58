"""What a check is, and the list of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..findings.model import Report
from ..house.snapshot import Input, Snapshot

type Rule = Callable[[Snapshot], Iterator[Report]]


@dataclass(frozen=True, slots=True)
class Check:
    """A pure function of one snapshot. It runs off the event loop."""

    id: str
    needs: frozenset[Input]
    rule: Rule

    @property
    def source(self) -> str:
        """Return what its findings give as their source."""
        return f"check:{self.id}"


CHECKS: dict[str, Check] = {}


def check(check_id: str, *, needs: set[Input]) -> Callable[[Rule], Rule]:
    """Register a check."""

    def register(rule: Rule) -> Rule:
        CHECKS[check_id] = Check(check_id, frozenset(needs), rule)
        return rule

    return register
