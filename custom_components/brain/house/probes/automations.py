"""The automations and scripts as Home Assistant has loaded them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, override

from ..files.nodes import as_dict, as_list
from ..handles import async_loaded_configs, blueprint_use, rejection
from ..references.model import OwnerKind
from ..snapshot import Snapshot
from .probe import Probe
from .quoting import async_quotes

KINDS = (OwnerKind.AUTOMATION, OwnerKind.SCRIPT)

_NEW_NAMES = {"platform": "trigger", "service": "action", "data_template": "data"}
_COMMENTS = frozenset({"alias", "note", "metadata"})
_PAYLOADS = frozenset({"data", "event_data", "variables", "for_each"})


@dataclass(frozen=True, kw_only=True)
class Loaded:
    """An automation or a script."""

    kind: OwnerKind
    entity_id: str
    key: str | None
    """Its id, if it has one."""
    config: Mapping[str, Any]
    """With its blueprint filled in and its secrets resolved, so never to be quoted."""
    blueprint: str | None
    """As `domain/path`."""
    rejection: str | None
    """Why Home Assistant rejected it, masked. Empty if that cannot be quoted."""

    def part(self, name: str) -> list[Any]:
        """Return its triggers, conditions or actions, given that word in the singular."""
        return as_list(self.config.get(f"{name}s", self.config.get(name)))

    @cached_property
    def trigger_types(self) -> frozenset[str]:
        """Return the types of the triggers that are not switched off."""
        return frozenset(_trigger_types(self.part("trigger")))

    @cached_property
    def fingerprint(self) -> bytes:
        """Return what is equal for automations that do the same, however they are written."""
        steps = [_plain(self.part(name)) for name in ("trigger", "condition", "action")]
        variables = [self.config.get(key) or None for key in ("variables", "trigger_variables")]
        return sha256(repr((steps, variables)).encode(errors="replace")).digest()


class Automations(Probe[Mapping[str, Loaded]]):
    """Gives them by entity id. An unchanged one is the same object, with all it has worked out."""

    name = "automations"
    _known: Mapping[str, Loaded] = {}

    @override
    async def async_read(self, house: Snapshot) -> Mapping[str, Loaded]:
        loaded: dict[str, Loaded] = {}
        rejected = []
        for kind in KINDS:
            for entity, config in async_loaded_configs(self.hass, kind):
                known = self._known.get(entity.entity_id)
                if rejection(entity) is not None:
                    rejected.append((kind, entity, config))
                elif known and known.config is config:
                    loaded[entity.entity_id] = known
                else:
                    loaded[entity.entity_id] = _describe(kind, entity, config, None)
        errors = [rejection(entity) or "" for _, entity, _ in rejected]
        reasons = await async_quotes(self.async_redactor, errors)
        for (kind, entity, config), reason in zip(rejected, reasons, strict=True):
            loaded[entity.entity_id] = _describe(kind, entity, config, reason)
        self._known = loaded
        return loaded


def blueprint_of(kind: OwnerKind, entity: object, config: Mapping[str, Any]) -> str | None:
    """Return the blueprint that an entity is made from, or could not be, as `domain/path`."""
    if (use := (blueprint_use(entity) or config).get("use_blueprint")) is None:
        return None
    return f"{kind}/{path}" if isinstance(path := as_dict(use).get("path"), str) else None


def _describe(kind: OwnerKind, entity: Any, config: dict[str, Any], reason: str | None) -> Loaded:
    return Loaded(
        kind=kind,
        entity_id=entity.entity_id,
        key=entity.unique_id,
        config=config,
        blueprint=blueprint_of(kind, entity, config),
        rejection=reason,
    )


def _trigger_types(triggers: Any) -> Iterator[str]:
    for trigger in as_list(triggers):
        if isinstance(trigger, list):
            yield from _trigger_types(trigger)
        elif isinstance(trigger, dict) and trigger.get("enabled") is not False:
            if "triggers" in trigger:
                yield from _trigger_types(trigger["triggers"])
            else:
                yield str(trigger.get("trigger", trigger.get("platform")))


def _plain(steps: Any) -> Any:
    """Return steps in one syntax and one order of keys, without what only describes them."""
    if isinstance(steps, list):
        return _plain(steps[0]) if len(steps) == 1 else [_plain(step) for step in steps]
    if not isinstance(steps, dict):
        return steps
    fields = {}
    for key, value in steps.items():
        name = _NEW_NAMES.get(key) or str(key)
        if name not in _COMMENTS and value != {}:
            fields[name] = _in_order(value) if name in _PAYLOADS else _plain(value)
    if "action" in fields and "entity_id" in fields and "target" not in fields:
        fields["target"] = (("entity_id", fields.pop("entity_id")),)
    return tuple(sorted(fields.items()))


def _in_order(payload: Any) -> Any:
    if isinstance(payload, dict):
        return sorted(payload.items(), key=lambda item: str(item[0]))
    return payload
