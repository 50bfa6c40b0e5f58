"""Install brAIn outside the checkout, in each way that the README offers. It needs the network."""

from pathlib import Path
import re
import shutil
import subprocess
import sys
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from ..environments import ROOT, executable, uv
from .release import INTEGRATION, SHIM, Release


def try_installs(release: Release) -> None:
    """Try the release files on the oldest Home Assistant, and the last commit on the newest."""
    with TemporaryDirectory(prefix="brain-release-") as folder:
        with ZipFile(release.integration) as archive:
            archive.extractall(Path(folder, "config", INTEGRATION))
        _try(Path(folder), "oldest", str(release.wheel))
    with TemporaryDirectory(prefix="brain-git-") as folder:
        _run("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), clone := Path(folder, "clone"))
        shutil.copytree(clone / INTEGRATION, Path(folder, "config", INTEGRATION))
        _try(Path(folder), "newest", f"git+{ROOT.as_uri()}#subdirectory={SHIM}")


def _try(folder: Path, release: str, shim: str) -> None:
    pins = (ROOT / f"requirements/pins-{release}.txt").read_text("utf-8")
    (core,) = re.findall(r"(?m)^homeassistant==\S+", pins)
    print(f"Installing {core} and {shim}", flush=True)
    _install_home_assistant(folder / "core", core, folder / "config" / INTEGRATION)
    _run(sys.executable, "-m", "venv", folder / "shim")
    _run(executable(folder / "shim", "pip"), "install", "--quiet", shim)
    _run(ROOT / "scripts/isolated", sys.executable, "-P", "-m", f"{__package__}.using", folder)


def _install_home_assistant(environment: Path, core: str, integration: Path) -> None:
    """Install beforehand what it would as it starts, since it will have no network."""
    python = executable(environment)
    install = (uv(), "pip", "install", "--quiet", "--python", python)
    _run(uv(), "venv", "--quiet", "--python", sys.executable, environment)
    _run(*install, core)
    lister = Path(__file__).with_name("requirements.py")
    wanted = subprocess.check_output([python, "-I", lister, integration], text=True)
    (constraints,) = environment.glob("lib/*/site-packages/homeassistant/package_constraints.txt")
    _run(*install, "--constraint", constraints, *wanted.splitlines())


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
