"""A small file system that can be filled, or made read-only."""

from contextlib import contextmanager
from dataclasses import dataclass
import os
from pathlib import Path
import subprocess


@dataclass
class Disk:
    root: Path

    SIZE = 2 << 20
    BLOCK = 4096

    @contextmanager
    def full(self, blocks_left=0):
        status = os.statvfs(self.root)
        assert status.f_blocks * status.f_frsize == self.SIZE, "this is not the test's own disk"
        filler = self.root / "filler"
        filler.write_bytes(bytes(status.f_bavail * status.f_frsize - blocks_left * self.BLOCK))
        try:
            yield
        finally:
            filler.unlink()

    @contextmanager
    def read_only(self):
        # Without `bind`, mount repeats an owner that a user's namespace does not know.
        subprocess.run(["mount", "-o", "remount,bind,ro", self.root], check=True)
        try:
            yield
        finally:
            subprocess.run(["mount", "-o", "remount,bind,rw", self.root], check=True)

    def drafts(self):
        """Return the files that were meant to be renamed."""
        files = (path for path in self.root.rglob("*") if path.is_file())
        return [path for path in files if path.name.startswith(("tmp", "."))]
