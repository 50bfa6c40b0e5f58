"""Markdown tables, and those in which the code has the rows and a writer the last columns."""

from collections.abc import Iterable, Iterator, Sequence
import re

type Row = Sequence[str]

_BAR = re.compile(r"(?<!\\)\|")


def table(header: Row, rows: Iterable[Row]) -> str:
    """Return a Markdown table."""

    def line(cells: Row) -> str:
        escaped = (cell.replace("|", "\\|") for cell in cells)
        return "|" + "".join(f" {cell} |" if cell else " |" for cell in escaped)

    return "\n".join([line(header), "|" + "---|" * len(header), *map(line, rows)])


def rows_in(markdown: str) -> Iterator[Row]:
    """Yield the cells of each line of a table, its header's too."""
    for line in markdown.splitlines():
        if line.startswith("|"):
            yield [cell.strip().replace("\\|", "|") for cell in _BAR.split(line)[1:-1]]


def annotated(old: str, facts: Row, prose: Row, rows: Iterable[Row]) -> str:
    """Return a table whose `prose` columns and order stay as they were written in `old`.

    A row is known by its first cell. A new one goes last, with the prose that the code suggests.
    """
    header = [*facts, *prose]
    fresh = {row[0]: [*row, *[""] * (len(header) - len(row))] for row in rows}
    kept = []
    for cells in rows_in(old):
        if row := fresh.pop(cells[0], None):
            if len(cells) != len(header):
                raise ValueError(f"the row of {cells[0]} should have {len(header)} cells")
            kept.append([*row[: len(facts)], *cells[len(facts) :]])
    return table(header, [*kept, *sorted(fresh.values())])


def code(*words: object) -> str:
    """Return the words as code, with commas between them."""
    return ", ".join(f"`{word}`" for word in words)


def field(name: str, *, required: bool) -> str:
    """Return a field's name, in bold if it is required."""
    return f"**{code(name)}**" if required else code(name)
