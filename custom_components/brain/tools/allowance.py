"""Counts the facts that each run has filed."""

from ..base.caller import Caller
from ..base.tool import ToolError

FACTS_A_RUN = 5
MAX_RUNS = 200


class Allowance:
    """A session in the terminal is one run, so there each prompt starts the count anew."""

    def __init__(self) -> None:
        self._spent: dict[tuple[str, int], int] = {}

    def spend(self, caller: Caller) -> None:
        """Allow one fact, or raise."""
        key = (caller.run_id, hash(caller.words))
        if (spent := self._spent.get(key, 0)) >= FACTS_A_RUN:
            raise ToolError(f"Only {FACTS_A_RUN} facts are taken at a time. Say which were not.")
        self._spent[key] = spent + 1
        if len(self._spent) > MAX_RUNS:
            del self._spent[next(iter(self._spent))]
