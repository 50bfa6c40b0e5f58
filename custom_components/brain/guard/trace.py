"""Follows a call to everything that it would reach."""

import asyncio
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..house.references.model import FIRE_EVENT, Call, Owner, Use
from . import actions, targets
from .actions import ANY_ACTION, domain_of
from .add_ons import is_final, runs_lights
from .own import is_own_action
from .protection import SWITCH_AS_X, Protection
from .wiring import PASSIVE_DOMAINS, Wiring

_VISITS_PER_TURN = 100
"""After so many entities, the event loop gets to do something else."""


@dataclass(slots=True)
class Effects:
    """What some calls come to."""

    touched: set[str] = field(default_factory=set)
    """Entities that are given a command, or handed to something that gives them."""
    named: set[str] = field(default_factory=set)
    """Entities that are involved for certain, if only in a condition."""
    possible: set[str] = field(default_factory=set)
    """Entities that a template or a bridge could pick."""
    aimed_at: set[str] = field(default_factory=set)
    """Those of the possible ones that would get an action of their own domain."""
    called: set[str] = field(default_factory=set)
    """The actions that may be called, by their own names."""
    actions: set[str] = field(default_factory=set)
    """Every action whose effect may come about. Some are patterns."""
    commands: set[tuple[str, str]] = field(default_factory=set)
    """Which entity may get which of those."""
    unbounded: bool = False
    """Code or a templated action is involved, which could reach any entity."""
    undecided: set[str] = field(default_factory=set)
    """Entities that pass commands on, and whose configuration cannot be found."""
    final: bool = False
    """Something is deleted or overwritten, and no journal holds it."""


class Route(NamedTuple):
    """How something is reached."""

    sure: bool = True
    runs: bool = True
    """False behind something that is only switched off, edited or mentioned."""


RUNS = Route()
MENTIONED = Route(runs=False)


class _Visit(NamedTuple):
    entity_id: str
    action: str | None
    route: Route
    fields: frozenset[str]


