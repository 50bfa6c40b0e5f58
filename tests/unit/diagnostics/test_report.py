"""`brain report`, with the real shim."""

from contextlib import contextmanager
import json
import os
from pathlib import Path

import pytest

from custom_components.brain.base.run import RunError
from devtools.shim import run_shim

from ..commands.conftest import Shell
from ..runs.support import start_paired
from .conftest import unpacked


@pytest.fixture
def share(tmp_path):
    (tmp_path / "share").mkdir()
    return tmp_path / "share"


@pytest.fixture
def shim_with(api, tmp_path, share):
    @contextmanager
    def run(state):
        flags = ["--folder", str(share), state]
        with run_shim(tmp_path / "shim", env=api.env, flags=flags) as shim:
            yield {"shim_url": shim.url, "shim_token": shim.token}

    return run


async def test_it_is_written_and_the_newest_ten_are_kept(home, share, shim_with):
    sh, folder = Shell(home), share / "brain/reports"
    folder.mkdir(parents=True)
    old = [f"brain-report-200101{day:02}-000000.zip" for day in range(1, 13)]
    for age, name in enumerate(["notes.txt", "brain-report-to-keep.zip", *old]):
        (folder / name).touch()
        os.utime(folder / name, (age, age))

    with shim_with("on") as paired:
        await start_paired(home, paired, protected_entities=["lock.cellar"])
        assert await sh.error("brain report", read_only=True) == "read_only"
        plain, hidden = await sh.json("brain report"), await sh.json("brain report --no-names")
        kept = {path.name for path in folder.iterdir()}
        said = await sh.text("brain report", columns=40)

    new = [Path(one["path"]) for one in (plain, hidden)]
    assert kept == {"notes.txt", "brain-report-to-keep.zip", *old[4:], *(one.name for one in new)}
    files, without = (unpacked(path.read_bytes()) for path in new)
    assert (
        list(files)
        == plain["files"]
        == ["diagnostics.json", "doctor.json", "brain.log", "shim.log"]
    )
    assert json.loads(files["diagnostics.json"])["link"]["state"] == "connected"
    assert "Opened a link from [withheld]" in files["shim.log"]
    assert ("cellar" in str(files), "cellar" in str(without)) == (True, False)
    assert f"  {folder}/brain-report-" in said


async def test_with_the_share_folder_off_it_points_to_the_panel(home, share, shim_with, report):
    with shim_with("off") as paired:
        await start_paired(home, paired)

        assert await Shell(home).error("brain report") == "no_share_folder"
        assert "shim.log" in await report()

    assert list(share.iterdir()) == []


async def test_it_stays_inside_the_share_folder(home, share, shim_with, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (share / "brain").symlink_to(elsewhere)

    with shim_with("on") as paired:
        await start_paired(home, paired)
        assert await Shell(home).error("brain report") == "share_not_written"
        (share / "brain").unlink()
        write = home.runtime.link.async_request
        with pytest.raises(RunError):
            await write("share.write", folder="../../elsewhere", file="a.txt", data="")
        await write("share.write", folder="plain", file="a.txt", data="")

    assert list(elsewhere.iterdir()) == []
    assert [path.name for path in share.rglob("*")] == ["brain", "plain", "a.txt"]
