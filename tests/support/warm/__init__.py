"""Start Home Assistant and the shim as forks of a process that has done their imports.

The imports are half of a boot and most of a shim's start, and the tests start hundreds. A fork has
its own arguments, variables and log. Its /proc/PID/cmdline and environ are the parent's, so a test
that rests on those, or on the order of imports, asks for the `cold_start` fixture.
"""

from contextlib import suppress
import json
import os
from pathlib import Path
import select
import signal
import socket
import subprocess
import sys

import pytest

from devtools import processes
from devtools.environments import ROOT, executable

PARENT = Path(__file__).with_name("parent.py")
PASSED_ON = ("HOME", "LANG", "TZ", "COVERAGE_FILE")
_cold = processes.start


class Fork:
    """As much of `Popen` as the tests use. The line brings the process id, and then its status."""

    def __init__(self, line, args):
        self.args, self.returncode = args, None
        self._line = line
        self.pid = int(line.recv(32))

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            return self.wait(0)

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._line], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired(self.args, timeout)
            # It stays on the line for another thread that waits.
            self.returncode = int(self._line.recv(32, socket.MSG_PEEK))
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def __del__(self):
        self._line.close()


class Parent:
    def __init__(self, environment, program):
        self._orders, theirs = socket.socketpair(type=socket.SOCK_DGRAM)
        env = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
        with theirs:
            self._process = subprocess.Popen(
                [executable(environment), "-P", PARENT, program, str(theirs.fileno())],
                env=env | {"PYTHONPATH": str(ROOT / "scripts")},
                stdin=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
            )

    def fork(self, arguments, env, output):
        line, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        order = json.dumps({"arguments": arguments, "env": env}, default=os.fspath).encode()
        with theirs:
            socket.send_fds(self._orders, [order], [theirs.fileno(), output.fileno()])
        return Fork(line, arguments)

    def close(self):
        self._process.communicate()
        self._orders.close()


@pytest.fixture(scope="session", autouse=True)
def warm_start():
    parents = {}
    known = {
        (str(executable("shim", "brain-shim")),): ("shim", "shim"),
        **{
            (str(executable(release)), "-P", "-m", "homeassistant"): (release, "homeassistant")
            for release in ("oldest", "newest")
        },
    }

    def start(command, env, output):
        for head, kind in known.items():
            if tuple(command[: len(head)]) == head:
                if kind not in parents:
                    parents[kind] = Parent(*kind)
                return parents[kind].fork(list(command[len(head) :]), dict(env), output)
        return _cold(command, env, output)

    with pytest.MonkeyPatch.context() as patch:
        if sys.platform == "linux":
            patch.setattr(processes, "start", start)
        yield
    for parent in parents.values():
        parent.close()


@pytest.fixture(scope="module")
def cold_start():
    """Start each program as a person would, for the rest of the module."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(processes, "start", _cold)
        yield
