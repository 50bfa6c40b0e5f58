"""The generated parts of the manual."""

import pytest

from devtools.manual.markers import fill, names_in, table
from devtools.manual.pages import PARTS, pages, stale

PAGE = "a\n<!-- generated: one -->\nold\n<!-- end -->\nb\n<!-- generated: two -->\n<!-- end -->\n"


def test_the_pages_are_fresh_and_show_each_part_once():
    assert [path.name for path in stale()] == [], "Run scripts/manual, then scripts/build"
    assert sorted(name for path in pages() for name in names_in(path.read_text())) == sorted(PARTS)


def test_only_the_blocks_are_rewritten():
    parts = {"one": lambda: r"\1", "two": lambda: table(["x"], [["a|b"]])}

    assert (filled := fill(PAGE, parts)) == (
        "a\n<!-- generated: one -->\n\n\\1\n\n<!-- end -->\nb\n"
        "<!-- generated: two -->\n\n| x |\n|---|\n| a\\|b |\n\n<!-- end -->\n"
    )
    assert fill(filled, parts) == filled
    with pytest.raises(ValueError, match="nothing generates two"):
        fill(PAGE, {"one": str})
    with pytest.raises(ValueError, match="malformed"):
        fill(PAGE.replace("<!-- end -->\n", "", 1), parts)
