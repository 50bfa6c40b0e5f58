"""The checks on backups, disk space, updates and the log."""

from datetime import timedelta
import logging
import shutil
from types import SimpleNamespace

from homeassistant.components.backup import async_get_manager
from homeassistant.util import dt as dt_util
import pytest

from devtools.sample_house import build_sample_house
from tests.support.supervisor import supervisor  # noqa: F401 - a fixture

# ruff: noqa: F811 - tests ask for the fixture by its name

BACKUP, DISK = "sys.backup_stale", "sys.disk_space"
UPDATE, FLOOD = "sys.update_pending", "sys.log_flood"


async def start_with_backup(home, tmp_path):
    build_sample_house(tmp_path / "sample")
    shutil.copytree(tmp_path / "sample" / "backups", home.root / "backups")
    await home.start(load=["backup"])


async def test_no_backup_is_serious_but_not_on_the_first_day(home, freezer):
    await home.start(load=["backup"])
    assert await home.check(BACKUP) == []
    freezer.tick(timedelta(days=2))
    (found,) = await home.check(BACKUP)
    assert found["severity"] == "serious"


async def test_a_backup_grows_old(home, freezer, tmp_path):
    await start_with_backup(home, tmp_path)
    made = f"{dt_util.now():%-d %B %Y}"
    freezer.tick(timedelta(days=7, hours=1))
    assert await home.check(BACKUP) == []
    freezer.tick(timedelta(days=1))
    (found,) = await home.check(BACKUP)
    assert found["severity"] == "warning"
    assert made in found["detail"]


async def test_a_location_that_is_not_loaded_may_hold_a_newer_backup(home, freezer, tmp_path):
    await start_with_backup(home, tmp_path)
    async_get_manager(home.hass).config.update(create_backup={"agent_ids": ["webdav.nas"]})
    assert await home.check(BACKUP) == []
    freezer.tick(timedelta(days=9))
    assert "could not be asked" in (await home.skipped())[BACKUP]


async def test_a_location_that_does_not_answer_is_not_no_backup(home, supervisor, freezer):
    await supervisor.set_up()
    await home.start(load=["backup"])
    freezer.tick(timedelta(days=3))
    assert len(await home.check(BACKUP)) == 1
    supervisor.answering = False
    assert "could not be asked" in (await home.skipped())[BACKUP]


@pytest.mark.parametrize(
    ("free", "total", "low"),
    [(2, 16, True), (2.1, 16, False), (5, 64, True), (6, 64, False), (19, 250, False)],
)
async def test_the_hosts_disk(home, supervisor, free, total, low):
    supervisor.disk_free, supervisor.disk_total = free, total
    await supervisor.set_up()
    await home.start()
    assert [one["severity"] for one in await home.check(DISK)] == ["serious"] * low
    supervisor.disk_free = total / 2
    assert await home.check(DISK) == []


@pytest.mark.parametrize("persistent_database", [True])
async def test_a_shared_disk_must_stay_full_for_an_hour(recorder_mock, home, freezer, monkeypatch):
    disk = SimpleNamespace(free=2**30, total=2**35)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: disk)
    await home.start()
    assert await home.check(DISK) == []
    freezer.tick(timedelta(hours=1))
    await home.restart()
    (found,) = await home.check(DISK)
    assert "1.0 GB of 32 GB" in found["detail"]
    disk.free = 2**34
    assert await home.check(DISK) == []
    disk.free = 2**30
    assert await home.check(DISK) == []


async def test_what_is_not_there_is_skipped(home):
    await home.start()
    assert {BACKUP, DISK, FLOOD} <= (await home.skipped()).keys()


async def test_updates_wait_across_restarts(home, freezer):
    def offer(name, state="on", installed="1"):
        home.hass.states.async_set(f"update.{name}", state, {"installed_version": installed})

    for name in ("router", "plug", "installed", "skipped"):
        offer(name)
    await home.start()
    assert await home.check(UPDATE) == []
    freezer.tick(timedelta(days=13))
    offer("router", "unavailable")
    offer("installed", installed="2")
    offer("skipped", "off")
    assert await home.check(UPDATE) == []
    await home.restart()
    offer("router")
    freezer.tick(timedelta(days=1))
    (found,) = await home.check(UPDATE)
    assert found["entities"] == ["update.plug", "update.router"]


def log(times, message="No answer", logger="station"):
    for number in range(times):
        logging.getLogger(logger).warning(message.replace("#", str(number)))


async def test_a_flood_is_quoted_masked_and_ends(home, freezer):
    home.write("secrets.yaml", "key: correct-horse-battery")
    await home.start(load=["system_log"])
    message = "No answer to correct-horse-battery at latitude=51.5007"
    log(99, message)
    assert await home.check(FLOOD) == []
    log(1, message)
    (found,) = await home.check(FLOOD)
    assert found["title"] == "station is flooding the log"
    assert "No answer to [secret] at latitude=[secret]" in found["detail"]
    log(6, "# " + found["detail"])
    freezer.tick(timedelta(hours=2))
    log(1)
    assert await home.check(FLOOD) == [found]
    freezer.tick(timedelta(days=1, minutes=1))
    assert await home.check(FLOOD) == []


async def test_what_is_no_flood(home, freezer):
    await home.start(load=["system_log"])
    log(75, logger="slow")
    freezer.tick(timedelta(days=2))
    log(75, logger="slow")
    log(150, "Entity # uses an old unit", logger="start_up")
    log(150, logger="custom_components.brain.checks")
    assert await home.check(FLOOD) == []


async def test_many_floods_are_one_finding(home):
    await home.start(load=["system_log"])
    for number in range(6):
        log(100, logger=f"cloud_{number}")
    (found,) = await home.check(FLOOD)
    assert found["detail"].count("No answer") == 6
