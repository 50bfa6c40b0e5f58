"""The step that does something which cannot be taken back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self, override

from homeassistant.core import Context, HomeAssistant
from homeassistant.util.yaml import dump

from ..base.step import Footprint, Step
from ..base.texts import Message
from .merge import text_diff

type Doer = Callable[[HomeAssistant, Context, dict[str, Any]], Awaitable[dict[str, Any] | None]]

_DOERS: dict[str, Doer] = {}


def operation(doer: Doer) -> Doer:
    """Register what an `Operation` of this function's name does. It raises if it fails."""
    _DOERS[doer.__name__] = doer
    return doer


@dataclass(frozen=True, kw_only=True)
class Operation(Step):
    """It comes after every step that can be undone, and is never repeated or reversed."""

    kind = "operation"

    name: str
    arguments: dict[str, Any]
    shown: dict[str, Any] | None = None
    """What a preview shows, where the arguments are too many or say too little."""
    entities: list[str] = field(default_factory=list)
    devices: list[str] = field(default_factory=list)
    config_entries: list[str] = field(default_factory=list)
    harmless: bool = False
    """Nothing is lost by it: it waits for no administrator, and leaves nothing half done."""
    result: dict[str, Any] | None = None

    @override
    def diff(self) -> str:
        return text_diff(self.name, None, dump(self.shown or self.arguments))

    @override
    def footprint(self, hass: HomeAssistant) -> Footprint:
        return Footprint(
            entities=frozenset(self.entities),
            devices=frozenset(self.devices),
            config_entries=frozenset(self.config_entries),
            hold=None if self.harmless else Message("hold_irreversible"),
        )

    @override
    def inverse(self) -> None:
        return None

    @override
    async def async_rebase(self, hass: HomeAssistant) -> Self:
        return self

    @override
    async def async_apply(self, hass: HomeAssistant, context: Context) -> Self:
        return replace(self, result=await _DOERS[self.name](hass, context, self.arguments))


@operation
async def call_action(hass: HomeAssistant, context: Context, arguments: dict[str, Any]) -> None:
    """Call `action` with `data`."""
    domain, _, name = arguments["action"].partition(".")
    await hass.services.async_call(domain, name, arguments["data"], blocking=True, context=context)
