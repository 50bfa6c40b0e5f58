"""A person's edit wins."""

from copy import deepcopy

import pytest

from custom_components.brain.memory.file import DocumentFile
from custom_components.brain.memory.model import PassKind, Section

from .conftest import FILE, line, refused, same


async def test_lines_that_a_person_adds_rewords_and_removes(mind):
    tea, *_ = await mind.filed("We like tea", "We like jazz", "We like rain")
    await mind.filed("The cat is grey", confirmed=False, source="voice")
    mind.edit("jazz", "soul")
    mind.edit("- We like rain\n", "* Bins go out on Monday\n")
    mind.edit(" _(unconfirmed)_", "")
    facts = await mind.facts()
    assert {text: (fact.source, fact.confirmed) for text, fact in facts.items()} == {
        "We like tea": ("chat", True),
        "We like soul": ("person", True),
        "Bins go out on Monday": ("person", True),
        "The cat is grey": ("voice", True),
    }
    assert facts["We like tea"] == tea
    await mind.home.restart()
    assert await mind.facts() == facts
    await mind.memory.async_undo()
    await mind.memory.async_undo()
    assert await mind.pending() == {"We like tea", "The cat is grey"}
    assert (await mind.facts()).keys() == facts.keys()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_their_own_form_survives_our_writes(mind, encoding):
    theirs = "Über uns\r\n===\r\nSome prose.\r\n\r\n### Our devices\r\n1. The pump hums\r\n\r\n"
    mind.home.write(FILE, f"{theirs}# End".encode(encoding))
    await mind.filed("The fan clicks", section=Section.DEVICES)
    await mind.filed("We like Käse")
    expected = theirs.replace("hums\r\n", "hums\r\n- The fan clicks\r\n")
    expected += "# End\r\n\r\n## Preferences\r\n- We like Käse\r\n"
    assert mind.path.read_bytes() == expected.encode(encoding)
    document = await mind.memory.async_document()
    await mind.memory.async_edit(document.text.replace("hums", "sings"), document.version)
    assert mind.path.read_bytes() == expected.replace("hums", "sings").encode(encoding)


@pytest.mark.parametrize(
    ("data", "key"),
    [(b"\0\1\2", "memory_not_text"), (b"- a\n" * 200_000, "memory_too_large")],
    ids=["binary", "huge"],
)
async def test_an_unreadable_file_is_left_alone_while_recall_goes_on(mind, data, key):
    [tea] = await mind.filed("We like tea")
    good = mind.path.read_bytes()
    mind.home.write(FILE, data)
    await mind.home.restart()
    await mind.teach("We like jazz")
    assert await mind.memory.async_recall("tea") == [tea]
    memory = mind.memory
    for attempt in (
        memory.async_file,
        memory.async_clear,
        memory.async_document,
        lambda: memory.async_forget([tea.id]),
        lambda: memory.async_edit("- Anything", None),
    ):
        with refused(key):
            await attempt()
    assert mind.path.read_bytes() == data
    mind.home.write(FILE, good)
    assert (await memory.async_file()).added == ("We like jazz",)


async def test_a_missing_file_is_a_pass_that_can_be_undone(mind):
    facts = await mind.filed("We like tea", "We like jazz", confirmed=False)
    before = mind.text
    mind.path.unlink()
    await mind.home.restart()
    assert await mind.facts() == {}
    assert (await mind.memory.async_undo()).kind is PassKind.VANISHED
    assert (mind.text, await mind.memory.async_facts()) == (before, facts)

    # An editor may empty the file before it writes.
    mind.home.write(FILE, b"")
    assert await mind.facts() == {}
    mind.home.write(FILE, before.encode())
    assert await mind.memory.async_facts() == facts


async def test_losing_the_store_promotes_nothing(mind, hass_storage):
    await mind.filed("We like tea")
    await mind.filed("The cat is grey", confirmed=False)
    del hass_storage["brain.memory"]
    await mind.home.restart()
    facts = await mind.facts()
    assert [fact.confirmed for fact in facts.values()] == [True, False]
    await mind.memory.async_confirm(facts["The cat is grey"].id)
    assert "- The cat is grey\n" in mind.text


async def test_a_power_cut_between_the_file_and_the_store(mind, hass_storage, monkeypatch):
    fact = await mind.teach("It jams in frost", subject="lock.shed")
    write, stored = DocumentFile.write, {}

    def write_and_note(*arguments):
        stored.update(deepcopy(hass_storage["brain.memory"]))
        write(*arguments)

    monkeypatch.setattr(DocumentFile, "write", write_and_note)
    await mind.memory.async_rewrite([fact], [line("Cold weather blocks it", fact)])
    hass_storage["brain.memory"] = stored
    await mind.home.restart()
    filed = (await mind.facts())["Cold weather blocks it"]
    assert (filed.source, filed.entities) == ("chat", {"lock.shed"})


async def test_an_edit_made_as_we_write_is_kept(mind, monkeypatch):
    await mind.filed("We like tea")
    write = DocumentFile.write

    def edit_first(*arguments):
        monkeypatch.setattr(DocumentFile, "write", write)
        mind.edit("tea", "coffee")
        write(*arguments)

    monkeypatch.setattr(DocumentFile, "write", edit_first)
    await mind.filed("We like jazz")
    assert "- We like coffee\n- We like jazz\n" in mind.text


async def test_an_outdated_edit_is_merged(mind):
    await mind.filed("We like tea", "We like rain")
    old = await mind.memory.async_document()
    await mind.filed("We like jazz")
    await mind.memory.async_edit(old.text.replace("rain\n", "sun\n- Mine\n"), old.version)
    assert [*await mind.facts()] == ["We like tea", "We like sun", "Mine", "We like jazz"]
    with refused("memory_edit_outdated"):
        await mind.memory.async_edit("- Other", "never given out")
    await mind.memory.async_edit("- Other", None)
    assert [*await mind.facts()] == ["Other"]


async def test_an_outdated_edit_removes_a_line_that_was_merged_meanwhile(mind):
    tea, jazz, rain = await mind.filed("We like tea", "We like jazz", "We like rain")
    old = await mind.memory.async_document()
    lines = [line("We like tea and jazz", tea, jazz), *same(rain)]
    await mind.memory.async_rewrite([tea, jazz, rain], lines)
    await mind.memory.async_edit(old.text.replace("- We like jazz\n", ""), old.version)
    assert [*await mind.facts()] == ["We like tea", "We like rain"]
