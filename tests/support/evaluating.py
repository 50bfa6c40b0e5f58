"""Runs `scripts/eval` as a person would, with a made-up key and the scripted API."""

import os
import subprocess

from devtools.environments import ROOT


def run_eval(api, *arguments, cwd=None):
    theirs = ("ANTHROPIC_", "CLAUDE_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(theirs)}
    return subprocess.run(
        [ROOT / "scripts/eval", *arguments],
        env=env | api.env,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
