"""Commands to Music Assistant, and the guard before them."""

from dataclasses import replace

from homeassistant.helpers import entity_registry as er
from music_assistant_models.enums import PlayerType
from music_assistant_models.player import OutputProtocol

from custom_components.brain.guard.gate import prompts
from custom_components.brain.tools import acting
from custom_components.brain.tools.registry import TOOLS
from tests.support.music_assistant import ADMIN_TOKEN
from tests.unit.guard.asking import CHAT, TASK, reach_card
from tests.unit.guard.twins import AGENT, TRIPWIRE

PLAYER, PLAY = "music_assistant_player", "music_assistant_play"
COMMAND, REMOVE = "music_assistant_command", "music_assistant_remove_players"
PROTECTED = "is protected"


def ids(rows):
    return [row["player_id"] for row in rows]


async def test_each_action_is_a_command_that_the_server_takes(twins, server):
    values = {"volume": "30", "group_volume": 40, "mute": True, "power": "off", "seek": 5}
    values |= {"source": "line_in", "join": "front", "shuffle": True, "repeat": "all"}
    actions = TOOLS[PLAYER].schema.schema["action"].container

    for action in actions:
        value = {"value": values[action]} if action in values else {}
        assert "players" in await twins.use(PLAYER, player_id="back", action=action, **value), (
            action
        )

    assert len({command for command, _ in server.acts}) == len(actions)
    back, queue = server.players["back"], server.queues["front"]
    assert (back.volume_level, back.volume_muted, back.powered) == (40, True, False)
    assert (queue.shuffle_enabled, queue.repeat_mode) == (True, "all")


async def test_bad_arguments_send_nothing(twins, server):
    for given, said in (
        ({"action": "volume"}, "need a value"),
        ({"action": "play", "value": 1}, "need a value"),
        ({"action": "volume", "value": 101}, "Invalid arguments"),
        ({"action": "repeat", "value": "twice"}, "Invalid arguments"),
        ({"action": "join", "value": "nobody"}, "no player nobody"),
        ({"action": "play", "player_id": "Front"}, "no player Front"),
    ):
        assert said in await twins.use(PLAYER, **{"player_id": "back"} | given)
    for args in ({}, {"player_id": 7}, {"player_id": ["back"]}):
        assert "id" in await twins.use(COMMAND, command="players/cmd/stop", args=args)

    assert server.acts == []


async def test_playing_goes_to_the_groups_queue_and_is_in_the_ledger(twins, server, monkeypatch):
    monkeypatch.setattr(acting, "SETTLE_SECONDS", 600)
    server.add("back", synced_to="front")

    played = await twins.use(PLAY, player_id="back", media="library://track/1")
    await twins.use(PLAY, player_id="back", media=["library://track/2"], radio_mode=True)
    server.schema = 33
    await twins.use(PLAY, player_id="back", media="library://track/3", radio_mode=True)

    assert ids(played["players"]) == ["back", "front"]
    assert played["players"][1]["playback_state"] == "playing"
    sent = {"queue_id": "front", "option": "play"}
    assert [args for _, args in server.acts] == [
        sent | {"media": ["library://track/1"]},
        sent | {"media": ["radio_playlist://playlist/library://track/2"]},
        sent | {"media": ["library://track/3"], "radio_mode": True},
    ]
    replaced = await twins.use(PLAY, player_id="back", media="library://track/4", option="replace")
    assert ("undo" in played, "undo" in replaced) == (False, True)
    entry = twins.guard.ledger.of_run("run")[0]
    assert entry.action == "music_assistant.player_queues_play_media"
    assert list(entry.before) == ["media_player.back", "media_player.front"]


async def test_a_protected_player_is_refused_by_every_way_to_it(twins, server):
    twins.protect("media_player.front", "media_player.tv", "switch.amp", "media_player.native")
    twins.home.add_states("media_player.tv", "switch.amp")
    er.async_get(twins.hass).async_get_or_create(
        "media_player", "sonos", "twin", suggested_object_id="native"
    )
    airplay = [OutputProtocol("front_ap", "AirPlay", "airplay")]
    server.add("front", output_protocols=airplay, active_group="party")
    server.add("front_ap", type=PlayerType.PROTOCOL)
    ways = {
        "party": {"type": PlayerType.GROUP},
        "leader": {"group_members": ["leader", "front"]},
        "group": {"type": PlayerType.GROUP, "static_group_members": ["front"]},
        "outer": {"type": PlayerType.GROUP, "group_members": ["group"]},
        "synced": {"synced_to": "front"},
        "sibling": {"active_group": "party"},
        "listener": {"active_source": "front"},
        "amplified": {"power_control": "switch.amp"},
        "media_player.tv": {"provider": "hass_players"},
        "twin": {},
    }
    for key, state in ways.items():
        server.add(key, **state)

    for key in ("front", *ways):
        assert PROTECTED in await twins.use(PLAYER, player_id=key, action="stop"), key
        assert PROTECTED in await twins.use(PLAY, player_id=key, media="x://1"), key
    assert PROTECTED in await twins.use(PLAYER, player_id="back", action="join", value="front")
    for command, args in (
        ("players/cmd/stop", {"player_id": "front_ap"}),
        ("players/cmd/group_many", {"target_player": "back", "child_player_ids": ["front"]}),
        ("players/cmd/of_a_later_release", {"player_id": "back", "with": {"deep": ["synced"]}}),
        ("player_queues/transfer", {"source_queue_id": "front", "target_queue_id": "back"}),
        ("config/players/remove", {"player_id": "front"}),
        ("config/players/save", {"player_id": "back", "values": {"power_control": "switch.amp"}}),
        ("config/players/save", {"player_id": "back", "values": {"front_ap||protocol||a": 1}}),
        ("config/providers/reload", {"instance_id": "sonos"}),
        ("config/providers/remove", {"instance_id": "airplay--abc"}),
        ("config/providers/reload", {"instance_id": "hass"}),
        ("config/core/save", {"domain": "players", "values": {}}),
    ):
        assert "protected" in await twins.use(COMMAND, command=command, args=args), command
    assert (server.acts, twins.guard.ledger.of_run("run")) == ([], [])

    assert ids((await twins.use(PLAYER, player_id="back", action="stop"))["players"]) == ["back"]
    twins.protect()
    for key in ways:
        assert "players" in await twins.use(PLAYER, player_id=key, action="stop"), key