class Tracer:
    """Is given calls, configuration or entities, and then follows them all."""

    def __init__(self, hass: HomeAssistant, wiring: Wiring, protection: Protection) -> None:
        self._hass = hass
        self._wiring = wiring
        self._protection = protection
        self._effects = Effects()
        self._queue: deque[_Visit] = deque()
        self._seen: set[object] = set()
        self._words: set[str] = set()

    async def async_finish(self) -> Effects:
        """Follow whatever was added to its end."""
        visits = 0
        while self._queue:
            await self._async_visit(self._queue.popleft())
            if (visits := visits + 1) % _VISITS_PER_TURN == 0:
                await asyncio.sleep(0)
        if ANY_ACTION in self._effects.actions:
            # A template may take the name of its action from any of these.
            self._effects.called.update(filter(self._is_action, self._words))
        return self._effects

    def add_entities(
        self,
        entity_ids: Iterable[str],
        action: str | None,
        route: Route,
        fields: frozenset[str] = frozenset(),
    ) -> None:
        """Add entities that get this action. With None, what becomes of them is told elsewhere."""
        fields = actions.telling_fields(fields)
        for entity_id in entity_ids:
            if self._is_new(visit := _Visit(entity_id, action, route, fields)):
                self._queue.append(visit)

    def add_owner(self, owner: Owner, route: Route) -> None:
        """Add an automation or a script: all that it names, and its calls."""
        named = self.entities_named(owner)
        (self._effects.named if route.sure else self._effects.possible).update(named)
        self._words.update(reference.id for reference in owner.references)
        for call in owner.calls:
            self.add_call(call, route)

    def entities_named(self, owner: Owner) -> set[str]:
        """Return the entities whose ids stand anywhere in the owner."""
        written = ((ref.kind, ref.id) for ref in owner.references if ref.use is not Use.DYNAMIC)
        return targets.async_named_entities(self._hass, written)

    def add_call(self, call: Call, route: Route) -> None:
        """Add one call."""
        if not self._is_new((call, route)):
            return
        self._words.update(word.strip().lower() for word in call.words)
        if call.action == FIRE_EVENT:
            return
        action = call.action or ANY_ACTION
        if action == ANY_ACTION or domain_of(action) in actions.CODE_DOMAINS:
            self._add_anything(route)
        if route.runs and call.action:
            self._effects.called.add(action)
            self._effects.final |= is_final(action)
            self._effects.actions |= actions.counts_as(action, call.words)
        if action in actions.READING or is_own_action(action):
            return
        if runs_lights(action):
            lights = self._hass.states.async_entity_ids(Platform.LIGHT)
            self.add_entities(lights, ANY_ACTION, route._replace(sure=False))
        if on_device := targets.async_entities_behind_action(self._hass, action):
            self.add_entities(on_device, ANY_ACTION, route._replace(sure=False))
        if action in actions.NAMING:
            self._add_targets(replace(call, open_target=False), action, route._replace(runs=False))
        elif script := targets.async_script_of(self._hass, action):
            self.add_entities([script], "script.turn_on", route)
            self.add_entities(targets.async_named_entities(self._hass, call.targets), None, route)
            self._add_words(call, None, route)
        else:
            self._add_targets(call, action, route)

    def _add_targets(self, call: Call, action: str, route: Route) -> None:
        hass, aim = self._hass, call.targets
        named = targets.async_named_entities(hass, aim)
        gathered = targets.async_gathered_entities(hass, action, aim)
        if action == actions.RELOAD_ENTRY:
            self.add_entities(self._of_same_entries(named | gathered), None, route)
            self._add_words(call, None, route)
            return
        if actions.confined_to(action) is None and action not in actions.SWITCHING:
            # An action on a device says nothing of its firmware update or its settings.
            self.add_entities(incidental := set(filter(self._is_auxiliary, gathered)), None, route)
            gathered -= incidental
        self.add_entities(named | gathered, action, route, call.words)
        self._add_words(call, None if domain_of(action) == "script" else action, route)
        if call.open_target and action != ANY_ACTION:
            maybe, fields = route._replace(sure=False), actions.telling_fields(call.words)
            if self._is_new((action, maybe, fields)):
                self.add_entities(targets.async_all_entities(hass, action), action, maybe, fields)

    def _add_words(self, call: Call, action: str | None, route: Route) -> None:
        """Add the entities, devices and config entries whose ids stand anywhere in the data."""
        hass, words = self._hass, call.words
        if call.action in ("group.set", "group.remove", "scene.create"):
            words |= {f"{domain_of(call.action)}.{word}" for word in words}
        self.add_entities(targets.async_entities_among(hass, words), action, route, call.words)
        if call.action and actions.confined_to(call.action) and action:
            return
        devices = dr.async_get(hass)
        behind = targets.async_entities_of_entries(hass, words)
        if call.action not in actions.SWITCHING:
            behind |= targets.async_entities_of_devices(hass, filter(devices.async_get, words))
        self.add_entities(behind, None, route)

    def _add_anything(self, route: Route) -> None:
        self._effects.unbounded = True
        if route.runs:
            self._effects.actions.add(ANY_ACTION)

    async def _async_visit(self, visit: _Visit) -> None:
        entity_id, action, route, _ = visit
        domain = domain_of(entity_id)
        applied = actions.as_applied(action, domain) if action else None
        self._note(visit, applied)
        if applied == actions.INSTALL_UPDATE and self._wiring.platform(entity_id) == "esphome":
            # Its firmware decides what every entity on the device does.
            self.add_entities(self._of_same_entries({entity_id}), None, route._replace(runs=False))
        onward = route if applied else route._replace(runs=False)
        if domain in ("automation", "script"):
            await self._async_run(entity_id, applied, onward)
        elif domain == "scene":
            await self._async_activate(entity_id, onward)
        elif domain == "group":
            within = actions.confined_to(action) if action else None
            members = self._wiring.members(entity_id)
            found = (one for one in members if not within or domain_of(one) in {*within, domain})
            self.add_entities(found, action, route, visit.fields)
        elif domain not in PASSIVE_DOMAINS:
            await self._async_pass_on(visit, onward)

    def _note(self, visit: _Visit, applied: str | None) -> None:
        entity_id, action, route, fields = visit
        effects = self._effects
        if route.runs and applied:
            counted = actions.counts_as(applied, fields)
            effects.actions |= counted
            if action and action != ANY_ACTION:
                counted.add(action)
            effects.commands.update((entity_id, one) for one in counted)
        if not route.sure:
            effects.possible.add(entity_id)
            if route.runs and action and applied == action:
                effects.aimed_at.add(entity_id)
            return
        effects.named.add(entity_id)
        passed_over = action in actions.SWITCHING and not self._is_action(applied or "")
        if route.runs and not passed_over:
            effects.touched.add(entity_id)

    async def _async_run(self, entity_id: str, applied: str | None, route: Route) -> None:
        if applied and applied.endswith(".turn_off"):
            route = route._replace(runs=False)
        if route.runs and domain_of(entity_id) == "script":
            entry = er.async_get(self._hass).async_get(entity_id)
            self._effects.actions |= {
                entity_id,
                f"script.{entry.unique_id}" if entry else entity_id,
            }
        for owner in await self._async_owners(entity_id, route):
            if self._is_new((id(owner), route)):
                self.add_owner(owner, route)

    async def _async_activate(self, scene: str, route: Route) -> None:
        wiring = self._wiring
        if members := wiring.members(scene):
            self.add_entities(members, ANY_ACTION, route)
        elif wiring.platform(scene) in (None, "homeassistant"):
            for owner in await wiring.async_owners(scene):
                self.add_entities(self.entities_named(owner), ANY_ACTION, route)
        else:
            # A bridge keeps its scenes to itself, but can set only what is connected to it.
            found = (one for one in wiring.siblings(scene) if not self._is_auxiliary(one))
            self.add_entities(found, ANY_ACTION, route._replace(sure=False))

    async def _async_pass_on(self, visit: _Visit, route: Route) -> None:
        """Follow an entity that may be a group, a wrapper, a template entity or a helper."""
        entity_id, wiring = visit.entity_id, self._wiring
        platform = wiring.platform(entity_id)
        members = {
            one for one in wiring.members(entity_id) if domain_of(one) == domain_of(entity_id)
        }
        self.add_entities(members, visit.action, visit.route, visit.fields)
        for half in self._protection.other_halves(entity_id):
            self._note(_Visit(half, None, route, frozenset()), f"{domain_of(half)}.*")
            if platform == SWITCH_AS_X:
                self.add_entities(wiring.members(half), ANY_ACTION, route)
                await self._async_look_inside(half, route)
        if not members or platform != "group":
            await self._async_look_inside(entity_id, route)

    async def _async_look_inside(self, entity_id: str, route: Route) -> None:
        wiring = self._wiring
        if wiring.platform(entity_id) == "template":
            for owner in await self._async_owners(entity_id, route):
                for call in owner.calls:
                    self.add_call(call, route)
        elif wiring.may_drive(entity_id):
            driven = wiring.named_by_entry(entity_id)
            if driven is None:
                driven = await self._async_driven_by_yaml(entity_id, route)
            active = (one for one in driven if domain_of(one) not in PASSIVE_DOMAINS)
            self.add_entities((one for one in active if one != entity_id), ANY_ACTION, route)

    async def _async_driven_by_yaml(self, entity_id: str, route: Route) -> set[str]:
        if self._wiring.is_driving_helper(entity_id):
            owners = await self._async_owners(entity_id, route)
        else:
            owners = await self._wiring.async_owners(entity_id)
        named = {one for owner in owners for one in self.entities_named(owner)}
        # A command of a universal player is an action, whose name has the shape of an entity id.
        bare = (Call(one) for one in filter(self._is_action, named))
        for call in (*bare, *(call for owner in owners for call in owner.calls)):
            self.add_call(call, route)
        return targets.async_entities_among(self._hass, named)

    async def _async_owners(self, entity_id: str, route: Route) -> list[Owner]:
        """Return the configuration of an entity that must have some."""
        owners = await self._wiring.async_owners(entity_id)
        if not owners and self._wiring.is_loaded(entity_id):
            if route.sure:
                self._effects.undecided.add(entity_id)
            else:
                self._add_anything(route)
        return owners

    def _of_same_entries(self, entity_ids: set[str]) -> set[str]:
        entries = filter(None, map(er.async_get(self._hass).async_get, entity_ids))
        entry_ids = {entry.config_entry_id for entry in entries if entry.config_entry_id}
        return entity_ids | targets.async_entities_of_entries(self._hass, entry_ids)

    def _is_auxiliary(self, entity_id: str) -> bool:
        entry = er.async_get(self._hass).async_get(entity_id)
        return entry is not None and entry.entity_category is not None

    def _is_action(self, word: str) -> bool:
        return self._hass.services.has_service(*word.partition(".")[::2])

    def _is_new(self, key: object) -> bool:
        known = key in self._seen
        self._seen.add(key)
        return not known
