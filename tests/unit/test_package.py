"""The release files. `scripts/package --try` also installs and uses them."""

import json
import shutil
import subprocess
import tarfile
from zipfile import ZipFile

import pytest

from devtools.environments import ROOT
from devtools.package.release import INTEGRATION, SHIM, PackageError, write_release

CACHES = shutil.ignore_patterns("__pycache__", ".*")


def git(root, *arguments):
    subprocess.run(["git", *arguments], cwd=root, check=True, capture_output=True)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def unzipped(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def clone(tmp_path):
    """Return the source as it is now, with all that `git add` takes of it."""
    for folder in (INTEGRATION, SHIM):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=CACHES)
    for file in (".gitignore", "LICENSE", "config.yaml", "hacs.json"):
        shutil.copy(ROOT / file, tmp_path)
    git(tmp_path, "init")
    git(tmp_path, "add", ".")
    return tmp_path


def test_each_package_has_every_file_of_its_source_and_none_that_is_untracked(clone):
    licence = {"LICENSE": (clone / "LICENSE").read_bytes()}
    integration, shim = contents(clone / INTEGRATION), contents(clone / SHIM)
    for stray in (f"{INTEGRATION}/notes.py", f"{SHIM}/brain_shim/notes.py"):
        (clone / stray).write_text("TOKEN = 'mine'\n")

    release = write_release(clone, clone / "dist")

    assert unzipped(release.integration) == integration | licence
    assert {"manifest.json", "www/entries.json", "translations/de.json"} <= integration.keys()
    assert not json.loads((clone / "hacs.json").read_text()).get("content_in_root")
    with tarfile.open(release.sdist) as sdist:
        assert {name.partition("/")[2] for name in sdist.getnames()} == {
            *shim,
            *licence,
            "PKG-INFO",
        }
    wheel = unzipped(release.wheel)
    del shim["pyproject.toml"]
    assert {name: data for name, data in wheel.items() if ".dist-info/" not in name} == shim
    assert licence["LICENSE"] in wheel.values()
    assert len(list((clone / "dist").iterdir())) == 3


def test_nothing_is_written_while_the_versions_differ_or_a_file_is_gone(clone):
    def refusal():
        with pytest.raises(PackageError) as raised:
            write_release(clone, clone / "dist")
        assert not (clone / "dist").exists()
        return str(raised.value)

    version = json.loads((clone / INTEGRATION / "manifest.json").read_text())["version"]
    for file in (f"{INTEGRATION}/manifest.json", "config.yaml", f"{SHIM}/pyproject.toml"):
        text = (clone / file).read_text()
        (clone / file).write_text(text.replace(version, "99.0.0", 1))
        assert f"{file}: 99.0.0" in refusal()
        (clone / file).write_text(text)

    (clone / INTEGRATION / "icons.json").unlink()
    assert "icons.json is tracked but gone" in refusal()
