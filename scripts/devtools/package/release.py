"""The release files, made of what git tracks."""

from dataclasses import dataclass
import json
from pathlib import Path
import re
import shutil
import subprocess
import tarfile
from tempfile import TemporaryDirectory
import tomllib
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..environments import executable

INTEGRATION = "custom_components/brain"
SHIM = "addon_shim"
LICENSE = "LICENSE"


class PackageError(Exception):
    """Its message says what to do."""


@dataclass(frozen=True)
class Release:
    """The files of one version."""

    integration: Path
    wheel: Path
    sdist: Path


def write_release(root: Path, dist: Path) -> Release:
    """Package the repository at `root`. The files replace those of any earlier release."""
    version = agreed_version(root)
    names = (
        json.loads((root / "hacs.json").read_bytes()).get("filename", "brain.zip"),
        f"brain_shim-{version}-py3-none-any.whl",
        f"brain_shim-{version}.tar.gz",
    )
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        made = Release(*(scratch / name for name in names))
        _zip(_export(root, INTEGRATION, scratch), made.integration)
        _hatch("sdist", _export(root, SHIM, scratch), scratch)
        # From the sdist, so that a whole wheel vouches for both.
        with tarfile.open(made.sdist) as sdist:
            sdist.extractall(scratch, filter="data")
        _hatch("wheel", scratch / f"brain_shim-{version}", scratch)
        dist.mkdir(exist_ok=True)
        for earlier in dist.glob("brain_shim-*"):
            earlier.unlink()
        return Release(*(Path(shutil.copy(scratch / name, dist)) for name in names))


def agreed_version(root: Path) -> str:
    """Return the version that the integration, the app and the shim all have."""
    manifest, app, shim = f"{INTEGRATION}/manifest.json", "config.yaml", f"{SHIM}/pyproject.toml"
    line = re.search(r"""(?m)^version: *["']?([^\s"']+)""", (root / app).read_text("utf-8"))
    versions = {
        manifest: json.loads((root / manifest).read_bytes())["version"],
        app: line[1] if line else "none",
        shim: tomllib.loads((root / shim).read_text("utf-8"))["project"]["version"],
    }
    if len(set(versions.values())) > 1:
        found = "".join(f"\n  {file}: {version}" for file, version in versions.items())
        raise PackageError(f"The versions differ. Make them the same, and try again:{found}")
    return str(versions[manifest])


def _export(root: Path, folder: str, scratch: Path) -> Path:
    """Copy a folder's tracked files, as they are now, and the licence."""
    listing = subprocess.run(
        ["git", "ls-files", "-z"], cwd=root / folder, capture_output=True, check=False
    )
    if not listing.stdout:
        raise PackageError(f"git tracks nothing in {folder}. Package from a clone.")
    copy = scratch / folder
    for name in listing.stdout.decode().split("\0")[:-1]:
        if not (source := root / folder / name).is_file():
            raise PackageError(f"{folder}/{name} is tracked but gone. Commit that, or restore it.")
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, copy / name)
    shutil.copy(root / LICENSE, copy)
    return copy


def _zip(folder: Path, target: Path) -> None:
    """HACS unpacks it into custom_components/brain. The same files give the same bytes."""
    with ZipFile(target, "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            member = ZipInfo(path.relative_to(folder).as_posix())
            member.external_attr = 0o100644 << 16
            archive.writestr(member, path.read_bytes(), ZIP_DEFLATED)


def _hatch(target: str, project: Path, into: Path) -> None:
    command = [str(executable("package", "hatchling")), "build", "-t", target, "-d", str(into)]
    built = subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)
    if built.returncode:
        raise PackageError(f"The shim's {target} could not be built:\n{built.stderr}")
