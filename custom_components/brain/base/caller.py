"""Who is asking, and how far they may go."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from enum import IntEnum, StrEnum
from typing import Any, Self

from homeassistant.util.ulid import ulid_now

from .formats import rebuilt


class Face(StrEnum):
    """The door through which a run was started."""

    TASK = "task"
    VOICE = "voice"
    AI_TASK = "ai_task"
    INSIGHT = "insight"
    GATE = "gate"
    CHAT = "chat"
    TERMINAL = "terminal"
    MEMORY = "memory"
    """Consolidating, and reflecting on what was said."""
    STUDY = "study"
    FIX = "fix"
    """Planning a fix, and carrying out a step of one."""
    PROPOSAL = "proposal"
    CARD = "card"
    """Making an insight card, and thinking of cards to make."""
    ASK_BAR = "ask_bar"
    """Sorting a sentence, for which neither the memory nor a record is of use."""
    RESIDENT = "resident"
    REPORT = "report"
    UPKEEP = "upkeep"
    DOCTOR = "doctor"
    """Its own runs, and in the books those that it sends through another door."""


class Reach(IntEnum):
    """How much of the house a run gets. Each includes those before it."""

    VOICE = 10
    """The entities that are exposed to Assist, each with its own domain's actions."""
    USER = 20
    """What a signed-in person who is no administrator could see themselves."""
    HOUSE = 30
    """All of Home Assistant, its configuration included."""
    FULL = 40
    """The house, and a shell on the working copy with the CLI's own tools."""


class Asks(StrEnum):
    """When the person is asked before something is changed."""

    IN_DOUBT = "in_doubt"
    """When the gate is unsure. Where nobody can be asked, that is a refusal."""
    FIRST = "first"
    """Before each change, unless they have allowed its kind for the conversation."""
    ALWAYS = "always"
    """Before each change, with no exception."""
    NEVER = "never"
    """Only where a house rule says so. The gate's model is not asked what they meant."""


TERMINAL = "terminal"
"""Stands for the Classic terminal where a conversation's id is expected."""

BLOCKED_AT_FIRST = (
    *("homeassistant.restart", "homeassistant.stop", "hassio.host_reboot", "hassio.host_shutdown"),
    *("update.install", "recorder.purge", "shell_command.*", "backup.create", "brain.*"),
)
"""What a new voice agent, and `brain.send_prompt`, may not bring about."""


@dataclass(frozen=True, slots=True)
class Contract:
    """All that a run may change, as an administrator has approved it."""

    calls: Mapping[str, Sequence[str]]
    """Each action, with the entities that it may reach."""
    files: Sequence[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Caller:
    """Goes with every tool call of a run. It is fixed in Home Assistant, never by the shim."""

    face: Face
    reach: Reach
    read_only: bool
    run_id: str
    user_id: str | None
    words: str
    """The person's own words, with nothing that Claude has read."""
    blocked: tuple[str, ...] = ()
    """Actions that it may not bring about, such as `lock.unlock` or `shell_command.*`."""
    device_id: str | None = None
    """The satellite that was spoken to."""
    language: str | None = None
    cameras: bool = True
    """Whether it may look at any camera at all."""
    asks: Asks = Asks.IN_DOUBT
    conversation: str | None = None
    """Where in the panel the person can be asked: a chat's id, or `TERMINAL`."""
    contract: Contract | None = field(default=None, hash=False)

    @classmethod
    def reading(cls, face: Face, reach: Reach, language: str, words: str = "") -> Self:
        """Return the caller of a new run of brAIn's own. It changes nothing and sees no camera."""
        return cls(
            face=face,
            reach=reach,
            read_only=True,
            run_id=ulid_now(),
            user_id=None,
            words=words,
            language=language,
            cameras=False,
        )

    @property
    def attended(self) -> bool:
        """Tell whether a person is there as it runs."""
        return self.face in (Face.VOICE, Face.CHAT, Face.TERMINAL)

    def to_stored(self) -> dict[str, Any]:
        """Return the form in which a store keeps it, which has no room for what was said."""
        plain = {"reach": self.reach.name.lower(), "words": "", "blocked": list(self.blocked)}
        return asdict(self) | plain

    @classmethod
    def from_stored(cls, row: dict[str, Any]) -> Self:
        """Rebuild a caller from `to_stored`."""
        typed: dict[str, Any] = {"face": Face(row["face"]), "reach": Reach[row["reach"].upper()]}
        typed["blocked"] = tuple(row["blocked"])
        typed["asks"] = Asks(row.get("asks", Asks.IN_DOUBT))
        typed["contract"] = rebuilt(Contract, terms) if (terms := row.get("contract")) else None
        return rebuilt(cls, row | typed)
