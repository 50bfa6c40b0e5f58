"""What the actions of three add-ons do, told from their names, and which of them voice may call.

A name is taken for harmless only if every word of it is accounted for. One word is enough to take
it for an administrator's.
"""

from collections.abc import Mapping
from enum import Enum, auto
import re
from typing import Any, NamedTuple

from .refusal import RefusedError
from .targets import strings_in

MINECRAFT, PRINTER, BRIGHT = "bruh_minecraft", "bruh_print", "bright"
ADD_ONS = frozenset({MINECRAFT, PRINTER, BRIGHT})


class Purpose(Enum):
    """What an action is for."""

    STATUS = auto()
    TELEPORT = auto()
    PLAYER = auto()
    WORLD = auto()
    BROWSE = auto()
    PRINT = auto()
    SHOW = auto()
    CONSOLE = auto()
    MODERATION = auto()
    SERVER = auto()
    INSTALL = auto()


READS = frozenset({Purpose.STATUS, Purpose.BROWSE})
TEXT = frozenset({"message", "text", "line", "lines", "title", "query", "search"})
"""The words of a field that holds what a person has said."""


def words_of(name: str) -> frozenset[str]:
    """Return the words of a name."""
    return frozenset(re.findall(r"[^\W_]+", name.lower()))


class _Naming(NamedTuple):
    purpose: Purpose
    telling: frozenset[str]
    """The name has one of these."""
    others: frozenset[str] | None
    """It may have these too, and no more. None allows any."""

    def fits(self, words: frozenset[str]) -> bool:
        if self.others is not None and not words <= self.telling | self.others:
            return False
        return not words.isdisjoint(self.telling)


def _named(purpose: Purpose, telling: str, others: str | None = None) -> _Naming:
    return _Naming(purpose, words_of(telling), None if others is None else words_of(others))


_ASKING = "get list status info state"
_MODS = "addon addons mod mods plugin plugins datapack datapacks modrinth"
_MODERATING = "op deop ops operator kick ban unban bans pardon whitelist allowlist"
_COMMANDING = "command commands cmd rcon console execute exec"
_RUNNING = "backup backups restore restart reboot start stop shutdown save reload"
_INSTALLING = "install uninstall"
_FOR_ADMINS = words_of(f"{_MODERATING} {_COMMANDING} {_RUNNING} {_INSTALLING} remove")
_NAMINGS: Mapping[str, tuple[_Naming, ...]] = {
    MINECRAFT: (
        _named(Purpose.CONSOLE, _COMMANDING),
        _named(Purpose.MODERATION, _MODERATING),
        _named(Purpose.SERVER, _RUNNING),
        _named(Purpose.STATUS, _ASKING, "server player players online"),
        _named(Purpose.BROWSE, "search list browse get", f"{_MODS} installed info"),
        _named(Purpose.INSTALL, f"{_INSTALLING} {_MODS}"),
        _named(Purpose.TELEPORT, "teleport tp", "player to coordinates coords position"),
        _named(Purpose.PLAYER, "gamemode mode give", "set change game player item items"),
        _named(Purpose.WORLD, "time weather say chat broadcast message", "set send world"),
    ),
    PRINTER: (
        _named(Purpose.STATUS, _ASKING, "printer printers roll rolls template templates"),
        _named(Purpose.PRINT, "print reprint", "label labels text template from"),
    ),
    BRIGHT: (
        _named(Purpose.STATUS, _ASKING, "light show shows"),
        _named(Purpose.SHOW, "start stop play pause resume", "light show party mode"),
    ),
}


def purpose_of(action: str) -> Purpose | None:
    """Return what an add-on's action is for, or None if its name does not tell."""
    domain, _, name = action.partition(".")
    words = words_of(name)
    return next((one.purpose for one in _NAMINGS.get(domain, ()) if one.fits(words)), None)


def is_for_everyone(action: str) -> bool:
    """Tell whether an add-on's action is open to a caller with less than the whole house."""
    closed = (Purpose.CONSOLE, Purpose.MODERATION, Purpose.SERVER, Purpose.INSTALL)
    return purpose_of(action) not in (None, *closed)


def runs_lights(action: str) -> bool:
    """Tell whether the action may set lights that it does not name."""
    return action.startswith(f"{BRIGHT}.") and purpose_of(action) is not Purpose.STATUS


def is_final(action: str) -> bool:
    """Tell whether nothing can take the action back."""
    return purpose_of(action) in (Purpose.CONSOLE, Purpose.PRINT)


def check_limited(action: str, data: Mapping[str, Any]) -> None:
    """Raise unless a caller with less than the whole house may make this call of an add-on."""
    if not is_for_everyone(action):
        raise RefusedError("add_on_closed", action=action)
    if not action.startswith(f"{MINECRAFT}."):
        return
    for field, value in data.items():
        words, texts = words_of(str(field)), list(strings_in(value))
        # A second line or a slash could reach the console, and a choice could pick another deed.
        if (
            words & _FOR_ADMINS
            or any(not text.isprintable() or text.lstrip().startswith("/") for text in texts)
            or (not words & TEXT and any(text.strip().lower() in _FOR_ADMINS for text in texts))
        ):
            raise RefusedError("add_on_field_closed", action=action, field=field)
