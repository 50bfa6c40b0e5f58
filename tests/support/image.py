"""The image's real start-up program, as root in a root folder of its own, without Docker.

    with run_image(tmp_path / "image", env=api.env, options={"access_share": False}) as image:
        ...  # a `Shim`; the working copy is image.root / "config"

bubblewrap gives it mount, pid and host-name namespaces but no user namespace, so the shell's user
is really another. The system's programs are this machine's, read-only. Starting it again on the
same folder is a restart as the Supervisor does it: only /data and the mounts are kept.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
import json
import os
from pathlib import Path
import shutil
import socket
import subprocess
import time

import pytest

from devtools.environments import ROOT, VENVS, executable, ttyd
from devtools.ports import free_port
from devtools.processes import STOP_SECONDS
from devtools.shim import START_SECONDS, Shim

from .users import can_become

SUPERVISOR_TOKEN = "made-up-for-the-app"
UID = 61000
MOUNTS = ("share", "media", "backup", "addon_configs", "addons")
CAPABILITIES = ("CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "SETGID", "SETUID")
TOOLS = "/opt/tools"
"""First on the PATH."""

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64")
_ETC = ("alternatives", "ld.so.cache", "profile", "terminfo")
# Closing stdin stands for `docker stop`, and works through sudo too.
_UNTIL_STDIN_CLOSES = 'exec 3<&0 </dev/null; (read -r _ <&3; kill $$) & exec "$@" 3<&-'


@dataclass(frozen=True, kw_only=True)
class Image(Shim):
    """A running container."""

    root: Path
    terminal_port: int

    def mount(self, name: str) -> Path:
        """Return the host's side of /share, /media and the others."""
        return self.root / "mounts" / name / name

    def said(self, text: str) -> bool:
        """Tell whether the log of this start holds a text."""
        return text in self.log.read_text(errors="replace")


def as_root() -> list[str]:
    """Return what goes before a command to run it as root, or skip the test."""
    if shutil.which("bwrap") is None:
        pytest.skip("The image's tests need bubblewrap.")
    if os.geteuid() == 0:
        if not can_become(UID):
            pytest.skip("The image's tests need a second user, and this namespace has only one.")
        return []
    sudo = ["sudo", "--non-interactive"]
    if not shutil.which("sudo") or subprocess.run([*sudo, "true"], check=False).returncode:
        pytest.skip("The image's tests need root, or sudo without a password.")
    return sudo


def _build(root: Path, files: Mapping[str, str]) -> None:
    """Do what the Dockerfile and the Supervisor do."""
    for folder in ("data", "root", "media", "tmp", TOOLS[1:], *(f"mounts/{n}/{n}" for n in MOUNTS)):
        (root / folder).mkdir(parents=True, exist_ok=True)
    root.chmod(0o755)
    (root / "tmp").chmod(0o1777)
    (root / TOOLS[1:] / "python3").symlink_to(executable("shim").resolve())
    standard = {
        "/etc/passwd": f"root:x:0:0::/root:/bin/bash\nclaude:x:{UID}:{UID}::/data/home:/bin/bash\n",
        "/etc/group": f"root:x:0:\nclaude:x:{UID}:\n",
        "/etc/hosts": "127.0.0.1 localhost\n",
    }
    for name, text in (standard | dict(files)).items():
        (file := root / name[1:]).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        file.chmod(0o755 if text.startswith("#!") else 0o644)


