"""What a check is, and the list of them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..findings.model import CHECK_PREFIX, Report
from ..house.probes.probes import ProbeClass
from ..house.snapshot import Input, Snapshot

type Rule = Callable[[Snapshot], Iterator[Report]]
type Stands = Callable[[Snapshot, Report], bool]


@dataclass(frozen=True, slots=True)
class Check:
    """A pure function of one snapshot. It runs off the event loop."""

    id: str
    inputs: frozenset[Input]
    probes: tuple[ProbeClass, ...]
    rule: Rule
    stands: Stands | None = None
    """Tells that it is too early to clear an earlier report which the rule no longer makes."""
    shadow: bool = False
    """It is on trial: it runs and is counted, and files nothing."""

    @property
    def source(self) -> str:
        """Return what its findings give as their source."""
        return f"{CHECK_PREFIX}{self.id}"


CHECKS: dict[str, Check] = {}


def check(
    check_id: str,
    *,
    needs: Iterable[Input | ProbeClass],
    stands: Stands | None = None,
    shadow: bool = False,
) -> Callable[[Rule], Rule]:
    """Register a check. It is skipped while one of its needs is absent."""
    inputs = frozenset(need for need in needs if isinstance(need, Input))
    probes = sorted((n for n in needs if not isinstance(n, Input)), key=lambda one: one.name)

    def register(rule: Rule) -> Rule:
        CHECKS[check_id] = Check(check_id, inputs, tuple(probes), rule, stands, shadow)
        return rule

    return register
