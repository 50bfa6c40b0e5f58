"""A conversation of one message, which is in no list and of which nothing is kept."""

from dataclasses import replace

from ...base.caller import Asks
from ...base.run import Kept
from ...claude.link import Link
from ...claude.runs import Runs
from . import transcript
from .conversation import Conversation
from .processes import Processes, session_key
from .speaker import Speaker


class Trial:
    """Started as any chat is, except that it may change nothing."""

    def __init__(self, link: Link, runs: Runs, speaker: Speaker, processes: Processes) -> None:
        self._link = link
        self._runs = runs
        self._speaker = speaker
        self._processes = processes
        self._conversation = Conversation()

    async def async_say(self, text: str, seconds: float) -> str:
        """Return the answer, or raise."""
        like, conversation = self._speaker.probe(), self._conversation
        spec = replace(
            like,
            # It names no conversation in which to ask, so each request is refused.
            caller=replace(like.caller, words=text, asks=Asks.ALWAYS),
            prompt=text,
            timeout=seconds,
            session=session_key(conversation),
            kept=Kept(conversation.session_id, resume=False),
        )
        return (await self._runs.async_answer(spec)).text

    async def async_close(self) -> bool:
        """End its process and delete its transcript. Return whether both are gone."""
        session_id = self._conversation.session_id
        self._processes.async_end(self._conversation)
        await self._processes.async_wait()
        await transcript.async_delete(self._link, [session_id])
        kept = await transcript.async_list(self._link)
        return session_id not in kept and session_id not in self._link.status.conversations
