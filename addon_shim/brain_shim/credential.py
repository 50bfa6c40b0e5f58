"""Which kind of credential the CLI has. A subscription's token is never read."""

import asyncio
from collections.abc import Callable
import json
import logging
from pathlib import Path

from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKError

from .environment import cli_environment, held_credential
from .process import CliProcess
from .protocol import CredentialKind
from .shell import Shell

_LOGGER = logging.getLogger(__name__)

_SUBSCRIPTION_METHODS = ("claude.ai", "oauth_token")


class Credential:
    """Where the shim holds none, the CLI is asked. That takes a process, so the pool says when."""

    def __init__(self, shell: Shell, timeout: float, on_change: Callable[[], None]) -> None:
        self.check_due = False
        self._storage = shell.storage
        self._jail = shell.jail
        self._timeout = timeout
        self._on_change = on_change
        self._reported: CredentialKind | None = None
        self._check: asyncio.Task[None] | None = None

    @property
    def kind(self) -> CredentialKind | None:
        """None until the CLI has answered for the first time."""
        return held_credential(self._storage) or self._reported

    @property
    def checking(self) -> bool:
        """Whether a process is being asked now."""
        return self._check is not None

    def doubt(self) -> None:
        """Note that someone may have signed in or out."""
        self.check_due = not self.checking and held_credential(self._storage) is None

    def check(self) -> None:
        """Start asking the CLI."""
        self.check_due = False
        self._check = asyncio.create_task(self._ask())

    async def _ask(self) -> None:
        try:
            self._reported = _kind_of(json.loads(await self._auth_status()))
        except (ClaudeSDKError, OSError, ValueError) as error:
            _LOGGER.warning("The CLI did not say whether it is signed in: %r", error)
            self._reported = self._reported or CredentialKind.NONE
        self._check = None
        self._on_change()

    async def _auth_status(self) -> bytes:
        with self._storage.scratch_folder() as scratch:
            environment = cli_environment(self._storage, Path(scratch))
            # A key may have been stored since, and the answer is for when there is none.
            environment.pop("ANTHROPIC_API_KEY", None)
            options = ClaudeAgentOptions(env=environment, cwd=self._storage.workspace)
            async with asyncio.timeout(self._timeout):
                process = CliProcess(options, self._jail, Path(scratch))
                return await process.output_of("auth", "status")


def _kind_of(status: object) -> CredentialKind:
    if not isinstance(status, dict) or not status.get("loggedIn"):
        return CredentialKind.NONE
    if status.get("authMethod") in _SUBSCRIPTION_METHODS and not status.get("apiKeySource"):
        return CredentialKind.SUBSCRIPTION
    return CredentialKind.API_KEY
