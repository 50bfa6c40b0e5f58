"""The table of docs/checks.md, which leads from each check to the page that has its row."""

from custom_components.brain.checks.registry import CHECKS

from .markers import Parts
from .sources import ROOT
from .tables import code, rows_in, table


def _links() -> dict[str, str]:
    links: dict[str, str] = {}
    for path in sorted(ROOT.glob("docs/*.md")):
        if path.name != "checks.md":
            text = path.read_text(encoding="utf-8")
            title = text.partition("\n")[0].removeprefix("# ")
            links |= {row[0]: f"[{title}]({path.name})" for row in rows_in(text)}
    return links


def _table(_: str) -> str:
    links, rows = _links(), []
    for name, check in sorted(CHECKS.items()):
        if code(name) not in links:
            raise ValueError(f"give {name} a row on the page of its kind of check")
        finds = (check.rule.__doc__ or "").removeprefix("Find ").partition(".")[0]
        rows.append((code(name), finds[:1].upper() + finds[1:], links[code(name)]))
    return table(("Check", "Finds", "Details"), rows)


PARTS: Parts = {"checks": _table}
