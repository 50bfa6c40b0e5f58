"""The last rung: a run that carries out a step of a fix does only what its plan lists."""

from collections.abc import Sequence

from ..base.caller import Caller
from ..base.step import Footprint
from .own import only_reads
from .refusal import RefusedError
from .trace import Effects


def check_call(caller: Caller, action: str, effects: Effects) -> None:
    """Refuse an action that is not listed, or that would reach further than is listed."""
    if caller.contract is None or only_reads(action):
        return
    if (listed := caller.contract.calls.get(action)) is None:
        raise RefusedError("outside_plan", what=action)
    if beyond := min(reach_of(effects).difference(listed), default=None):
        raise RefusedError("outside_plan", what=f"{action}: {beyond}")


def check_change(caller: Caller, prints: Sequence[Footprint]) -> None:
    """Refuse a step that writes any other file, or anything that is no file."""
    if caller.contract is None:
        return
    for footprint in prints:
        if not footprint.files:
            raise RefusedError("outside_plan_no_file")
        if beyond := min(footprint.files.difference(caller.contract.files), default=None):
            raise RefusedError("outside_plan", what=beyond)


def reach_of(effects: Effects) -> set[str]:
    """Return the entities that a call commands, or may."""
    return effects.touched | effects.aimed_at
