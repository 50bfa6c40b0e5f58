"""The container's folders. Root follows no link in those that the shell owns."""

from contextlib import suppress
import logging
import os
from pathlib import Path
from pwd import struct_passwd

from .options import Options

_LOGGER = logging.getLogger(__name__)

DATA = Path("/data")
OPTIONS = DATA / "options.json"
HOME = DATA / "home"
PROJECT = DATA / "project"
COPY = Path("/config")
PROFILE = Path("/etc/profile.d/brain.sh")
MOUNTS = Path("/mounts")
SWITCHED = ("share", "media", "backup", "addon_configs", "addons")
READ_ONLY = ("backup",)


def mount_point(name: str) -> Path:
    """Return where a folder is mounted. Its parent is the image's, and serves as the switch."""
    return MOUNTS / name / name


def switch_folders(options: Options) -> list[str]:
    """Open or shut each mount, and return the shim's flags that say so."""
    flags = []
    for name in SWITCHED:
        mount, link = mount_point(name), Path("/", name)
        allowed = getattr(options, f"access_{name}") and mount.is_dir()
        mount.parent.mkdir(parents=True, exist_ok=True)
        mount.parent.chmod(0o755 if allowed else 0o700)
        try:
            _clear(link)
        except OSError:
            _LOGGER.warning("%s is beyond access_%s: mount it at %s instead", link, name, mount)
            continue
        if allowed:
            link.symlink_to(mount)
        state = "off" if not allowed else "read_only" if name in READ_ONLY else "on"
        flags += ["--folder", str(link), state]
    return flags


def _clear(link: Path) -> None:
    if link.is_symlink():
        link.unlink()
    elif link.exists():
        link.rmdir()


def prepare_home(user: struct_passwd) -> None:
    """Give the shell its folders, and keep it out of the rest."""
    DATA.mkdir(exist_ok=True)
    DATA.chmod(0o711)
    with suppress(FileNotFoundError):
        OPTIONS.chmod(0o600)
    for folder in (HOME, PROJECT, COPY):
        folder.mkdir(mode=0o700, exist_ok=True)
        os.lchown(folder, user.pw_uid, user.pw_gid)
    # The Supervisor makes a new container at each start, and so an empty working copy.
    with suppress(FileExistsError):
        (COPY / ".claude").symlink_to(PROJECT)
    # Here the CLI keeps what was always allowed, and that ends with a restart.
    with suppress(FileNotFoundError, IsADirectoryError):
        (PROJECT / "settings.local.json").unlink()
    # Debian's /etc/profile gives a login shell a PATH of its own.
    PROFILE.parent.mkdir(exist_ok=True)
    PROFILE.write_text(
        f'[ "$(id -u)" != {user.pw_uid} ] || PATH="{DATA}/bin:$PATH:{HOME}/.local/bin"\n'
    )
