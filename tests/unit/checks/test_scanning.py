"""A scan borrows the recorder's connection, and hands it back as it was."""

import pytest
from sqlalchemy import create_engine, text
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from custom_components.brain.house.probes.database import SCAN_CACHE_KIB, scanning


def test_the_cache_is_small_during_a_scan_and_as_before_after_one_that_fails():
    engine, size = create_engine("sqlite://"), text("PRAGMA cache_size")
    with Session(engine) as session:
        session.execute(text("PRAGMA cache_size = -16384"))

        with scanning(session):
            assert session.scalar(size) == -SCAN_CACHE_KIB
        with pytest.raises(OperationalError), scanning(session):
            session.execute(text("SELECT * FROM nowhere"))

        assert session.scalar(size) == -16384
    engine.dispose()
