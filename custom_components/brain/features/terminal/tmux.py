"""What the shim's terminal is asked to do, in tmux's words."""

from contextlib import suppress
from dataclasses import dataclass
import re
import shlex

from ...base.run import RunError
from ...claude.link import Link

MAIN = "main"
SIGN_IN = "sign-in"
TAKEN_BACK = 75
"""How the shim's `claude` command exits when we have ended it."""
MESSAGE_MS = 12_000
LONGEST_MESSAGE = 500
_LINK = re.compile(r"https://\S*oauth\S+")


def _shell_after(command: str) -> str:
    """Return a shell that first runs a command as if it had been typed, with job control."""
    first = f"PROMPT_COMMAND=unset PROMPT_COMMAND; {command}"
    return shlex.join(["exec", "env", r"PS1=\w \$ ", first, "bash"])


ATTACH = {
    MAIN: ("new-session", "-A", "-s", MAIN, _shell_after("claude --if-wanted")),
    SIGN_IN: ("attach-session", "-t", f"={SIGN_IN}"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Server:
    """How the shim's end of the terminal stands."""

    missing: tuple[str, ...] = ()
    """The programs that are not installed."""
    up: bool = False
    sessions: frozenset[str] = frozenset()


class Tmux:
    """Each method raises `RunError` if the shim cannot be asked."""

    def __init__(self, link: Link) -> None:
        self.link = link

    async def async_set(self, *, enabled: bool, start: bool = False, stop: bool = False) -> Server:
        """Stop or start the server. While enabled, a shim with a direct port keeps it up."""
        result = await self.link.async_request(
            "terminal.set",
            stop=stop or not enabled,
            start=start and enabled,
            direct=ATTACH[MAIN] if enabled else None,
        )
        return Server(
            missing=tuple(map(str, result.get("missing", ()))),
            up=result.get("up") is True,
            sessions=frozenset(map(str, result.get("sessions", ()))),
        )

    async def async_viewers(self) -> int | None:
        """Return how many look at the person's terminal, or None if it has no shell."""
        listed = await self._async_run("list-sessions", "-F", "#{session_attached} #{session_name}")
        found = re.search(rf"^(\d+) {MAIN}$", listed or "", re.MULTILINE)
        return int(found[1]) if found else None

    async def async_resume(self, conversation: str) -> bool:
        """Resume a conversation in a new window, which closes if it is taken back."""
        resume = shlex.join(["claude", "--resume", conversation])
        window = (
            "-n",
            _name(conversation),
            _shell_after(f"{resume}; (($? - {TAKEN_BACK})) || exit"),
        )
        for opening in (("new-session", "-d", "-s", MAIN), ("new-window", "-t", f"={MAIN}:")):
            if await self._async_run(*opening, *window) is not None:
                return True
        return False

    async def async_show(self, conversation: str) -> None:
        """Bring the window that was opened for a conversation to the front."""
        await self._async_run("select-window", "-t", f"={MAIN}:={_name(conversation)}")

    async def async_end(self, session: str) -> None:
        """Return once a session's CLI has ended."""
        await self.link.async_request("terminal.end", session=session)

    async def async_tell(self, text: str) -> None:
        """Show a line to whoever looks at the terminal."""
        printable = "".join(one if one.isprintable() else " " for one in text[:LONGEST_MESSAGE])
        # tmux would run `#(command)`, and take a last `;` for the end of this one.
        literal = printable.replace("#", "##").replace("%", "%%")
        await self._async_run("display-message", "-d", str(MESSAGE_MS), f"brAIn: {literal} ")

    async def async_open_sign_in(self) -> None:
        """Start the CLI's own sign-in anew. Its last words stay long enough to be drawn."""
        await self._async_run("kill-session", "-t", f"={SIGN_IN}")
        await self._async_run(
            "new-session", "-d", "-s", SIGN_IN, "-x", "1000", "claude auth login; sleep 1"
        )

    async def async_sign_in_link(self) -> str | None:
        """Return the link that the sign-in shows, if it does yet."""
        screen = await self._async_run("capture-pane", "-p", "-J", "-t", f"={SIGN_IN}:")
        return found[0] if (found := _LINK.search(screen or "")) else None

    async def async_doubt_sign_in(self) -> None:
        """Have the CLI asked whether it is signed in. This one never raises."""
        with suppress(RunError):
            await (await self.link.async_connection()).async_send("credential.check")

    async def _async_run(self, *arguments: str) -> str | None:
        result = await self.link.async_request("terminal.tmux", arguments=arguments)
        return None if result.get("code") else str(result.get("out"))


def _name(conversation: str) -> str:
    return f"chat-{conversation[:8]}"
