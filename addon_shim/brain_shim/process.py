"""The CLI's process. This is the only module that relies on the pinned SDK's internals."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import replace
import os
import sys

from claude_agent_sdk import ClaudeAgentOptions
from claude_agent_sdk._internal.transport.subprocess_cli import SubprocessCLITransport

from . import launcher

EXIT_GRACE_SECONDS = 1
STDERR_LINES = 10

_SDK_VARIABLES = (
    "CLAUDE_AGENT_SDK_VERSION",
    "CLAUDE_CODE_ENTRYPOINT",
    "CLAUDE_CODE_SDK_READS_SESSION_STATE",
    "PWD",
)


class CliProcess(SubprocessCLITransport):
    """The SDK's transport, started through the launcher and stopped without a long wait."""

    def __init__(self, options: ClaudeAgentOptions) -> None:
        self._last_lines: deque[str] = deque(maxlen=STDERR_LINES)
        super().__init__(prompt="", options=replace(options, stderr=self._last_lines.append))

    @property
    def last_words(self) -> str:
        """The end of what the CLI wrote to stderr."""
        return "\n".join(self._last_lines)

    def _build_command(self) -> list[str]:
        # "=" is the one character that a variable's name cannot hold.
        names = "=".join([*self._options.env, *_SDK_VARIABLES])
        python = [sys.executable, "-I", "-S"]
        return [*python, launcher.__file__, str(os.getpid()), names, *super()._build_command()]

    async def close(self) -> None:
        """End the process. The SDK alone would let a busy CLI carry on for five seconds."""
        if (process := self._process) is not None and process.returncode is None:
            try:
                with suppress(ProcessLookupError, TimeoutError):
                    process.terminate()
                    async with asyncio.timeout(EXIT_GRACE_SECONDS):
                        await process.wait()
            finally:
                if process.returncode is None:
                    with suppress(ProcessLookupError):
                        process.kill()
        await super().close()