def _walls(root: Path, hostname: str, environment: Mapping[str, str]) -> list[str]:
    flags = ["--unshare-pid", "--unshare-ipc", "--unshare-uts", "--hostname", hostname]
    flags += ["--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    for capability in CAPABILITIES:
        flags += ["--cap-add", f"CAP_{capability}"]
    flags += ["--bind", str(root), "/", "--proc", "/proc", "--dev", "/dev"]
    python = executable("shim").resolve().parents[1]
    ours = (python, VENVS / "python", VENVS / "shim", VENVS / "terminal", ROOT / "addon_shim")
    for path in (*_SYSTEM, *(f"/etc/{name}" for name in _ETC), *ours):
        # Folders made by --dir are open to all, whatever they are like outside.
        flags += ["--dir", str(Path(path).parent), "--ro-bind-try", str(path), str(path)]
    backup = "mounts/backup/backup"
    flags += ["--ro-bind", str(root / backup), f"/{backup}", "--chdir", "/", "--clearenv"]
    for name, value in environment.items():
        flags += ["--setenv", name, value]
    return flags


def _wait_until_listening(process: subprocess.Popen[bytes], log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while "Listening on" not in log.read_text(errors="replace"):
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"The image did not start:\n{log.read_text(errors='replace')}")
        time.sleep(0.02)


@contextmanager
def run_image(
    folder: Path,
    *,
    env: Mapping[str, str] | None = None,
    options: Mapping[str, object] | None = None,
    supervisor: str | None = None,
    compose: bool = False,
    hostname: str = "127.0.0.1",
    port: int | None = None,
    files: Mapping[str, str] | None = None,
    flags: Sequence[str] = (),
) -> Iterator[Image]:
    """Run it as an app, or with `compose` as a plain container, whose options are in `env`.

    `supervisor` is a stand-in's host:port; without one, nobody hears the announcement. `files` are
    written first, by their paths inside.
    """
    sudo, root, log = as_root(), folder / "root", folder / "image.log"
    me = f"{os.getuid()}:{os.getgid()}"
    port, terminal_port = port or free_port(), free_port()
    if dropped := [path for path in root.glob("*") if path.name not in ("data", "mounts")]:
        subprocess.run([*sudo, "rm", "-rf", "--one-file-system", *dropped], check=True)
    given = {} if compose else {"/data/options.json": json.dumps(options or {})}
    _build(root, given | dict(files or {}))
    tokens = dict.fromkeys(
        () if compose else ("SUPERVISOR_TOKEN", "HASSIO_TOKEN"), SUPERVISOR_TOKEN
    )
    environment = {
        "PATH": f"{TOOLS}:/usr/bin:/bin:{Path(ttyd() or '/usr/bin/ttyd').parent}",
        "HOME": "/root",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        **tokens,
        **(env or {}),
    }
    # From a file, since the first process inside is bubblewrap's, and all can read its arguments.
    (walls := folder / "walls").write_text("\0".join([*_walls(root, hostname, environment), ""]))
    bwrap = ["sh", "-c", 'exec bwrap --args 9 "$@" 9<"$0"', walls]
    if sudo:
        subprocess.run([*sudo, "chown", "-hR", f"--from={me}", "0:0", root], check=True)
    with socket.socket() as nobody, log.open("wb") as output:
        nobody.bind(("127.0.0.1", 0))
        start = [executable("shim", "brain-start"), "--host", "127.0.0.1", "--port", str(port)]
        start += ["--terminal-port", str(terminal_port), *flags]
        start += ["--supervisor", supervisor or f"127.0.0.1:{nobody.getsockname()[1]}"]
        process = subprocess.Popen(
            [*sudo, *bwrap, "/bin/sh", "-c", _UNTIL_STDIN_CLOSES, "sh", *start],
            env={"PATH": os.environ.get("PATH", os.defpath)},
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
        try:
            _wait_until_listening(process, log)
            read = [*sudo, "cat", root / "data/token"]
            token = environment.get("BRAIN_SHIM_TOKEN") or subprocess.check_output(read, text=True)
            yield Image(
                port=port,
                token=token.strip(),
                process=process,
                log=log,
                root=root,
                terminal_port=terminal_port,
            )
        finally:
            try:
                process.communicate(timeout=STOP_SECONDS)
            except subprocess.TimeoutExpired:
                subprocess.run([*sudo, "kill", "-KILL", str(process.pid)], check=False)
                process.wait()
            if sudo:
                subprocess.run([*sudo, "chown", "-hR", "--from=0:0", me, root], check=True)
