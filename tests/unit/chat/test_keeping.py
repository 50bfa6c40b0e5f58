"""What needs no shim: records, choices, caps and storage."""

import pytest

from custom_components.brain.base.caller import Face
from custom_components.brain.base.errors import InvalidRequestError
from custom_components.brain.features.chat import scrollback, trash
from custom_components.brain.features.chat.brief import LONGEST_RECORD
from custom_components.brain.features.chat.items import Choice, Text, ToolCall, User
from custom_components.brain.features.chat.transcript import Entry, items_of

from ..home import Refused


@pytest.fixture
async def chats(chat, home):
    await home.start()
    return chat.chats


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"text": "Hello"}, "no_shim"),
        ({"text": " \n"}, "chat_bad_message"),
        ({"text": "x" * 100_001}, "chat_bad_message"),
        ({"text": "Hello", "conversation": "../x"}, "chat_unknown"),
    ],
)
async def test_a_refused_message_leaves_nothing(chats, chat, ws, fields, reason):
    with pytest.raises(Refused, match=reason):
        await ws("chat/send", **fields)

    listed = (await chat.listing()).last
    assert (listed["unavailable"], listed["conversations"]) == ("unpaired", [])
    assert listed["sources"] == [{"source": "yours", "label": "Yours", "count": 0}]


async def test_records_are_appended_by_key_and_capped_by_source(chats, chat, monkeypatch):
    monkeypatch.setattr(trash, "MAX_RECORDS", 2)
    for said in ("Lights on", "And off"):
        voice = await chats.archive.async_record(
            Face.VOICE, said, [User(said), Text("Done.")], key="k"
        )
    for title in "abc":
        await chats.archive.async_record(Face.TASK, title, [User(title)])
    await chat.home.restart()

    listed = (await chat.listing()).last
    assert [row["title"] for row in listed["conversations"]] == ["c", "b", "Lights on"]
    assert {row["mark"] for row in listed["conversations"]} == {"record"}
    counts = [(one["label"], one["count"]) for one in listed["sources"]]
    assert counts == [("Yours", 0), ("Automation", 2), ("Voice", 1)]
    assert await chat.lines(voice.id) == ["Lights on", "Done.", "And off", "Done."]


async def test_a_record_is_asked_about_and_never_continued(chats, chat, ws):
    call = ToolCall.of("get_history", {"entity_id": "light.a"}).ended("x" * 900, is_error=False)
    record = await chats.archive.async_record(
        Face.TASK, "Why", [User("Why?"), *[call] * 99, Text("So.")]
    )
    with pytest.raises(Refused, match="chat_is_record"):
        await chat.send("More", record.id)

    opened = chats.index.get((await ws("chat/ask_about", conversation=record.id))["conversation"])

    assert all(part in opened.opening for part in ('"Why?"', "light.a", '"So."'))
    assert len(opened.opening) < LONGEST_RECORD + 500
    assert await chat.lines(opened.id) == ["chat_about_record"]
    with pytest.raises(Refused, match="chat_no_record"):
        await ws("chat/ask_about", conversation=opened.id)


async def test_a_record_whose_file_is_damaged_says_so(chats, chat, home):
    record = await chats.archive.async_record(Face.TASK, "Why", [User("Why?")])
    await home.restart()
    home.write(f".cache/brain/chat/{record.id}.json", "[")

    assert await chat.lines(record.id) == ["chat_scrollback_gone"]


async def test_only_one_choice_counts_and_its_value_stays_here(chats, chat):
    key = chats.async_create(finding="f1").id
    item = await chats.offers.async_offer(
        key, [Choice("Replaced", {"end": 1}), Choice("Ignore", None)]
    )
    await chat.home.restart()

    assert await chat.chats.offers.async_choice(key, item, 0) == Choice("Replaced", {"end": 1})
    with pytest.raises(InvalidRequestError):
        await chat.chats.offers.async_choice(key, item, -1)
    await chat.chats.offers.async_mark_chosen(key, item, 0)
    with pytest.raises(InvalidRequestError):
        await chat.chats.offers.async_mark_chosen(key, item, 1)
    assert (await chat.view(key)).items == [
        {"id": item, "kind": "choices", "labels": ["Replaced", "Ignore"], "chosen": 0}
    ]


async def test_the_same_word_twice_arrives_twice_and_the_oldest_goes(chats, chat, monkeypatch):
    monkeypatch.setattr(scrollback, "MAX_CHARACTERS", 20)
    kept = await chats.scrollbacks.async_get(key := chats.async_create().id)
    view = await chat.view(key)
    for count in (1, 2, 3):
        kept.write(Text("ha "))
        await view.until(lambda view, count=count: view.lines == ["ha " * count])

    kept.add(User("What is so funny?"))

    await view.until(lambda view: view.lines == ["What is so funny?"])
    assert (view.last["first"], view.last["reset"]) == (2, False)


async def test_an_answer_that_a_crash_cut_says_so_once(chats, chat):
    conversation = chats.async_create()
    conversation.answering = True
    chats.scrollbacks.loaded[conversation.id].add(User("Go"), ToolCall.of("Bash", {}))

    for _ in range(2):
        await chat.home.restart()

    assert await chat.lines(conversation.id) == ["Go", "stopped", "chat_cut"]


async def test_removing_brain_removes_the_scrollbacks(chats, home):
    await chats.archive.async_record(Face.TASK, "Why", [User("Why?")])
    await home.restart()
    assert list((folder := home.root / ".cache/brain/chat").iterdir())

    await home.hass.config_entries.async_remove(home.entry.entry_id)

    assert not folder.exists()


def test_the_clis_own_notes_are_not_taken_for_the_persons():
    def said(text):
        return Entry("x", "user", [{"type": "text", "text": text}, None, {"type": 3}], True, False)

    items = items_of(
        map(
            said,
            (
                "<command-name>/model</command-name>\n <command-args>haiku</command-args>",
                "<local-command-stdout>Set \x1b[1mmodel\x1b[22m</local-command-stdout>",
                "<system-reminder>Be brief.</system-reminder>",
                "<bash-input>ls</bash-input>",
                "Is 3 < 4?",
            ),
        )
    )

    assert [(one.kind, one.text) for one in items] == [
        ("user", "/model haiku"),
        ("output", "Set model"),
        ("user", "!ls"),
        ("user", "Is 3 < 4?"),
    ]