async def test_blocked_actions_and_the_tripwire_hold(twins, server):
    def blocking(action):
        return replace(AGENT, blocked=(action,))

    volume = {"player_id": "back", "action": "volume", "value": 5}
    twins.home.add_states(TRIPWIRE)
    server.add("trap", power_control=TRIPWIRE)

    for action in ("media_player.volume_set", "music_assistant.*"):
        assert action in await twins.use(PLAYER, blocking(action), **volume)
    for action in ("media_player.play_media", "music_assistant.play_media"):
        assert action in await twins.use(PLAY, blocking(action), player_id="back", media="x://1")
    assert "Refused" in await twins.use(PLAYER, player_id="trap", action="power", value=True)
    assert (server.acts, len(await twins.alarms())) == ([], 1)
    assert "players" in await twins.use(PLAYER, blocking("media_player.play_media"), **volume)


async def test_no_token_is_minted_and_no_credential_is_moved(twins, server):
    twins.configure(music_assistant_token=ADMIN_TOKEN)
    plex = {"provider_domain": "plex", "instance_id": "plex"}

    for command in (
        *("auth", "auth/token/create", "auth/user/create", "config/providers/get_value"),
        *("config/providers/invoke_action", "config/flows/submit", "party/url", "something/new"),
    ):
        assert "is not sent" in await twins.use(COMMAND, command=command, args=plex), command
    for values in ({"local_server_ip": "127.0.0.2"}, {"api_key": "a"}, {"a": "http://b"}, None):
        save = {"command": "config/providers/save", "args": plex | {"values": values}}
        assert "no credential" in await twins.use(COMMAND, **save)
    assert server.received == []

    save["args"]["values"] = {"enabled": False}
    saved = await twins.use(COMMAND, **save)
    assert (saved["result"]["enabled"], saved["undo"]) == (False, "This cannot be undone.")


async def test_the_gate_sees_the_entities_and_can_refuse(twins, server, model):
    model.decisions[prompts.WANTED] = "deny"
    assert "Because." in await twins.use(PLAYER, TASK, player_id="back", action="pause")
    assert server.acts == []

    model.decisions[prompts.WANTED] = "allow"
    await twins.use(PLAYER, TASK, player_id="back", action="pause")
    assert server.acts == [("players/cmd/pause", {"player_id": "back"})]
    assert [target["id"] for target in model.wanted[0]["targets"]] == ["media_player.back"]


async def test_a_card_comes_first_and_a_group_that_formed_meanwhile_is_refused(twins, server):
    async def card():
        work = twins.use(PLAYER, CHAT, player_id="back", action="pause")
        return await reach_card(twins.guard.approvals, work)

    asking = await card()
    subject = asking.card.subject
    assert (subject.targets, subject.final) == (("media_player.back",), False)
    assert "Not permitted" in await asking.press("decline")
    asking = await card()
    server.add("back", synced_to="front")
    assert "changed while" in await asking.press("once")
    assert server.acts == []

    await (await card()).press("once")
    assert len(server.acts) == 1


async def test_removing_previews_first_and_spares_what_is_live_disabled_or_protected(twins, server):
    server.add("front", available=False)
    server.add("gone", registered=False, provider="dlna--abc")
    server.add("asleep", available=False)
    server.add("off", enabled=False)
    server.add("part", type=PlayerType.PROTOCOL)
    server.held = {"asleep"}
    twins.protect("button.front")

    preview = await twins.use(REMOVE)
    assert ids(preview["would_remove_for_good"]) == ["asleep", "gone"]
    assert "button.front" in preview["kept"][0]["why"]
    assert ids((await twins.use(REMOVE, provider="dlna"))["would_remove_for_good"]) == ["gone"]
    assert (await twins.use(REMOVE, player_ids=["back"], dry_run=False))["kept"] == []
    assert "every player" in await twins.use(REMOVE, stale_only=False, dry_run=False)
    assert server.acts == []

    asking = await reach_card(twins.guard.approvals, twins.use(REMOVE, CHAT, dry_run=False))
    assert asking.card.subject.final
    assert asking.card.subject.data["names"] == ["Asleep", "Gone"]
    done = await asking.press("once")
    assert (ids(done["removed_for_good"]), ids(done["kept"])) == (["gone"], ["front", "asleep"])
    assert "still has it" in done["kept"][1]["why"]

    again = await twins.use(REMOVE, dry_run=False, disable_if_held=True)
    assert (ids(again["disabled"]), server.configs["asleep"].enabled) == (["asleep"], False)
    await twins.use(REMOVE, player_ids=["back"], stale_only=False, dry_run=False)
    assert set(server.configs) == {"front", "asleep", "off", "part"}


async def test_a_player_that_came_back_while_the_card_waited_is_not_removed(twins, server):
    server.add("back", available=False)
    asking = await reach_card(twins.guard.approvals, twins.use(REMOVE, CHAT, dry_run=False))
    server.add("back")

    assert "changed while" in await asking.press("once")
    assert server.acts == []
