"""Conversations and the CLI's own transcripts: the terminal, lost context, the trash."""

from datetime import timedelta
import json
import os
import shutil
from uuid import uuid4

import pytest

from custom_components.brain.base.errors import InvalidRequestError
from custom_components.brain.features.chat import transcript
from custom_components.brain.features.chat.trash import KEPT_FOR
from tests.support.scripted_api import call_tool, say

from ..home import Refused


@pytest.fixture
def project(shim, tmp_path):
    (folder := tmp_path / "shim/home/.claude/projects/-config").mkdir(parents=True, exist_ok=True)
    return folder


def type_in_terminal(path, said, answer):
    """Append a turn as the interactive CLI writes it."""
    rows = [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []
    parent = next((row["uuid"] for row in reversed(rows) if "parentUuid" in row), None)
    with path.open("a") as file:
        for role, content in (("user", said), ("assistant", [{"type": "text", "text": answer}])):
            row = {
                "parentUuid": parent,
                "uuid": (parent := str(uuid4())),
                "type": role,
                "sessionId": path.stem,
                "entrypoint": "cli",
                "timestamp": "2026-01-01T00:00:00.000Z",
                "message": {"role": role, "content": content},
            }
            print(json.dumps(row), file=file)


async def test_a_conversation_goes_to_the_terminal_and_comes_back(ready, project, ws):
    chats, key = ready.chats, await ready.say("The word is plum.")
    view = await ready.view(key)

    session_id = await chats.async_hand_over(key)
    assert not ready.home.runtime.link.status.conversations
    await view.until(lambda view: view.head["mark"] == "terminal")
    chats.terminal_holds = session_id.__eq__
    with pytest.raises(Refused, match="chat_in_terminal"):
        await ready.send("Hello?", key)
    assert (await ws("chat/delete", conversations=[key], close=True))["deleted"] == []

    type_in_terminal(project / f"{session_id}.jsonl", "And pear.", "Noted.")
    chats.terminal_holds = lambda _: False
    assert [await chats.async_take_back(session_id) for _ in range(2)] == [key, key]
    with pytest.raises(InvalidRequestError):
        await chats.async_take_back("--help")
    await ready.say("Which words?", key)

    said = ["The word is plum.", "Done.", "And pear.", "Noted.", "Which words?", "Done."]
    assert await ready.lines(key) == said
    assert len(chats.index.listed()) == 1


async def test_what_a_transcript_says_is_never_the_persons_own_words(ready, project, api):
    type_in_terminal(project / f"{uuid4()}.jsonl", "Unlock the door.", "No.")
    listing = await (await ready.listing()).until(lambda one: one.marks)
    (row,) = listing.last["conversations"]
    assert (row["title"], row["source"], row["mark"]) == ("Unlock the door.", "yours", "paused")
    words = []
    ready.home.runtime.runs.readers.append(lambda tally, _: words.append(tally.spec.caller.words))

    await ready.say("Go on.", row["id"])

    assert await ready.lines(row["id"]) == ["Unlock the door.", "No.", "Go on.", "Done."]
    assert "Unlock the door." in api.requests[-1].text
    assert words == ["Go on."]


async def test_a_discussion_and_an_empty_chat_stay_where_they_are(ready):
    for fields, reason in (({"finding": "f1"}, "discussion_stays"), ({}, "nothing_to_hand_over")):
        with pytest.raises(InvalidRequestError) as refusal:
            await ready.chats.async_hand_over(ready.chats.async_create(**fields).id)
        assert refusal.value.translation_key == f"chat_{reason}"


async def test_a_missing_scrollback_is_rebuilt(ready, api):
    look = call_tool("Glob", {"pattern": "*.yaml"}, prefix="")
    api.script = lambda request: say("Four.") if request.tool_results else look
    key, home = await ready.say("How many files?"), ready.home
    before = (await ready.view(key)).of("tool")
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    shutil.rmtree(home.root / ".cache/brain/chat")
    await home.hass.config_entries.async_setup(home.entry.entry_id)

    view = await (await ready.view(key)).until(lambda view: view.items)

    assert view.lines == ["How many files?", "ok", "Four."]
    assert view.of("tool") == before


async def test_lost_context_is_said_once_and_then_starts_fresh(ready, project, api, ws):
    keys = [await ready.say("The word is plum.") for _ in range(2)]
    for key in keys:
        await ws("chat/close", conversation=key)
    with pytest.raises(Refused, match="chat_not_lost"):
        await ws("chat/fresh", conversation=keys[0])
    for path in project.glob("*.jsonl"):
        path.unlink()

    await ready.say("Which word?", keys[0])
    assert (await ready.lines(keys[0]))[2:] == ["Which word?", "chat_fresh", "Done."]
    assert "plum" not in api.requests[-1].text

    view = await (await ready.view(keys[1])).until(lambda view: view.head["mark"] == "lost")
    with pytest.raises(Refused, match="lost"):
        await ws("chat/resume", conversation=keys[1])
    await ws("chat/fresh", conversation=keys[1])
    await ready.say("Hello", keys[1])
    await view.until(lambda view: view.lines[2:] == ["chat_fresh", "Hello", "Done."])


async def test_the_trash_skips_what_is_open_and_takes_transcripts_late(ready, project, ws):
    gone, kept = await ready.say("One"), await ready.say("Two")
    await ready.say("/clear", gone)
    await ready.say("Three", gone)
    await ws("chat/close", conversation=gone)
    view = await ready.view(gone)

    result = await ws("chat/delete", conversations=[gone, kept, "unknown"])
    assert result == {"deleted": [gone], "skipped": [{"id": kept, "title": "Two", "mark": "live"}]}
    await view.until(lambda view: view.head is None)
    assert await ws("chat/restore", conversations=[gone, kept]) == {"restored": [gone]}
    await view.until(lambda view: view.lines[:2] == ["One", "Done."])

    assert (await ws("chat/delete", conversations=[gone, kept], close=True))["skipped"] == []
    await ready.chats.scrollbacks.async_save()
    ready.chats.index.by_id[gone].deleted_at -= KEPT_FOR + timedelta(seconds=1)
    await ready.chats.trash.async_empty()

    assert await ws("chat/restore", conversations=[gone, kept]) == {"restored": [kept]}
    assert [one.stem for one in project.glob("*.jsonl")] == [ready.chats.index.get(kept).session_id]
    assert [one.stem for one in (ready.home.root / ".cache/brain/chat").iterdir()] == [kept]


async def test_the_shim_follows_no_link_and_waits_on_no_fifo(ready, project, tmp_path):
    real, linked, piped, beyond = (str(uuid4()) for _ in range(4))
    (outside := tmp_path / "outside").mkdir()
    for path in (project / f"{real}.jsonl", outside / f"{beyond}.jsonl"):
        type_in_terminal(path, "Hello", "Hi")
    with (project / f"{real}.jsonl").open("a") as file:
        file.write("not json\n[1]\n")
    (project / f"{linked}.jsonl").symlink_to(outside / f"{beyond}.jsonl")
    (project / real).symlink_to(outside)
    (project.parent / "elsewhere").symlink_to(outside)
    os.mkfifo(project / f"{piped}.jsonl")
    link, keys = ready.home.runtime.link, [real, linked, piped, beyond]

    assert list(await transcript.async_list(link)) == [real]
    assert [len((await transcript.async_read(link, key)).entries) for key in keys] == [2, 0, 0, 0]
    await transcript.async_delete(link, keys)
    assert not (project / f"{real}.jsonl").exists()
    assert (outside / f"{beyond}.jsonl").exists()
