"""Has a turn answered: by Claude, or by one of our commands."""

import asyncio
from contextlib import aclosing
from dataclasses import replace
from uuid import uuid4

from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid_now

from ...base.caller import Asks, Caller, Face, Reach
from ...base.run import TURNS_WITH_TOOLS, Failure, Kept, Priority, RunError, RunSpec, SessionState
from ...base.settings import ACT_WITHOUT_ASKING, ENABLE_HA_MCP_SERVER, Settings
from ...base.shell import CommandLine
from ...base.texts import Message
from ...claude.runner import Runner
from ...claude.runs import Runs
from ..shell.shell import Shell
from .brief import Brief
from .index import Index
from .items import Notice, Printed, User
from .models import Models
from .processes import session_key
from .prompt import system_prompt
from .scrollback import Scrollback
from .turn import CLEARED, FRESH, Turn

TURN_SECONDS = 4 * 3600
START_SECONDS = 60
AGAIN_SECONDS = 1
RECENT_MESSAGES = 5


class Speaker:
    """Reads the settings anew for each turn."""

    def __init__(
        self,
        hass: HomeAssistant,
        settings: Settings,
        runner: Runner,
        runs: Runs,
        shell: Shell,
        brief: Brief,
        index: Index,
        models: Models,
    ) -> None:
        self._hass = hass
        self._settings = settings
        self._runner = runner
        self._runs = runs
        self._shell = shell
        self._brief = brief
        self._index = index
        self._models = models

    def probe(self) -> RunSpec:
        """Return a run that starts a process like a chat's, says nothing and ends it."""
        with_tools = self._settings[ENABLE_HA_MCP_SERVER]
        caller = Caller(
            face=Face.CHAT,
            reach=Reach.FULL,
            read_only=False,
            run_id=ulid_now(),
            user_id=None,
            words="",
            language=self._hass.config.language,
        )
        return RunSpec(
            caller=caller,
            system=system_prompt(with_tools=with_tools),
            prompt="",
            model=self._models.chosen,
            max_turns=TURNS_WITH_TOOLS,
            timeout=START_SECONDS,
            priority=Priority.AT_ONCE,
            with_tools=with_tools,
            kept=Kept(str(uuid4()), resume=False),
        )

    async def async_ask_claude(self, turn: Turn) -> None:
        """Run the turn. If its context turns out to be lost, its message starts afresh."""
        try:
            await self._async_stream(turn)
        except RunError as error:
            if error.code is not Failure.LOST or not turn.text:
                raise
            turn.conversation.start_afresh()
            turn.scrollback.add(FRESH)
            turn.run_id = ulid_now()
            await self._async_stream(turn)

    async def async_run_command(self, turn: Turn, argv: tuple[str, ...], folder: str) -> None:
        """Run a command that the person has typed, so that nobody need ask what they meant."""
        caller = replace(self._spec(turn).caller, words=turn.text, asks=Asks.NEVER)
        line = CommandLine(argv=argv, cwd=folder)
        while True:
            output = await self._shell.async_command(caller, line)
            if output.run or output.become:
                # It would go on as a program in the shell that it was typed in.
                elsewhere = Message("chat_terminal_only", {"command": " ".join(argv)})
                turn.scrollback.add(Notice.of(elsewhere))
                return
            turn.answer += output.out + output.err
            failed = output.code != 0 and not output.again
            turn.scrollback.write(Printed(output.out + output.err, failed))
            if not output.again:
                break
            line = replace(line, again=output.again)
            await asyncio.sleep(AGAIN_SECONDS)
        if not turn.answer.strip():
            turn.scrollback.add(Notice.of(Message("chat_command_done")))

    async def _async_stream(self, turn: Turn) -> None:
        spec, conversation = self._spec(turn), turn.conversation
        if conversation.asked_model != spec.model:
            conversation.asked_model, conversation.model = spec.model, ""
        if turn.text and not conversation.begun:
            note = "\n\n".join(filter(None, (self._brief.write(), conversation.opening)))
            spec = replace(spec, note=note)
        # Only starting a process is no run for the journal, and says nothing of the sign-in.
        stream = self._runs.async_stream if turn.text else self._runner.async_stream
        async with aclosing(stream(spec)) as events:
            async for event in events:
                turn.note(event)
                if isinstance(event, SessionState):
                    self._models.learn(event)
                    self._index.async_changed()

    def _spec(self, turn: Turn) -> RunSpec:
        like, conversation = self.probe(), turn.conversation
        asks = Asks.NEVER if self._settings[ACT_WITHOUT_ASKING] else Asks.FIRST
        caller = replace(
            like.caller,
            run_id=turn.run_id,
            user_id=turn.user_id,
            words=_recent_words(turn.scrollback) if conversation.begun else turn.text,
            asks=Asks.ALWAYS if conversation.finding else asks,
            conversation=conversation.id,
        )
        return replace(
            like,
            caller=caller,
            prompt=turn.text,
            timeout=TURN_SECONDS if turn.text else START_SECONDS,
            session=session_key(conversation),
            kept=Kept(conversation.session_id, resume=conversation.begun),
        )


def _recent_words(scrollback: Scrollback) -> str:
    """Return the person's last messages, in which a bare "yes" has its meaning."""
    said: list[str] = []
    for item in reversed(scrollback.items.values()):
        if len(said) == RECENT_MESSAGES or item == CLEARED:
            break
        if isinstance(item, User) and item.vouched:
            said.append(item.text)
    return "\n\n".join(reversed(said))
