"""What a caller with less than the whole house may act on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import ATTR_ENTITY_ID, ENTITY_MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..base.caller import Caller, Reach
from ..house.references.fields import TARGET_FIELDS
from ..house.references.model import Call, Kind
from . import add_ons, targets
from .access import async_is_exposed
from .actions import SWITCHING, domain_of
from .refusal import RefusedError


@dataclass(frozen=True, slots=True)
class Limits:
    """The entities that are open to a caller at voice or user reach."""

    _hass: HomeAssistant
    _permitted: Callable[[str], bool]
    _exposed_only: bool

    @classmethod
    async def async_of(cls, hass: HomeAssistant, caller: Caller) -> Self | None:
        """Return the caller's limits, or None if it has the whole house."""
        if caller.reach >= Reach.HOUSE:
            return None
        by_voice = caller.reach is Reach.VOICE
        user = await hass.auth.async_get_user(caller.user_id) if caller.user_id else None

        def permitted(entity_id: str) -> bool:
            if user is None:
                # Nobody is signed in to a satellite.
                return by_voice and caller.user_id is None
            return user.is_active and user.permissions.check_entity(entity_id, POLICY_CONTROL)

        return cls(hass, permitted, by_voice)

    def narrowed(self, action: str, data: dict[str, Any]) -> dict[str, Any]:
        """Return the data with areas and the like replaced by their entities that are open."""
        aim = list(targets.targets_in(data))
        everything = (Kind.ENTITY, ENTITY_MATCH_ALL) in aim
        places = {
            name: data[name] for name in TARGET_FIELDS.keys() - {ATTR_ENTITY_ID} if name in data
        }
        if not (places or everything) or targets.async_script_of(self._hass, action):
            return data
        selection = TargetSelection({f"{kind}_id": _ids(aim, kind) for kind, _ in aim})
        found = async_extract_referenced_entity_ids(self._hass, selection, expand_group=False)
        gathered = found.indirectly_referenced
        if everything:
            gathered |= targets.async_all_entities(self._hass, action)
        chosen = {one for one in gathered if self._takes(action, one) and self._is_open(one)}
        chosen |= targets.async_named_entities(self._hass, aim)
        rest = {name: value for name, value in data.items() if name not in places}
        return rest | {ATTR_ENTITY_ID: sorted(chosen)}

    def check(self, action: str, data: dict[str, Any], call: Call) -> None:
        """Raise unless the call, once narrowed, keeps to open entities and their own actions."""
        hass = self._hass
        if script := targets.async_script_of(hass, action):
            subjects = {script}
        else:
            subjects = targets.async_named_entities(hass, targets.targets_in(data))
        if not subjects and ATTR_ENTITY_ID in data:
            raise RefusedError("nothing_in_reach", action=action)
        if of_add_on := domain_of(action) in add_ons.ADD_ONS:
            add_ons.check_limited(action, data)
        elif (not subjects and not _notifies(action)) or action.endswith(".reload"):
            raise RefusedError("needs_entity", action=action)
        involved = subjects | targets.async_entities_among(hass, call.words)
        involved |= targets.async_named_entities(hass, call.targets)
        for entity_id in sorted(involved):
            if not self._permitted(entity_id):
                raise RefusedError("not_permitted", entity_id=entity_id)
            if not self._is_open(entity_id):
                raise RefusedError("not_exposed", entity_id=entity_id)
        for entity_id in () if of_add_on else sorted(subjects):
            if action not in SWITCHING and domain_of(action) != domain_of(entity_id):
                raise RefusedError("foreign_action", action=action, entity_id=entity_id)

    def check_steering(self, action: str, data: dict[str, Any], aimed_at: set[str]) -> None:
        """Raise if the call's variables could steer a script's template to a closed entity."""
        if data.keys() - TARGET_FIELDS.keys() and not all(map(self._is_open, aimed_at)):
            raise RefusedError("may_reach_closed", action=action)

    def _takes(self, action: str, entity_id: str) -> bool:
        domain, _, name = action.partition(".")
        if action in SWITCHING:
            return self._hass.services.has_service(domain_of(entity_id), name)
        return domain == domain_of(entity_id)

    def _is_open(self, entity_id: str) -> bool:
        if not self._permitted(entity_id):
            return False
        return not self._exposed_only or async_is_exposed(self._hass, entity_id)


def _ids(aim: list[tuple[Kind, str]], wanted: Kind) -> list[str]:
    return [one for kind, one in aim if kind is wanted]


def _notifies(action: str) -> bool:
    return domain_of(action) == "notify" or action == "persistent_notification.create"
