"""Music Assistant's WebSocket API on loopback. Every message is made from its published models.

A command is a method here, with the arguments that its client sends, so that any other fails.
"""

from dataclasses import replace
import json

from aiohttp import web
from music_assistant_models import api, errors
from music_assistant_models.config_entries import PlayerConfig, ProviderConfig
from music_assistant_models.enums import (
    EventType,
    MediaType,
    PlaybackState,
    PlayerType,
    ProviderType,
    QueueOption,
    RepeatMode,
)
from music_assistant_models.event import MassEvent
from music_assistant_models.media_items import SearchResults
from music_assistant_models.player import DeviceInfo, Player, PlayerMedia
from music_assistant_models.player_queue import PlayerQueue
from music_assistant_models.provider import ProviderInstance

TOKEN, ADMIN_TOKEN = "made-up-for-home-assistant", "made-up-for-an-administrator"

_COMMANDS = {}
_FOR_ADMINS = ("config/providers/", "config/core/")


def command(*names):
    def register(method):
        _COMMANDS.update(dict.fromkeys(names, method))
        return method

    return register


def known(enum, value):
    """Raise for a value that the models would read as UNKNOWN."""
    if (member := enum(value)) is enum.UNKNOWN:
        raise errors.InvalidDataError(f"{value} is no {enum.__name__}")
    return member


