"""What a fact may say, and how the document is read."""

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.brain.memory.file import decoded
from custom_components.brain.memory.model import Section
from custom_components.brain.memory.reader import read
from custom_components.brain.memory.wording import one_line, repeats

from .conftest import refused

PIECES = st.lists(
    st.sampled_from([*"#*_->`\n\r \t\u2028\0\u200b.:1aÜ", "<!--", "-->", "(unconfirmed)", "```"])
).map("".join)
DOCUMENT = """\
# Memory

## Preferences

- We like 19 °C at night.
- Grüße only in German. _(unconfirmed)_

## Device notes

- The pump hums.
"""
FACTS = [
    ("We like 19 °C at night.", False),
    ("Grüße only in German.", True),
    ("The pump hums.", False),
]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("The dog is called Rex.", "our dog is called rex"),
        ("We don't heat the attic", "We do not heat the attic!"),
        ("At night we like 18 degrees", "We really like 18 degrees at night"),
        ("Die Küche hat nachts 18,5 Grad", "Nachts die Kueche hat 18.5 Grad"),
        ("Wir mögen nachts 18 Grad", "Nachts mögen wir 18 Grad"),
    ],
)
def test_a_near_duplicate(one, other):
    assert repeats(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("We heat the attic", "We don't heat the attic"),
        ("We heat the attic", "We never heat the attic"),
        ("Wir haben eine Katze", "Wir haben keine Katze"),
        ("Anna mag Musik am Morgen", "Anna mag Musik am Morgen nicht"),
        ("The freezer is at 18", "The freezer is at -18"),
        ("We like 18 at night and 21 by day", "We like 21 at night and 18 by day"),
        ("Wir stehen um sechs auf", "Wir stehen um sieben auf"),
        ("The gate stays locked", "The gate stays unlocked"),
        ("The fan stays on", "The fan stays off"),
        ("Anna is Ben's mother", "Ben is Anna's mother"),
        ("Heat the attic, not the cellar", "Heat the cellar, not the attic"),
    ],
)
def test_no_duplicate(one, other):
    assert not repeats(one, other)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(PIECES)
def test_no_text_forges_a_line_or_hides_its_mark(text):
    assert "".join(line.raw for line in read(text)) == text
    if fact := one_line(text):
        lines = read(f"- {fact} _(unconfirmed)_\n- {fact}\n")
        assert [(line.text, line.marked) for line in lines] == [(fact, True), (fact, False)]


@pytest.mark.parametrize(
    "data",
    [
        DOCUMENT.replace("\n", "\r\n").encode("utf-8-sig"),
        DOCUMENT.replace("\n", "\r\n").encode("utf-16"),
        DOCUMENT.replace("\n", "\r").encode("cp1252"),
        DOCUMENT.replace("- ", "* ").encode(),
        DOCUMENT.replace("- ", "  + ").encode(),
        DOCUMENT.replace("- ", "12. ").encode(),
        DOCUMENT.replace("- ", "").encode(),
        DOCUMENT.replace("## Preferences", "Likes\n-----").encode(),
        DOCUMENT.replace("## Preferences", "**Likes**").replace("## Dev", "#### Dev").encode(),
        DOCUMENT.replace("## Preferences", "").replace("## Device notes", "Device notes:").encode(),
        DOCUMENT.replace("19 °C at", "19 °C\n  at").rstrip().encode(),
        f"---\ntags: home\n---\n<!-- a\nnote -->\n{DOCUMENT}\n***\n".encode(),
    ],
)
def test_a_document_reads_however_it_was_saved(data):
    content = decoded(data)
    assert [(line.text, line.marked) for line in read(content.text) if line.key] == FACTS
    assert content.encoded() == data


def test_sections_are_told_in_both_languages_and_under_subheadings():
    lines = read("# Vorlieben\n- a\n### Geräte\n- b\n#### Keller\n- c\n# Other\n- d\n")
    sections = [line.section for line in lines if line.key]
    assert sections == [Section.PREFERENCES, Section.DEVICES, Section.DEVICES, None]


@pytest.mark.parametrize("data", [b"\x89PNG\0\0", b"\xff\xfea", DOCUMENT.encode("utf-32")])
def test_what_is_not_text_is_refused(data):
    with refused("memory_not_text"):
        decoded(data)
