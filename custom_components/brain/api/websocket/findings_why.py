"""What the Resident holds, and why brAIn kept quiet."""

import voluptuous as vol

from ...features.resident.explaining import LONGEST_QUESTION, describe_decision
from .registry import Call, command

SHOWN = 50


@command("findings/bring_back", {vol.Required("finding_id"): str})
async def bring_back(call: Call) -> None:
    """Open a finding that the Resident holds."""
    await call.runtime.resident.reviews.async_bring_back(call["finding_id"])


@command("findings/why", {vol.Optional("about"): vol.All(str, vol.Length(max=LONGEST_QUESTION))})
async def why(call: Call) -> object:
    """Return the latest decisions that fit an entity id or some words."""
    told = await call.runtime.explainer.async_explain(call["about"] or "", call.texts)
    decisions = [describe_decision(one, call.texts) for one in told.decisions[:SHOWN]]
    return told.beside(call.texts) | {"decisions": decisions, "total": len(told.decisions)}
