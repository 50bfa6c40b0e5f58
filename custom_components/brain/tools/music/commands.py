"""What the server's commands do. One of a kind that is not known here is not sent."""

from collections.abc import Mapping
import re
from typing import Any

from ...base.tool import ToolError
from ...guard.targets import strings_in
from .shown import CREDENTIAL

PLAY_MEDIA = "player_queues/play_media"

_KINDS = "(albums|artists|audiobooks|genres|playlists|podcasts|radios|tracks)"
_READS = re.compile(
    rf"""
    providers(/manifests)?
    | players/(all|get|get_by_name|player_controls?|plugin_sources?|sleep_timer/get|tts_engines)
    | player_queues/(all|get|get_active_queue|items)
    | config/(core|players|providers|player_queues)(/get)?
    | config/(players/dsp|dsp_presets)/get
    | music/(search|browse|item|item_by_uri|item_by_name|track_by_name|get_library_item)
    | music/(in_progress_items|recently_played_items|recently_added_tracks|recommendations)
    | music/{_KINDS}/(count|get|library_items|(album|artist|playlist|similar|top)_tracks)
    | music/{_KINDS}/((artist|top|track)_albums|(album|track)_versions|podcast_episodes?)
    """,
    re.VERBOSE,
)
_ACTS = re.compile(
    rf"""
    players/cmd/[a-z_]+
    | players/(create_group_player|remove|remove_group_player|sleep_timer/(set|clear))
    | players/add_currently_playing_to_favorites
    | player_queues/[a-z_]+
    | config/(core|players|players/dsp|providers|player_queues|dsp_presets)/save
    | config/(players|providers|dsp_presets)/remove
    | config/providers/reload
    | music/(sync|refresh_item|mark_played|mark_unplayed|(favorites|library)/(add|remove|set)_item)
    | music/{_KINDS}/(update|remove)
    | music/playlists/(create_playlist|(add|remove|move)_playlist_tracks?)
    | metadata/update_metadata
    """,
    re.VERBOSE,
)
_WEB_ADDRESS = re.compile(r"\b(https?|ftp|rtsps?|rtmps?|mms[ht]?|tcp|udp)://", re.IGNORECASE)
_FINAL = re.compile(r"remove|delete|/save$|/update$|^player_queues/(clear|transfer)$")
_ADDRESS = re.compile(
    r"url|uri|host|server|address|domain|proxy|(^|_)(ip|port)($|_)", re.IGNORECASE
)

_VOLUME = {
    f"{prefix}volume_{name}": (f"volume_{name}",)
    for prefix in ("", "group_")
    for name in ("set", "up", "down", "mute")
}
_LIKE: Mapping[str, tuple[str, ...]] = _VOLUME | {
    **{name: (f"media_{name}",) for name in ("play", "pause", "play_pause", "stop", "seek")},
    **{name: (f"media_{name}_track",) for name in ("next", "previous")},
    **{name: (f"{name}_set",) for name in ("repeat", "shuffle")},
    **{name: (name,) for name in ("play_media", "select_source", "select_sound_mode")},
    **dict.fromkeys(("group", "group_many"), ("join",)),
    **dict.fromkeys(("ungroup", "ungroup_many"), ("unjoin",)),
    "group_volume": ("volume_set",),
    "power": ("turn_on", "turn_off"),
    "clear": ("clear_playlist",),
}
_OWN_ACTIONS = {name: name for name in ("play_media", "play_announcement")} | {
    "transfer": "transfer_queue"
}


def is_read(command: str) -> bool:
    """Tell whether the command is known to change nothing, and to return no credential."""
    return _READS.fullmatch(command) is not None


def check_fetches_nothing(args: Mapping[str, Any]) -> None:
    """Raise for a web address in a read. The server would fetch it, with whatever it holds."""
    if any(map(_WEB_ADDRESS.search, strings_in(args))):
        raise ToolError("A web address is not looked up. Give a name, or a uri from a search.")


def is_final(command: str, args: Mapping[str, Any]) -> bool:
    """Tell whether the command deletes or overwrites something."""
    if command == PLAY_MEDIA:
        return args.get("option") not in ("play", "next", "add")
    return _FINAL.search(command) is not None


def is_for_players(command: str) -> bool:
    """Tell whether the command is given to a player or its queue."""
    return command.startswith(("player", "config/player"))


def check_may_send(command: str, args: Mapping[str, Any]) -> None:
    """Raise unless the command is known to act, and leaves credentials where they are."""
    if _ACTS.fullmatch(command) is None:
        raise ToolError(
            "That command is not sent: only players, queues, the library and settings are open, "
            "never users, tokens or sign-ins. Say that it has to be done in Music Assistant."
        )
    if command not in ("config/providers/save", "config/core/save"):
        return
    values = args.get("values")
    # With a new address, a provider would take its stored credential there.
    if (
        not isinstance(values, dict)
        or any(CREDENTIAL.search(name) or _ADDRESS.search(name) for name in values)
        or any("://" in text for text in strings_in(values))
    ):
        raise ToolError(
            "Give values, with no address and no credential among them. Say that those are "
            "entered in Music Assistant itself."
        )


def like(command: str) -> tuple[str, ...]:
    """Return the actions of Home Assistant's whose effect the command may have."""
    if not is_for_players(command):
        return ()
    folder, _, name = command.rpartition("/")
    known = _LIKE.get(name) if folder in ("players/cmd", "player_queues") else None
    own = [f"music_assistant.{_OWN_ACTIONS[name]}"] if name in _OWN_ACTIONS else []
    return (*(f"media_player.{one}" for one in known or ("*",)), *own)
