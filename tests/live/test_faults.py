"""Home Assistant and the shim, killed at seeded moments while they are busy."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
import json
import time

import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.shim import run_shim
from tests.support.faults import ROUNDS, SEED, dice
from tests.support.logs import complaints
from tests.support.scripted_api import ScriptedAPI
from tests.support.shim_link import cli_processes, is_running

from .load import Load, build_house

HEALTH = "sensor.brain_usage_limits_health"
RELEASE = ("newest", "oldest")[SEED % 2]


def begin_task(load, pool):
    """Return a task that has come as far as asking Claude, who holds its answer back."""
    load.asked.clear()
    load.may_act.clear()
    task = pool.submit(load.task)
    wait_for(lambda: load.asked.is_set() or task.done(), 90)
    assert not task.done(), task.result()
    return task


def kill_the_shim(load, shim, pool, chance):
    task = begin_task(load, pool)
    started = cli_processes(shim)
    assert started
    load.may_act.set()
    time.sleep(chance.uniform(0, 0.2))
    shim.process.kill()
    task.result()
    wait_for(lambda: not any(map(is_running, started)))


def kill_home_assistant(load, shim, pool, chance):
    workers, task = load.workers(), begin_task(load, pool)
    while load.acknowledged.acquire(blocking=False):
        pass
    busy = [task, *map(pool.submit, workers)]
    try:
        for left in reversed(range(chance.randrange(30, 60))):
            assert load.acknowledged.acquire(timeout=60)
            if left < chance.randrange(20):
                load.may_act.set()
        load.may_act.set()
        time.sleep(chance.uniform(0, 0.1))
    finally:
        load.house.process.kill()
    for one in busy:
        one.result()
    wait_for(lambda: not cli_processes(shim))


def is_paired_on_disk(config):
    """Tell whether Home Assistant has saved its own part of the set-up, which it does late."""
    path = config / ".storage/core.config_entries"
    entries = json.loads(path.read_bytes())["data"]["entries"] if path.exists() else []
    return any("auto_enabled" in entry["options"] for entry in entries)


@pytest.mark.timeout(150 * (ROUNDS + 1))
def test_kills_lose_nothing_acknowledged_and_repeat_nothing(tmp_path):
    config, load, chance = tmp_path / "config", Load(), dice("kills")
    build_house(config, tmp_path / "tally")
    with ScriptedAPI(load.script) as api, ThreadPoolExecutor(8) as pool, ExitStack() as shims:
        shim = shims.enter_context(run_shim(tmp_path / "shim", env=api.env))
        same = {"env": api.env, "port": shim.port, "token": shim.token}
        for boot in range(ROUNDS + 1):
            with run_home_assistant(config, environment=RELEASE) as house:
                load.house = house
                if boot == 0:
                    house.add_brain(shim_url=shim.url, shim_token=shim.token)
                    house.ws("brain/settings/set", settings={"auto_enabled": False})
                    house.call("brain.add_memory", {"fact": "We like tea"})
                    wait_for(lambda: is_paired_on_disk(config))
                else:
                    assert load.wrongs() == {}
                assert house.state(HEALTH)["state"] == "ok"
                if boot < ROUNDS:
                    kill_the_shim(load, shim, pool, chance)
                    shim = shims.enter_context(run_shim(tmp_path / "shim", **same))
                    kill_home_assistant(load, shim, pool, chance)
                else:
                    assert load.task()
                    assert load.wrongs() == {}
            assert complaints(house.log) == []
    assert load.kept
    assert load.answered
