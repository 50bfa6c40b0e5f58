"""What self-healing leaves in the journal."""

from custom_components.brain.changes.origin import Origin, Source
from tests.support.supervisor import supervisor  # noqa: F401

from .test_healing import start  # noqa: F401

# ruff: noqa: F811 - the fixtures are imported


async def test_the_journal_says_that_it_asked(owner, start):
    await start("a")
    await owner.until("03:00")

    [entry] = owner.home.runtime.changes.journal.entries.values()
    assert (entry.origin, entry.user_id, entry.diff_kept) == (Origin(Source.HEALING), None, True)
