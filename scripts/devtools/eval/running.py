"""Runs the cases in a real Home Assistant, through the real shim and CLI."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from custom_components.brain.features.capture import document

from ..home_assistant import HomeAssistantProcess, run_home_assistant
from ..integrations import install_integration, link_brain
from ..sample_house import build_sample_house
from ..shim import run_shim
from .cases import Captured, Generated
from .integration import DOMAIN
from .integration.outcome import Outcome
from .scoring import Score, Truth, score


@dataclass(frozen=True, slots=True)
class Claude:
    """Who is asked."""

    model: str
    variables: Mapping[str, str]
    """All of the caller's environment that the shim gets."""


@dataclass(frozen=True, slots=True)
class Result:
    """How a case went."""

    name: str
    truth: Truth
    outcome: Outcome

    @property
    def score(self) -> Score | None:
        """Return its score. A run that failed has none: it did not find the house clean."""
        entities = (one["entity_id"] for one in self.outcome.findings)
        return None if self.outcome.error else score(self.truth, entities)


def run_captured(cases: Sequence[Captured], claude: Claude) -> Iterator[Result]:
    """Replay each in one empty house."""
    if not cases:
        return
    with TemporaryDirectory(prefix="brain-eval-") as folder:
        link_brain(config := Path(folder, "config"))
        with _running(config, claude) as home:
            for case in cases:
                (file := Path(folder, "capture.json")).write_bytes(document.dump(case.capture))
                home.call(f"{DOMAIN}.replay", {"file": str(file)})
                yield Result(case.name, Truth.of(case.capture), _outcome(home))


def run_generated(case: Generated, claude: Claude) -> Result:
    """Build the house, plant its faults, and make its card."""
    with TemporaryDirectory(prefix="brain-eval-") as folder:
        build_sample_house(config := Path(folder, "config"), faults=False)
        with _running(config, claude) as home:
            # The person who was made for the login has no tracker, which is a fault of its own.
            for person in home.ws("person/list")["storage"]:
                home.ws("person/delete", person_id=person["id"])
            home.call("sample_house.remember")
            planted = home.call(f"{DOMAIN}.plant", {"checks": case.faults}, response=True)
            home.call(f"{DOMAIN}.make", {"category": case.category})
            truth = Truth({check: frozenset(ids) for check, ids in planted.items()}, None)
            return Result(case.name, truth, _outcome(home))


@contextmanager
def _running(config: Path, claude: Claude) -> Iterator[HomeAssistantProcess]:
    install_integration(config, Path(__file__).parent / "integration", domain=DOMAIN, name="Eval")
    with (config / "configuration.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\n{DOMAIN}:\n")
    with (
        run_shim(config.with_name("shim"), env=claude.variables) as shim,
        run_home_assistant(config) as home,
    ):
        home.add_brain(shim_url=shim.url, shim_token=shim.token)
        # Paused, so that nothing but the cases spends the caller's money.
        home.ws("brain/settings/set", settings={"auto_enabled": False, "model": claude.model})
        yield home


def _outcome(home: HomeAssistantProcess) -> Outcome:
    """Wait for the run that was begun. It has a time limit of its own."""
    ended: dict[str, Any] = {}
    while not ended:
        ended = home.call(f"{DOMAIN}.outcome", response=True)
    return Outcome(**ended)
