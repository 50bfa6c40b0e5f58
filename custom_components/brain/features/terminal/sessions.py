"""In whose name the terminal acts. It is fixed here, and remembered across a restart."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace

from homeassistant.core import HomeAssistant, callback
from homeassistant.util.ulid import ulid_now

from ...base.caller import TERMINAL, Asks, Caller, Face, Reach
from ...base.formats import rebuilt
from ...base.listeners import Observable
from ...base.storage import BrainStore, Stored, StoreName

SAVE_DELAY_SECONDS = 1
RECENT_PROMPTS = 5
LONGEST_PROMPT = 2000


@dataclass(slots=True)
class Session:
    """One interactive CLI."""

    caller: Caller
    tools: bool = True
    """Whether it was started with Home Assistant's tools."""
    conversation: str | None = None
    """The CLI's id, as the hooks last reported it."""
    said: tuple[str, ...] = ()
    """The person's last prompts, in which a bare "yes" has its meaning."""


@dataclass(slots=True)
class Handed:
    """A conversation that the chat has let go of."""

    chat: str
    """The chat's id for it."""
    now: str
    """The CLI's, which `/clear` and `/resume` change."""
    session: str | None = None


class Sessions(Observable):
    """The open sessions, by the shim's key."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__()
        self._store = BrainStore(hass, StoreName.TERMINAL)
        self._is_unsaved = False
        self.open: dict[str, Session] = {}
        self.handed: Handed | None = None
        self._user_id: str | None = None

    async def async_load(self) -> None:
        """Read what was open when Home Assistant stopped."""
        await self._store.async_restore(self._restore)

    async def async_save(self) -> None:
        """Write what a delay would still hold back."""
        if self._is_unsaved:
            await self._store.async_save(self._to_stored())

    def caller(self, asks: Asks, words: str = "") -> Caller:
        """Return a new caller, in the name of the administrator who last attached."""
        return Caller(
            face=Face.TERMINAL,
            reach=Reach.FULL,
            read_only=False,
            run_id=ulid_now(),
            user_id=self._user_id,
            words=words,
            asks=asks,
            conversation=TERMINAL,
        )

    def holding(self, conversation: str) -> str | None:
        """Return the key of the session that has this conversation open."""
        holders = (key for key, one in self.open.items() if one.conversation == conversation)
        return next(holders, None)

    def count(self, asks: Asks) -> int:
        """Return how many sessions ask in this way."""
        return sum(one.caller.asks is asks for one in self.open.values())

    @callback
    def async_attached(self, user_id: str | None) -> None:
        """Note who is at the terminal."""
        if user_id != self._user_id:
            self._user_id = user_id
            self._changed()

    @callback
    def async_add(self, key: str, session: Session) -> Session:
        """Take in a session. The first to resume a conversation that was handed over has it."""
        self.open[key] = session
        handed = self.handed
        if handed and handed.session not in self.open and handed.now == session.conversation:
            handed.session = key
        self._changed()
        return session

    @callback
    def async_heard(self, key: str, conversation: object, words: object) -> None:
        """Take in what a hook says of its session."""
        session = self.open[key]
        if isinstance(words, str):
            session.said = (*session.said, words[:LONGEST_PROMPT])[-RECENT_PROMPTS:]
            session.caller = replace(session.caller, words="\n\n".join(session.said))
        if isinstance(conversation, str) and conversation != session.conversation:
            session.conversation = conversation
            if self.handed and self.handed.session == key:
                self.handed.now = conversation
            self._changed()

    @callback
    def async_end(self, keys: Collection[str]) -> None:
        """Forget these sessions."""
        if ended := self.open.keys() & keys:
            self.open = {key: one for key, one in self.open.items() if key not in ended}
            self._changed()

    @callback
    def async_set_handed(self, handed: Handed | None) -> None:
        """Note what the chat has handed over, or that it has taken it back."""
        self.handed = handed
        self._changed()

    def _changed(self) -> None:
        self._is_unsaved = True
        self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)
        self.async_notify()

    def _to_stored(self) -> Stored:
        self._is_unsaved = False
        return {
            "user_id": self._user_id,
            "handed": self.handed and asdict(self.handed),
            "open": {
                key: {
                    "caller": one.caller.to_stored(),
                    "tools": one.tools,
                    "conversation": one.conversation,
                }
                for key, one in self.open.items()
            },
        }

    def _restore(self, stored: Stored) -> None:
        self._user_id = stored["user_id"]
        self.handed = rebuilt(Handed, stored["handed"]) if stored["handed"] else None
        self.open = {
            key: rebuilt(Session, row | {"caller": Caller.from_stored(row["caller"])})
            for key, row in stored["open"].items()
        }
