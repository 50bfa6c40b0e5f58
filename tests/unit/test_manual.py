"""The generated parts of the manual."""

import pytest

from custom_components.brain.checks.registry import CHECKS
from devtools.manual.markers import fill, names_in
from devtools.manual.pages import PARTS, pages, stale
from devtools.manual.tables import annotated, table

PAGE = "a\n<!-- generated: one -->\nold\n<!-- end -->\nb\n<!-- generated: two -->\n<!-- end -->\n"


def test_the_pages_are_fresh_and_show_each_part_once():
    assert [path.name for path in stale()] == [], "Run scripts/manual, then scripts/build"
    assert sorted(name for path in pages() for name in names_in(path.read_text())) == sorted(PARTS)


def test_only_the_blocks_are_rewritten():
    parts = {"one": lambda _: r"\1", "two": lambda _: table(["x"], [["a|b"]])}

    assert (filled := fill(PAGE, parts)) == (
        "a\n<!-- generated: one -->\n\n\\1\n\n<!-- end -->\nb\n"
        "<!-- generated: two -->\n\n| x |\n|---|\n| a\\|b |\n\n<!-- end -->\n"
    )
    assert fill(filled, parts) == filled
    with pytest.raises(ValueError, match="nothing generates two"):
        fill(PAGE, {"one": str})
    with pytest.raises(ValueError, match="malformed"):
        fill(PAGE.replace("<!-- end -->\n", "", 1), parts)


def test_the_code_has_the_rows_and_their_facts_and_the_page_its_prose_and_order():
    old = "| Key | Fact | Why |\n|---|---|---|\n| b | old | x\\|y |\n| gone | 0 | z |\n| a | 1 | |"
    rows = [("d", "4"), ("c", "3", "suggested"), ("a", "1", "suggested"), ("b", "new", "suggested")]

    assert annotated(old, ["Key", "Fact"], ["Why"], rows).splitlines()[2:] == [
        "| b | new | x\\|y |",
        "| a | 1 | |",
        "| c | 3 | suggested |",
        "| d | 4 | |",
    ]
    with pytest.raises(ValueError, match="the row of b should have 3 cells"):
        annotated(old.replace("\\", ""), ["Key", "Fact"], ["Why"], rows)


def test_a_check_needs_a_row_on_some_page(monkeypatch):
    monkeypatch.setitem(CHECKS, "auto.unheard_of", CHECKS["auto.loop"])

    with pytest.raises(ValueError, match=r"give auto\.unheard_of a row"):
        PARTS["checks"]("")
