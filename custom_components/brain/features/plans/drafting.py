"""Makes a plan of Claude's answer, changing nothing. One step that is refused voids it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
import posixpath
import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import slugify
from homeassistant.util.ulid import ulid_now

from ...base.caller import Caller
from ...base.errors import BrainError, InvalidRequestError
from ...base.redaction import MASK
from ...base.step import Step
from ...base.texts import Message, Texts
from ...changes.execution import async_digest, diff_of
from ...changes.splice.step import async_entity_id
from ...claude.tally import one_line
from ...guard.contract import reach_of
from ...guard.guard import Guard
from ...guard.own import is_own_action, own_files
from ...guard.refusal import RefusedError
from ...house.effects import async_acted_on
from ...house.files.nodes import as_dict
from ...house.house import House
from ...house.references.model import OwnerKind
from ...house.replay.replayer import DEFAULT_DAYS, last_days
from ...house.replay.subject import async_proposed
from ..tasks.drafts import async_check_draft
from .edits import async_fingerprints, async_steps_of
from .model import FixPlan, PlanStep, StepKind

type Asked = Mapping[str, Any]


_ENDS_THE_RUN = frozenset(
    {"homeassistant.restart", "homeassistant.stop"} | {"hassio.host_reboot", "hassio.host_shutdown"}
)


def call_of(asked: Asked) -> tuple[str, dict[str, Any]]:
    """Return the action and the data of a reload or a call."""
    if asked.get("kind") == StepKind.RELOAD:
        return f"{asked['domain']}.reload", {}
    target = {"entity_id": list(asked["entity_ids"])} if asked["entity_ids"] else {}
    return asked["action"].strip().lower(), asked.get("data", {}) | target


class Drafter:
    """One plan's making. Each step is judged as if its caller took it now."""

    def __init__(
        self, hass: HomeAssistant, texts: Texts, house: House, guard: Guard, caller: Caller
    ) -> None:
        self._hass = hass
        self._texts = texts
        self._house = house
        self._guard = guard
        self._caller = replace(caller, read_only=False)
        self._edits: list[Step] = []
        self._new_ids: set[str] = set()
        self._will_reach: dict[str, set[str]] = {}
        """What each entry that it edits acts on afterwards."""

    async def async_plan(self, summary: str, given: Sequence[Asked]) -> FixPlan:
        """Return the plan, or raise."""
        if MASK in str(given):
            raise InvalidRequestError("draft_masked")
        in_order = sorted(map(self._with_id, given), key=lambda s: not StepKind(s["kind"]).is_edit)
        _check_apart(in_order)
        steps = [await self._async_step(asked) for asked in in_order]
        if not self._edits and all(step.kind.is_edit for step in steps):
            raise InvalidRequestError("fix_nothing_to_do")
        caution = await self._guard.async_judge_change(self._caller, self._edits, pressed=True)
        files = {file for step in self._edits for file in step.footprint(self._hass).files}
        plan = FixPlan(
            id=self._caller.run_id,
            summary=one_line(summary),
            steps=steps,
            digest=await async_digest(self._hass, self._edits),
            files=await async_fingerprints(self._hass, files.union(*(s.files for s in steps))),
            undoable=all(step.inverse() for step in self._edits),
            caution=caution,
        )
        return replace(plan, steps=[await self._async_with_replay(step) for step in steps])

    def _with_id(self, asked: Asked) -> Asked:
        if asked["kind"] != StepKind.SAVE:
            return asked
        config = asked["config"]
        ids = {str(one) for one in (asked.get("id"), config.get("id")) if one}
        if len(ids) > 1:
            raise InvalidRequestError("ids_differ", id=asked["id"], inside=config["id"])
        key = ids.pop() if ids else ulid_now().lower()
        self._new_ids.add(f"{asked['domain']}.{slugify(config.get('name') or key)}")
        return {**asked, "id": key}

    async def _async_step(self, asked: Asked) -> PlanStep:
        hass, kind = self._hass, StepKind(asked["kind"])
        if kind is StepKind.SAVE:
            excused = self._new_ids | self._named_before(asked)
            domain, config = asked["domain"], asked["config"]
            calls_of_it = (
                await async_check_draft(hass, self._house, domain, config, excused)
            ).calls
            if entity_id := async_entity_id(hass, domain, asked["id"]):
                members = as_dict(config.get("entities"))
                self._will_reach[entity_id] = async_acted_on(hass, calls_of_it) | members.keys()
        if kind.is_edit:
            user_id = self._caller.user_id
            own = await async_steps_of(hass, self._house, self._texts, asked, user_id)
            self._edits += own
            diff = await hass.async_add_executor_job(diff_of, own)
            return PlanStep(kind=kind, asked=asked, diff=diff)
        calls: dict[str, list[str]] = {}
        for one in asked.get("calls", ()) if kind is StepKind.CLAUDE else [asked]:
            action, reach = await self._async_judge(one)
            calls[action] = sorted({*calls.get(action, ()), *reach})
        files = await self._async_files(asked.get("files", ()))
        if not calls and not files:
            raise InvalidRequestError("fix_nothing_to_do")
        return PlanStep(kind=kind, asked=asked, calls=calls, files=files)

    def _named_before(self, asked: Asked) -> set[str]:
        """Return the ids that the entry has now: a fix need not mend every fault in it."""
        owners = (o for o in self._house.references.owners if o.kind is OwnerKind(asked["domain"]))
        own = (o for o in owners if o.registry_key and o.registry_key[2] == asked["id"])
        return {ref.id for owner in own for ref in owner.references}

    async def _async_judge(self, asked: Asked) -> tuple[str, set[str]]:
        action, data = call_of(asked)
        if is_own_action(action):
            raise RefusedError("widens_reach", action=action)
        if absent := [one for one in asked.get("entity_ids", ()) if not self._hass.states.get(one)]:
            raise InvalidRequestError("draft_names_nothing", id=absent[0])
        call = await self._guard.async_judge_call(self._caller, action, data)
        if call.effects.actions & _ENDS_THE_RUN:
            raise InvalidRequestError("plan_restarts")
        reach = reach_of(call.effects)
        return action, reach.union(*(self._will_reach.get(one, ()) for one in reach))

    async def _async_files(self, given: Sequence[str]) -> list[str]:
        files = sorted({posixpath.normpath(file).removeprefix("/config/") for file in given})
        root = Path(self._hass.config.config_dir)
        if ours := await self._hass.async_add_executor_job(own_files, root, files):
            raise RefusedError("brains_own", what=ours[0])
        return files

    async def _async_with_replay(self, step: PlanStep) -> PlanStep:
        """Say how often the old and the new automation would have run."""
        if step.kind is not StepKind.SAVE or step.asked["domain"] != "automation":
            return step
        try:
            config = step.asked["config"] | {"id": step.asked["id"]}
            subject = await async_proposed(self._hass, config)
            both = await self._house.replayer.async_compare(subject, *last_days(DEFAULT_DAYS))
        except BrainError as error:
            reason = self._texts.say_error(error)
            return replace(step, notes=[Message("replay_failed", {"reason": reason})])
        figures: dict[str, int | Message] = {"span": both.new.span, "new": len(both.new.runs)}
        said = Message("plan_replayed_new", figures)
        if both.old:
            more = {"old": len(both.old.runs), "gained": len(both.gained), "lost": len(both.lost)}
            said = Message("plan_replayed", figures | more)
        return replace(step, notes=[said, *(gap.reason for gap in both.new.gaps)])


def _check_apart(steps: Sequence[Asked]) -> None:
    """Refuse edits that would get in each other's way: each is planned on the house as it is."""
    entries = [step for step in steps if step["kind"] in (StepKind.SAVE, StepKind.REMOVE)]
    keys = [(step["domain"], step["id"]) for step in entries]
    tools = (step["data"] for step in steps if step["kind"] == StepKind.POWER_TOOL)
    replaced = [str(data.get("entity_id")) for data in tools if "new_entity_id" in data]
    clashes = [key[1] for key in keys if keys.count(key) > 1]
    clashes += [one for one in replaced if re.search(rf"\b{re.escape(one)}\b", str(entries))]
    if clashes:
        raise InvalidRequestError("plan_steps_clash", what=clashes[0])
