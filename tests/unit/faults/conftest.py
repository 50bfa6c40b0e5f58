"""Here the stores are real files."""

import os
import subprocess

import pytest

from .disk import Disk


@pytest.fixture
def hass_storage():
    """Stand in for the plugin's fixture, which keeps every store in memory."""


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path / "config")


@pytest.fixture
def disk(tmp_path):
    """Make the config folder a small disk that only this thread and its later ones can see."""
    try:
        os.unshare(os.CLONE_NEWNS)
    except PermissionError:
        pytest.skip("needs a mount namespace: run it under scripts/isolated")
    (root := tmp_path / "config").mkdir()
    subprocess.run(["mount", "--make-rprivate", "/"], check=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={Disk.SIZE}", "tmpfs", root], check=True)
    yield Disk(root)
    subprocess.run(["umount", "--lazy", root], check=True)
