"""Moves that take back what an automation has just done."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from .model import BY_HAND, Cause, Move

WITHIN = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class Override:
    """An automation's move, and the next move of the same thing."""

    done: Move
    undone: Move

    @property
    def after(self) -> timedelta:
        """Return how long the automation's state held."""
        return self.undone.at - self.done.at


def overrides(moves: Iterable[Move]) -> list[Override]:
    """Return each time that a person set another state soon after an automation, oldest first."""
    return [one for one in _followed(moves) if one.undone.cause in BY_HAND]


def reversals(moves: Iterable[Move]) -> list[Override]:
    """Return each time that one automation soon put back what another had changed."""
    return [
        one
        for one in _followed(moves)
        if one.undone.cause is Cause.AUTOMATION
        and one.undone.by != one.done.by
        and one.undone.state == one.done.before
    ]


def _followed(moves: Iterable[Move]) -> Iterator[Override]:
    standing: dict[tuple[str, str | None], Move] = {}
    for move in moves:
        done = standing.pop((move.entity_id, move.attribute), None)
        if done and move.at - done.at <= WITHIN and move.state != done.state:
            yield Override(done, move)
        if move.cause is Cause.AUTOMATION:
            standing[move.entity_id, move.attribute] = move
