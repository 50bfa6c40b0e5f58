"""What the two processes say: pickles to the engine, lines of JSON from it. Times are timestamps.

The engine is sent a `Job`. It then asks `{"need": [entity ids]}` any number of times, each answered
with a `Past` by entity id, and ends with `{"result": Result}` or `{"failure": ..., "reason": ...}`.
"""

from typing import Any, TypedDict

type Span = tuple[float, float]
type ContextIds = tuple[str | None, str | None, str | None]
"""The user's, the parent's and its own."""
type Row = tuple[float, float, str | None, str, ContextIds]
"""When it was updated, when it last changed, the state or None if removed, attributes as JSON."""
type RecordedEvent = tuple[float, str, str, ContextIds]
"""The time, the type, and the data as JSON."""

MAX_RUNS = 20_000
MAX_TRIGGERINGS = 100_000
MAX_CALLS = 50_000
MAX_CALLS_IN_A_RUN = 2000


class Past(TypedDict):
    """One entity's history, oldest first."""

    begin: float
    """Rows up to then are its state from the outset, and no change."""
    rows: list[Row]
    static: dict[str, Any]
    """Attributes that are not recorded and do not change."""
    unknown: list[str]
    """Attributes that it may have had, where a row lacks them."""
    moments: list[str]
    """Attributes that are dates or times, which a row has as text."""


class Job(TypedDict):
    """A replay."""

    config: dict[str, Any]
    settings: dict[str, Any]
    """Attributes of `hass.config`, with `time_zone` and `units` by name."""
    entity_ids: list[str]
    providers: dict[str, str]
    """The integration behind each entity."""
    first: list[str]
    """Entities to feed although the engine may never ask for them."""
    events: list[RecordedEvent]
    downtimes: list[Span]
    begin: float
    """Where the clock starts. Runs before `start` only set the scene."""
    start: float
    end: float
    explain: bool
    """Whether attempts come with their traces."""
    seconds: int
    """Of processor time, after which it ends even if nobody waits for it any more."""


class Call(TypedDict):
    """An action that was called, or an event that was fired."""

    at: float
    action: str
    target: dict[str, Any]
    data: dict[str, Any]


class Attempt(TypedDict):
    """A time that a trigger fired."""

    at: float
    trigger: str
    started: bool
    outcome: str
    """A trace's `script_execution`, or `running`."""
    error: str | None
    calls: list[Call]
    trace: dict[str, Any]


class Result(TypedDict):
    """How a replay went."""

    entity_id: str
    """The automation's, which may be one that only the engine has."""
    attempts: list[Attempt]
    """Those that started. With `explain`, all."""
    stopped: dict[str, int]
    """How many did not start, by their outcome."""
    unknown: list[tuple[str, str]]
    """Each entity and attribute that was read although it is not recorded."""
    errors: list[str]
