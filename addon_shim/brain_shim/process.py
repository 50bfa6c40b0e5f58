"""The CLI's process. This is the only module that relies on the pinned SDK's internals."""

import asyncio
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
import os
from pathlib import Path
import signal
import sys

from claude_agent_sdk import ClaudeAgentOptions
from claude_agent_sdk._internal.transport.subprocess_cli import SubprocessCLITransport

from . import launcher
from .jail import CLI, Jail

EXIT_GRACE_SECONDS = 1
STDERR_LINES = 10

_SDK_VARIABLES = (
    "CLAUDE_AGENT_SDK_VERSION",
    "CLAUDE_CODE_ENTRYPOINT",
    "CLAUDE_CODE_SDK_READS_SESSION_STATE",
    "PWD",
)


def launched(command: list[str], variables: Iterable[str]) -> list[str]:
    """Return a command that gets only these variables, and dies with the shim."""
    # "=" is the one character that a variable's name cannot hold.
    names = "=".join(variables)
    return [sys.executable, "-I", "-S", launcher.__file__, str(os.getpid()), names, *command]


class CliProcess(SubprocessCLITransport):
    """The SDK's transport, started through the launcher and stopped without a long wait."""

    def __init__(self, options: ClaudeAgentOptions, jail: Jail, scratch: Path) -> None:
        self._jail = jail
        self._scratch = scratch
        self._last_lines: deque[str] = deque(maxlen=STDERR_LINES)
        super().__init__(prompt="", options=replace(options, stderr=self._last_lines.append))

    @property
    def last_words(self) -> str:
        """The end of what the CLI wrote to stderr."""
        return "\n".join(self._last_lines)

    @property
    def has_exited(self) -> bool:
        """Whether the process is gone, even if the event loop has yet to hear of it."""
        if self._process is None or self._process.returncode is not None:
            return True
        try:
            flags = os.WEXITED | os.WNOHANG | os.WNOWAIT
            return os.waitid(os.P_PID, self._process.pid, flags) is not None
        except ChildProcessError:
            return True

    async def wait(self) -> int | None:
        """Return the exit code, once there is one."""
        return None if self._process is None else await self._process.wait()

    def _build_command(self) -> list[str]:
        return self._confined(super()._build_command())

    def _confined(self, command: list[str]) -> list[str]:
        self._jail.give(self._scratch)
        confined = self._jail.wrap(command, [self._scratch])
        return launched(confined, [*self._options.env, *_SDK_VARIABLES])

    async def output_of(self, *arguments: str) -> bytes:
        """Run one of the CLI's commands in place of a conversation, and return what it prints."""
        process = await asyncio.create_subprocess_exec(
            *self._confined([str(CLI), *arguments]),
            env=self._options.env,
            cwd=self._options.cwd,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
        )
        try:
            output, _ = await process.communicate()
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        return output

    async def close(self) -> None:
        """End the process. The SDK alone would let a busy CLI carry on for five seconds."""
        if (process := self._process) is not None and process.returncode is None:
            try:
                if self._options.session_id or self._options.resume:
                    # Only a CLI that ends by itself is sure to have written its transcript.
                    with suppress(TimeoutError):
                        async with asyncio.timeout(EXIT_GRACE_SECONDS):
                            await self.end_input()
                            await process.wait()
                with suppress(ProcessLookupError, TimeoutError):
                    process.terminate()
                    async with asyncio.timeout(EXIT_GRACE_SECONDS):
                        await process.wait()
            finally:
                if process.returncode is None:
                    with suppress(ProcessLookupError):
                        process.kill()
                # A sandbox that is still being built does not yet die with its parent.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
        await super().close()
