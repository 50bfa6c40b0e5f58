"""Folds the moves of a period into episodes, such as the lights of one room over an evening."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er

from .activity import Activity
from .model import CONTROLLED, Cause, Move

PAUSE = timedelta(minutes=10)
"""A longer one ends an episode."""
LONGEST_PAUSE = timedelta(hours=6)
MAX_EPISODES = 400
MOVES_SHOWN = 20


class EpisodeKind(StrEnum):
    """What an episode is about."""

    SECURITY = "security"
    PEOPLE = "people"
    CLIMATE = "climate"
    OPENINGS = "openings"
    MEDIA = "media"
    MOTION = "motion"
    LIGHTS = "lights"
    DEVICES = "devices"


_BY_DOMAIN = dict.fromkeys(CONTROLLED, EpisodeKind.DEVICES) | {
    **dict.fromkeys(("alarm_control_panel", "lock", "siren"), EpisodeKind.SECURITY),
    **dict.fromkeys(("climate", "humidifier", "water_heater"), EpisodeKind.CLIMATE),
    **dict.fromkeys(("media_player", "remote"), EpisodeKind.MEDIA),
    "person": EpisodeKind.PEOPLE,
    "cover": EpisodeKind.OPENINGS,
    "light": EpisodeKind.LIGHTS,
}
_BY_CLASS = {
    **dict.fromkeys(("carbon_monoxide", "gas", "moisture", "smoke"), EpisodeKind.SECURITY),
    **dict.fromkeys(("lock", "safety", "tamper"), EpisodeKind.SECURITY),
    **dict.fromkeys(("door", "garage_door", "opening", "window"), EpisodeKind.OPENINGS),
    **dict.fromkeys(("motion", "occupancy", "presence"), EpisodeKind.MOTION),
}

type Place = tuple[EpisodeKind, str | None]
"""An entity's kind and the id of its area."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Episode:
    """Moves of one kind in one area, or of one entity that has no area, with no long pause."""

    kind: EpisodeKind
    area_id: str | None
    start: datetime
    end: datetime
    entity_ids: tuple[str, ...]
    count: int
    """Of all its moves."""
    causes: Mapping[Cause, int]
    """How many of them each cause made, the commonest first."""
    moves: tuple[Move, ...]
    """Oldest first. Of a long episode, the first and the last."""


def kind_of(state: State) -> EpisodeKind | None:
    """Return the kind of episode that an entity belongs in. A reading belongs in none."""
    if state.domain == "binary_sensor":
        return _BY_CLASS.get(str(state.attributes.get(ATTR_DEVICE_CLASS)))
    return _BY_DOMAIN.get(state.domain)


async def async_episodes(
    hass: HomeAssistant, activity: Activity, start: datetime, end: datetime
) -> list[Episode]:
    """Return the episodes of a period of a day or so, the one that began last first."""
    places = _async_places(hass)
    moves = await activity.async_moves_of(places, start, end)
    return await hass.async_add_executor_job(episodes, moves, places)


def episodes(moves: Sequence[Move], places: Mapping[str, Place]) -> list[Episode]:
    """Fold moves. Where that gives too many, longer pauses are bridged before any is left out."""
    pause = PAUSE
    while len(runs := _runs(moves, places, pause)) > MAX_EPISODES and pause < LONGEST_PAUSE:
        pause *= 2
    return [_episode(run, places[run[0].entity_id]) for run in runs[::-1][:MAX_EPISODES]]


@callback
def _async_places(hass: HomeAssistant) -> dict[str, Place]:
    def placed() -> Iterator[tuple[str, Place]]:
        registry = er.async_get(hass)
        for state in hass.states.async_all(("binary_sensor", *_BY_DOMAIN)):
            entry, kind = registry.async_get(state.entity_id), kind_of(state)
            if kind and not (entry and (entry.entity_category or entry.hidden_by)):
                area_id = er.async_get_effective_area_id(hass, entry) if entry else None
                yield state.entity_id, (kind, area_id)

    return dict(placed())


def _runs(moves: Sequence[Move], places: Mapping[str, Place], pause: timedelta) -> list[list[Move]]:
    runs: list[list[Move]] = []
    latest: dict[tuple[EpisodeKind, str], list[Move]] = {}
    for move in moves:
        kind, area_id = places[move.entity_id]
        key = (kind, area_id or move.entity_id)
        if key not in latest or move.at - latest[key][-1].at > pause:
            latest[key] = []
            runs.append(latest[key])
        latest[key].append(move)
    return runs


def _episode(run: list[Move], place: Place) -> Episode:
    half = MOVES_SHOWN // 2
    return Episode(
        kind=place[0],
        area_id=place[1],
        start=run[0].at,
        end=run[-1].at,
        entity_ids=tuple(dict.fromkeys(move.entity_id for move in run)),
        count=len(run),
        causes=dict(Counter(move.cause for move in run).most_common()),
        moves=tuple(run if len(run) <= MOVES_SHOWN else run[:half] + run[-half:]),
    )
