"""The stage in which Claude plans a fix, and it is applied and undone."""

from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ....base.texts import Message
from ....findings.model import Finding, Report, Severity
from ...plans.model import FixPlan, StepKind
from ..leftovers import SOURCE
from ..model import Result, failed, ok, skipped
from ..parts import Visit
from ..props import CHANGE, RENAMED, async_planted, protected_among, taken_among

_TOOL = "rename_entity"
_ADVICE = Message("doctor_advice_fixer")


async def async_fix(visit: Visit, _: int) -> Result:
    """Rename a helper of the doctor's own."""
    parts = visit.parts
    if entity_id := protected_among(parts, [RENAMED]):
        return skipped(Message("doctor_protected", {"entity_id": entity_id}))
    if entity_id := taken_among(parts, [RENAMED]):
        return skipped(Message("doctor_taken", {"entity_id": entity_id}))
    if RENAMED.domain not in parts.hass.config.components:
        return skipped(Message("doctor_needs_integration", {"domain": RENAMED.domain}))
    async with async_planted(parts, [RENAMED], visit.context):
        return await _async_rename(visit)


async def _async_rename(visit: Visit) -> Result:
    parts, entity_id = visit.parts, RENAMED.entity_id
    title = Message("quoted", {"text": f"{entity_id} has the wrong name"})
    report = Report(subject=visit.mark, severity=Severity.INFO, title=title, entity_id=entity_id)
    finding = Finding(id=visit.mark, source=SOURCE, report=report, filed_at=dt_util.utcnow())
    agreed = f"One step: give {entity_id} the name {visit.mark} with the Power Tool {_TOOL}."
    plan = await parts.plans.async_draft(finding, visit.user_id, agreed)
    # No person has read this plan.
    if isinstance(plan, str) or not _only_renames(plan):
        return failed(Message("doctor_other_plan"), _ADVICE)

    def name() -> str | None:
        entry = er.async_get(parts.hass).async_get(entity_id)
        return entry.name if entry else None

    before, fix = name(), parts.plans.application(plan, visit.context)
    await fix.async_run(CHANGE, parts.runs.async_answer, parts.model)
    if name() != visit.mark:
        return failed(Message("doctor_not_renamed"), _ADVICE)
    if not fix.change_ids:
        return ok(Message("doctor_fixer_no_undo"))
    await parts.changes.async_undo(fix.change_ids[0], visit.context, dry_run=False)
    if name() != before:
        return failed(Message("doctor_not_undone"), _ADVICE)
    return ok(Message("doctor_fixer_ok"))


def _only_renames(plan: FixPlan) -> bool:
    helper = (RENAMED.entity_id, [RENAMED.entity_id])
    return all(
        step.kind is StepKind.POWER_TOOL
        and step.asked["name"].removeprefix("brain.") == _TOOL
        and step.asked["data"].get("entity_id") in helper
        for step in plan.steps
    )
