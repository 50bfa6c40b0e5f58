"""How a Power Tool is declared. It only plans: `changes` previews, guards, applies and undoes."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base.texts import Texts
from ..changes.changes import Plan
from ..house.house import House

DRY_RUN = "dry_run"

type Planner = Callable[[Request], Awaitable[Plan]]


@dataclass(frozen=True, slots=True)
class Request:
    """A call of a Power Tool. Indexing it gives a validated field."""

    hass: HomeAssistant
    house: House
    texts: Texts
    data: Mapping[str, Any]
    user_id: str | None
    by_model: bool
    """A model or a shell is behind it. The guard sees the plan, but not what planning does."""

    def __getitem__(self, name: str) -> Any:
        return self.data[name]

    def given(self, *names: str) -> dict[str, Any]:
        """Return those of these fields that the call has, null ones included."""
        return {name: self.data[name] for name in names if name in self.data}


@dataclass(frozen=True, slots=True)
class PowerTool:
    """An action, named after its planner."""

    name: str
    schema: vol.Schema
    plan: Planner


POWER_TOOLS: dict[str, PowerTool] = {}


def power_tool(fields: dict[Any, Any], *, dry_run: bool = False) -> Callable[[Planner], Planner]:
    """Register a planner. It checks every id, changes nothing, and returns the steps."""

    def register(planner: Planner) -> Planner:
        schema = vol.Schema({**fields, vol.Optional(DRY_RUN, default=dry_run): cv.boolean})
        POWER_TOOLS[planner.__name__] = PowerTool(planner.__name__, schema, planner)
        return planner

    return register


def several(rule: Any) -> Any:
    """Return the rule for a list of at least one, without repeats. One value alone is accepted."""
    return vol.All(cv.ensure_list, [rule], vol.Length(min=1), lambda v: list(dict.fromkeys(v)))


NAME = vol.All(cv.string, str.strip, vol.Length(min=1, max=255))
