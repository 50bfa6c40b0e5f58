"""The server's players, which of them hang together, and their entities."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ...base.tool import ToolError
from ...guard.targets import async_entities_among, async_entities_of_devices, strings_in
from ..reading import present
from .link import Link
from .server import INTEGRATION
from .shown import shown

_ROWS = [{"player_id": str, "provider": str}]
_FOLLOWS = ("synced_to", "active_group", "active_source")
_LEADS = ("group_members", "group_childs", "static_group_members")
_CONTROLS = ("power_control", "volume_control", "mute_control")
_SHOWN = (
    *("type", "playback_state", "powered", "volume_level", "volume_muted"),
    *("group_members", "synced_to", "active_group"),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Player:
    """A player that the server has, or has only the settings of."""

    id: str
    name: str
    provider: str
    available: bool = False
    listed: bool = True
    """False if the server leaves it out on purpose: it is disabled, or a part of another."""
    follows: frozenset[str] = frozenset()
    leads: frozenset[str] = frozenset()
    outputs: frozenset[str] = frozenset()
    """The players through which it plays, one for each protocol."""
    protocols: frozenset[str] = frozenset()
    controls: frozenset[str] = frozenset()
    """What switches it or sets its volume, which may be an entity."""
    state: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def from_state(cls, row: Mapping[str, Any]) -> Self:
        """Read a row of `players/all`."""
        outputs, media = row.get("output_protocols") or (), row.get("current_media") or {}
        playing = {name: media.get(name) for name in ("title", "artist", "album")}
        return cls(
            id=row["player_id"],
            name=str(row["name"]),
            provider=row["provider"],
            available=row["available"],
            follows=_ids(row, _FOLLOWS),
            leads=_ids(row, _LEADS),
            outputs=frozenset(one["output_protocol_id"] for one in outputs),
            protocols=frozenset(one["protocol_domain"] for one in outputs),
            controls=_ids(row, _CONTROLS),
            state={name: row.get(name) for name in _SHOWN} | {"playing": present(playing)},
        )

    def is_from(self, provider: str) -> bool:
        """Tell whether it comes from this instance of a provider, or from any of this domain."""
        return provider in (self.provider, domain_of_provider(self.provider))


class Players:
    """The players as they are at one moment."""

    def __init__(self, hass: HomeAssistant, players: Iterable[Player]) -> None:
        self._hass = hass
        self.by_id = {player.id: player for player in players}

    @classmethod
    async def async_read(cls, hass: HomeAssistant, link: Link) -> Self:
        """Ask the server. What cannot be understood is not passed over."""
        states, configs = (
            await link.async_expect(_ROWS, "players/all"),
            await link.async_expect(_ROWS, "config/players"),
        )
        try:
            players = {one.id: one for one in map(Player.from_state, states)}
            for row in configs:
                key = row["player_id"]
                name = str(row.get("name") or row.get("default_name") or key)
                player = players.get(key) or Player(id=key, name=name, provider=row["provider"])
                listed = row.get("enabled", True) and row.get("player_type") != "protocol"
                players[key] = replace(player, listed=listed)
        except AttributeError, KeyError, TypeError:
            raise ToolError("This Music Assistant's players cannot be read. Say so.") from None
        return cls(hass, players.values())

    def check_known(self, player_ids: Iterable[str]) -> None:
        """Raise for an id that is no player's. The server might take it for another name of one."""
        if unknown := sorted(set(player_ids) - self.by_id.keys()):
            raise ToolError(f"There is no player {unknown[0]}. See music_assistant_status.")

    def together_with(self, player_ids: Iterable[str]) -> set[str]:
        """Return these players, and all that are grouped or synced with them, at any depth."""
        reached, players = set(player_ids), self.by_id.values()
        while True:
            more = {one.id for one in players if not reached.isdisjoint(one.follows | one.outputs)}
            for one in filter(None, map(self.by_id.get, reached)):
                more |= one.leads | ((one.follows | one.outputs) & self.by_id.keys())
            if more <= reached:
                return reached
            reached |= more

    @callback
    def async_entities(self, player_ids: Iterable[str], *, whole: bool = False) -> frozenset[str]:
        """Return the entities that stand for these players. With `whole`, all of their devices'."""
        ids = set(player_ids)
        # A speaker's own integration often knows it by the same id.
        entries = [
            entry
            for entry in er.async_get(self._hass).entities.values()
            if entry.unique_id in ids and entry.domain == Platform.MEDIA_PLAYER
        ]
        controls = [one.controls for one in filter(None, map(self.by_id.get, ids))]
        found = async_entities_among(self._hass, ids.union(*controls))
        if whole:
            devices = (entry.device_id for entry in entries if entry.platform == INTEGRATION)
            found |= async_entities_of_devices(self._hass, filter(None, devices))
        return frozenset(found.union(entry.entity_id for entry in entries))

    @callback
    def async_describe(self, player_id: str) -> dict[str, Any]:
        """Return a player's row in a result."""
        player, registry = self.by_id[player_id], er.async_get(self._hass)
        row = {"player_id": player.id, "name": player.name, "provider": player.provider}
        entity_id = registry.async_get_entity_id(Platform.MEDIA_PLAYER, INTEGRATION, player.id)
        state = {"available": player.available, "entity_id": entity_id, **player.state}
        return dict(shown(present(row | state)))


def domain_of_provider(instance_id: str) -> str:
    """Return the kind of provider that an instance is."""
    return instance_id.partition("--")[0]


def _ids(row: Mapping[str, Any], names: Iterable[str]) -> frozenset[str]:
    return frozenset(strings_in([row.get(name) for name in names]))
