"""The steps that change ESPHome's secrets.yaml. No value is in a diff or in the journal."""

from abc import abstractmethod
from base64 import b64encode
from dataclasses import dataclass, field, replace
from hashlib import pbkdf2_hmac
from pathlib import Path
from secrets import token_bytes, token_hex
from typing import Self, override

from homeassistant.core import Context, HomeAssistant

from ...base.errors import BrainError, InvalidRequestError
from ...base.redaction import MASK
from ...base.step import ConflictError, Footprint, Step
from ...base.texts import Message
from ...house.files.reader import describe, read_text
from ..file import replace_file
from .secrets_text import FILE, value_in, with_secret, without_secret

KEY_BYTES = 32
_ROUNDS = 100_000


def read_secrets(root: Path) -> str:
    """Return the text of the file that may be edited, which is empty if there is none."""
    path = root / FILE
    # A link mostly leads to Home Assistant's own secrets.
    if path.is_symlink() or not path.resolve().is_relative_to(root.resolve()):
        raise InvalidRequestError("esphome_secrets_linked", file=FILE)
    try:
        return read_text(path)
    except FileNotFoundError:
        return ""
    except (OSError, ValueError) as error:
        raise BrainError("file_unreadable", file=FILE, reason=describe(error)) from None


def seal_of(value: str, like: str = "") -> str:
    """Return what recognises a value without holding it, with the salt of another seal. Slow."""
    salt = like.partition(":")[0] or token_hex(16)
    return f"{salt}:{pbkdf2_hmac('sha256', value.encode(), salt.encode(), _ROUNDS).hex()}"


@dataclass(frozen=True, kw_only=True)
class SecretStep(Step):
    """Edits one entry."""

    name: str

    @abstractmethod
    def edited(self, text: str) -> str:
        """Return the file's text with the step done. It blocks."""

    @override
    def footprint(self, hass: HomeAssistant) -> Footprint:
        return Footprint(files=frozenset({FILE}), hold=Message("hold_file", {"file": FILE}))

    @override
    async def async_rebase(self, hass: HomeAssistant) -> Self | None:
        def is_done(root: Path) -> bool:
            return self.edited(text := read_secrets(root)) == text

        root = Path(hass.config.config_dir)
        return None if await hass.async_add_executor_job(is_done, root) else self

    @override
    async def async_apply(self, hass: HomeAssistant, context: Context) -> Self:
        await hass.async_add_executor_job(self._write, Path(hass.config.config_dir))
        return self

    def _write(self, root: Path) -> None:
        text = read_secrets(root)

        def expect() -> None:
            if read_secrets(root) != text:
                raise ConflictError(FILE)

        try:
            replace_file(root / FILE, self.edited(text).encode(), expect)
        except OSError as error:
            raise BrainError("file_unwritable", file=FILE, reason=describe(error)) from None

    def _diff(self, signs: str) -> str:
        lines = (f"{sign}{self.name}: {MASK}\n" for sign in signs)
        hunk = f"@@ -1,{signs.count('-')} +1,{signs.count('+')} @@"
        return f"--- {FILE}\n+++ {FILE}\n{hunk}\n{''.join(lines)}"

    def _conflict(self) -> BrainError:
        # Not a `ConflictError`, which is put off until a step that cannot be undone has begun.
        return BrainError("conflict", what=f"{FILE} ({self.name})")


@dataclass(frozen=True, kw_only=True)
class SetSecret(SecretStep):
    """Adds a value, or replaces one. The one that is replaced is kept nowhere."""

    kind = "esphome_set_secret"

    replaces: bool
    seal: str
    value: str | None = field(default=None, repr=False, metadata={"stored": False})

    @override
    def diff(self) -> str:
        return self._diff("-+" if self.replaces else "+")

    @override
    def inverse(self) -> Step | None:
        return None if self.replaces else RemoveSecret(name=self.name, seal=self.seal)

    @override
    def edited(self, text: str) -> str:
        if self.value is None:
            raise BrainError("esphome_secret_forgotten", name=self.name)
        if (current := value_in(text, self.name)) == self.value:
            return text
        if current is not None and not self.replaces:
            raise self._conflict()
        return with_secret(text, self.name, self.value)


@dataclass(frozen=True, kw_only=True)
class RemoveSecret(SecretStep):
    """Takes back a value that was added, unless it is another by now."""

    kind = "esphome_remove_secret"

    seal: str

    @override
    def diff(self) -> str:
        return self._diff("-")

    @override
    def inverse(self) -> None:
        return None

    @override
    def edited(self, text: str) -> str:
        current = value_in(text, self.name)
        if current is not None and seal_of(current, self.seal) != self.seal:
            raise self._conflict()
        return without_secret(text, self.name)


@dataclass(frozen=True, kw_only=True)
class FreshKey(SecretStep):
    """Makes up a key as it is applied. An undo leaves it: a device may have it by then."""

    kind = "esphome_fresh_key"

    size: int = KEY_BYTES
    undoing: bool = False

    @override
    def diff(self) -> str:
        return "" if self.undoing else self._diff("+")

    @override
    def inverse(self) -> Self:
        return replace(self, undoing=not self.undoing)

    @override
    def edited(self, text: str) -> str:
        if self.undoing or value_in(text, self.name) is not None:
            return text
        return with_secret(text, self.name, b64encode(token_bytes(self.size)).decode())