class MusicAssistant:
    def __init__(self):
        self.url = ""
        self.schema = 46
        self.players, self.configs, self.queues = {}, {}, {}
        self.tracks, self.provider_values = [], {}
        self.held = set()
        """Players that their provider will not remove."""
        self.tokens, self.received = [], []
        self.hang_up_on = None
        self.app = web.Application()
        self.app.router.add_get("/ws", self._serve)

    def add(self, key, *, provider="sonos", registered=True, enabled=True, **state):
        kind = state.setdefault("type", PlayerType.PLAYER)
        self.configs[key] = PlayerConfig(
            {}, provider, key, enabled=enabled, default_name=key.title(), player_type=kind
        )
        if registered and enabled and kind is not PlayerType.PROTOCOL:
            state = {"available": True, "device_info": DeviceInfo()} | state
            self.players[key] = Player(key, provider, name=key.title(), **state)
            self.queues[key] = PlayerQueue(key, True, key.title(), True, 0)

    @property
    def acts(self):
        """Return what was received, less the reading that comes before and after."""
        reads = ("players/all", "config/players", "player_queues/get_active_queue")
        return [one for one in self.received if one[0] not in reads]

    async def _serve(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_str(api.ServerInfoMessage("id", "2.9.0", self.schema, 24).to_json())
        token = None if self.schema >= 28 else ADMIN_TOKEN
        async for frame in socket:
            message = api.CommandMessage.from_json(frame.data)
            if message.command == "auth":
                self.tokens.append(token := message.args["token"])
            else:
                self.received.append((message.command, message.args))
            if message.command == self.hang_up_on:
                break
            for reply in self._replies(message, token):
                await socket.send_str(reply.to_json())
        await socket.close()
        return socket

    def _replies(self, message, token):
        number, name = message.message_id, message.command
        before = json.dumps([one.to_dict() for one in self.players.values()], default=list)
        try:
            result = self._run(name, message.args, token)
        except (errors.MusicAssistantError, TypeError, KeyError) as error:
            yield api.ErrorResultMessage(number, getattr(error, "error_code", 999), str(error))
            return
        if before != json.dumps([one.to_dict() for one in self.players.values()], default=list):
            yield from (MassEvent(EventType.PLAYER_UPDATED, *one) for one in self.players.items())
        if isinstance(result, list) and len(result) > 2:
            yield api.SuccessResultMessage(number, result[:2], partial=True)
            result = result[2:]
        yield api.SuccessResultMessage(number, result)

    def _run(self, name, args, token):
        if token not in (TOKEN, ADMIN_TOKEN):
            raise errors.InvalidToken(f"{token} is not valid")
        if name.startswith(_FOR_ADMINS) and token != ADMIN_TOKEN:
            raise errors.InsufficientPermissions("Admin access required")
        if name not in _COMMANDS:
            raise errors.InvalidCommand(f"Invalid command: {name}")
        return _COMMANDS[name](self, **args)

    @command("auth")
    def auth(self, token):
        return {"authenticated": True}

    @command("providers")
    def providers(self):
        return [ProviderInstance(ProviderType.PLAYER, "sonos", "Sonos", "sonos", set(), True)]

    @command("players/all")
    def all_players(self):
        return list(self.players.values())

    @command("config/players")
    def player_configs(self):
        return list(self.configs.values())

    @command("config/players/save")
    def save_player(self, player_id, values):
        self.configs[player_id].update(values)
        if not self.configs[player_id].enabled:
            self.players.pop(player_id, None)
        return self.configs[player_id]

    @command("config/players/remove")
    def remove_player(self, player_id):
        if player_id in self.held:
            raise errors.ActionUnavailable("Its provider still has it")
        del self.configs[player_id]
        self.players.pop(player_id, None)

    @command("config/providers/get", "config/providers/reload")
    def provider_config(self, instance_id):
        return ProviderConfig(self.provider_values, ProviderType.MUSIC, "plex", instance_id)

    @command("config/providers/save")
    def save_provider(self, provider_domain, values, instance_id=None):
        (config := self.provider_config(instance_id)).update(values)
        return config

    @command("music/search")
    def search(self, search_query, media_types, limit):
        wanted = MediaType.TRACK in [known(MediaType, one) for one in media_types]
        found = [one for one in self.tracks if wanted and search_query in one.name]
        return SearchResults(tracks=found[:limit])

    @command("music/tracks/library_items")
    def library_tracks(self):
        return self.tracks

    @command("player_queues/get_active_queue")
    def active_queue(self, player_id):
        player = self.players[player_id]
        return self.queues[player.active_group or player.synced_to or player_id]

    @command("player_queues/play_media")
    def play_media(self, queue_id, media, option, radio_mode=False):
        known(QueueOption, option)
        playing = PlayerMedia(uri=media[0], title=media[0])
        self._set(queue_id, playback_state=PlaybackState.PLAYING, current_media=playing)

    @command("player_queues/shuffle")
    def shuffle(self, queue_id, shuffle_enabled):
        self.queues[queue_id].shuffle_enabled = shuffle_enabled

    @command("player_queues/repeat")
    def repeat(self, queue_id, repeat_mode):
        self.queues[queue_id].repeat_mode = known(RepeatMode, repeat_mode)

    @command("player_queues/clear")
    def clear(self, queue_id):
        self.queues[queue_id].items = 0

    @command("player_queues/transfer")
    def transfer(self, source_queue_id, target_queue_id):
        self._set(target_queue_id, current_media=self.players[source_queue_id].current_media)

    @command(*(f"players/cmd/{one}" for one in ("play", "pause", "stop", "next", "previous")))
    @command("players/cmd/volume_up", "players/cmd/volume_down", "players/cmd/ungroup")
    def plain(self, player_id):
        self._set(player_id)

    @command("players/cmd/volume_set", "players/cmd/group_volume")
    def volume(self, player_id, volume_level):
        self._set(player_id, volume_level=volume_level)

    @command("players/cmd/volume_mute")
    def mute(self, player_id, muted):
        self._set(player_id, volume_muted=muted)

    @command("players/cmd/power")
    def power(self, player_id, powered):
        self._set(player_id, powered=powered)

    @command("players/cmd/seek")
    def seek(self, player_id, position):
        self._set(player_id, elapsed_time=position)

    @command("players/cmd/select_source")
    def select_source(self, player_id, source):
        self._set(player_id, active_source=source)

    @command("players/cmd/group")
    def group(self, player_id, target_player):
        self._set(player_id, synced_to=target_player)

    def _set(self, player_id, **state):
        self.players[player_id] = replace(self.players[player_id], **state)
