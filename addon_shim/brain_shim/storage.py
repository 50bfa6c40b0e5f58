"""The data folder, and the two secrets kept in it."""

from contextlib import suppress
import os
from pathlib import Path
import secrets
import shutil
import tempfile


class SecretFile:
    """One line that only the shim's user can read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.value: str | None = None
        with suppress(FileNotFoundError):
            self.value = path.read_text(encoding="utf-8", errors="replace").strip() or None

    def set(self, value: str | None) -> None:
        """Replace the secret in one step, or remove it."""
        if value is None:
            self.path.unlink(missing_ok=True)
        else:
            self._write(value)
        self.value = value

    def _write(self, value: str) -> None:
        # mkstemp creates its file with mode 0600.
        descriptor, draft = tempfile.mkstemp(dir=self.path.parent, prefix=".draft-")
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                file.write(f"{value}\n")
                file.flush()
                os.fsync(descriptor)
            Path(draft).replace(self.path)
        finally:
            Path(draft).unlink(missing_ok=True)


class Storage:
    """Everything the shim keeps. Raises OSError if the folder cannot be written."""

    def __init__(self, root: Path, workspace: Path | None = None) -> None:
        self.root = root = root.expanduser().resolve()
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
        self.home = _private_folder(root / "home")
        self.claude_config = self.home / ".claude"
        self.workspace = _private_folder((workspace or root / "workspace").expanduser().resolve())
        self.bin = _private_folder(root / "bin")
        self.bin.chmod(0o755)
        self.scratch = _private_folder(root / "scratch")
        self.api_key = SecretFile(_private_folder(root / "credentials") / "api_key")
        self._token = SecretFile(root / "token")

    def generated_token(self) -> str:
        """Return the link's token, making one on first use."""
        if (token := self._token.value) is None:
            token = secrets.token_urlsafe(32)
            self._token.set(token)
        return token

    def keeps(self, conversation: str) -> bool:
        """Tell whether the CLI has a transcript of this id."""
        return any(self.claude_config.glob(f"projects/*/{conversation}.jsonl"))

    def scratch_folder(self) -> tempfile.TemporaryDirectory[str]:
        """Return a folder for one CLI process."""
        return tempfile.TemporaryDirectory(
            prefix="run-", dir=self.scratch, ignore_cleanup_errors=True
        )

    def clear_scratch(self) -> None:
        """Remove what the runs of a killed shim left behind."""
        for leftover in self.scratch.glob("run-*"):
            shutil.rmtree(leftover, ignore_errors=True)


def _private_folder(path: Path) -> Path:
    path.mkdir(mode=0o700, exist_ok=True)
    return path
