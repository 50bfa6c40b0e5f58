"""scripts/build, which the panel's tests and lint may run at the same moment."""

import subprocess

from devtools.environments import ROOT


def test_builds_that_start_together_both_succeed(tmp_path):
    folders = [tmp_path / "one", tmp_path / "other"]

    builds = [subprocess.Popen([ROOT / "scripts/build", "--into", folder]) for folder in folders]

    assert [build.wait() for build in builds] == [0, 0]
    assert len({(folder / "entries.json").read_text() for folder in folders}) == 1
