"""What confines the CLI and the shell: another user in our image, or else bubblewrap."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
import logging
import os
from pathlib import Path
import pwd
import shutil
import subprocess
import sys

import claude_agent_sdk

from .storage import Storage

_LOGGER = logging.getLogger(__name__)

CLI = Path(claude_agent_sdk.__file__).parent / "_bundled/claude"
PYTHON = Path(sys.executable).resolve()
PACKAGE = Path(__file__).parent
PROBE_SECONDS = 10
INSIDE = "/config"

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64")
_ETC = (
    *("alternatives", "ca-certificates", "hosts", "ld.so.cache", "localtime", "nsswitch.conf"),
    *("pki/ca-trust", "pki/tls/certs", "resolv.conf", "ssl/certs", "terminfo"),
)
_CERTIFICATES = ("NODE_EXTRA_CA_CERTS", "SSL_CERT_DIR", "SSL_CERT_FILE")
# A Supervised installation keeps the real config folder below /usr.
_HIDDEN = ("/usr/share/hassio",)


class Mode(StrEnum):
    """How processes are confined, or why they are not. With neither way there is no shell."""

    USER = "user"
    BUBBLEWRAP = "bubblewrap"
    NO_BUBBLEWRAP = "no_bubblewrap"
    BUBBLEWRAP_FAILS = "bubblewrap_fails"


class Jail:
    """Holds every CLI process, since even one with no tools reads the home that a shell writes."""

    def __init__(self, storage: Storage, user: str | None) -> None:
        self._storage = storage
        self._user = None if user is None else pwd.getpwnam(user)
        self._bwrap = shutil.which("bwrap")
        self.mode = Mode.USER if self._user else Mode.BUBBLEWRAP
        if self._user:
            for folder in (storage.root, storage.scratch):
                folder.chmod(0o711)
            self.give(storage.home)
            self.give(storage.workspace)
        elif self._bwrap is None:
            self.mode = Mode.NO_BUBBLEWRAP
        elif (fault := self._probe()) is not None:
            _LOGGER.warning("bubblewrap does not work here: %s", fault)
            self.mode = Mode.BUBBLEWRAP_FAILS

    @property
    def holds(self) -> bool:
        """Whether there may be a shell."""
        return self.mode in (Mode.USER, Mode.BUBBLEWRAP)

    @property
    def folder(self) -> str:
        """Where the working copy is, as seen from inside."""
        return INSIDE if self.mode is Mode.BUBBLEWRAP else str(self._storage.workspace)

    def give(self, file: Path | int) -> None:
        """Make a path, or an open file, the shell's own. A symbolic link is not followed."""
        if self._user is not None:
            chown = os.fchown if isinstance(file, int) else os.lchown
            chown(file, self._user.pw_uid, self._user.pw_gid)  # type: ignore[arg-type]

    def wrap(self, command: Sequence[str], shared: Iterable[Path] = ()) -> list[str]:
        """Return a command confined. `shared` are further folders of ours that it may write."""
        if self._user is not None:
            ids = [f"--reuid={self._user.pw_uid}", f"--regid={self._user.pw_gid}"]
            drop = ["--clear-groups", "--no-new-privs", "--pdeathsig=KILL"]
            return [shutil.which("setpriv") or "/usr/bin/setpriv", *ids, *drop, *command]
        if self._bwrap is None or not self.holds:
            return list(command)
        return [self._bwrap, *self._walls(shared), *command]

    def _walls(self, shared: Iterable[Path]) -> list[str]:
        storage = self._storage
        flags = ["--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts"]
        flags += ["--die-with-parent", "--cap-drop", "ALL", "--uid", "1000", "--gid", "1000"]
        flags += ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
        readable = [*_SYSTEM, *(f"/etc/{name}" for name in _ETC), sys.base_prefix]
        readable += filter(None, map(os.environ.get, _CERTIFICATES))
        for path in (*readable, str(PYTHON), str(PACKAGE), str(CLI)):
            flags += ["--ro-bind-try", path, path]
        for path in (*filter(os.path.isdir, _HIDDEN), str(storage.root)):
            flags += ["--tmpfs", path]
        flags += ["--ro-bind", str(storage.bin), str(storage.bin)]
        flags += ["--ro-bind", str(storage.bin / ".passwd"), "/etc/passwd"]
        for folder in (storage.home, *shared):
            flags += ["--bind", str(folder), str(folder)]
        return [*flags, "--bind", str(storage.workspace), INSIDE, "--chdir", INSIDE]

    def _probe(self) -> str | None:
        (self._storage.bin / ".passwd").write_text(
            f"claude:x:1000:1000::{self._storage.home}:/bin/bash\n"
        )
        try:
            command = self.wrap([str(PYTHON), "-I", "-S", "-c", ""])
            tried = subprocess.run(command, capture_output=True, check=False, timeout=PROBE_SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            return str(error)
        return tried.stderr.decode(errors="replace").strip() if tried.returncode else None
