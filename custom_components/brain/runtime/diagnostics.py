"""Gathers the diagnostics, and the report that holds them, from every part."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import instance_id
from homeassistant.util import dt as dt_util

from ..base.const import DOMAIN
from ..base.redaction import Redactor
from ..base.run import Failure, RunError
from ..base.setting_kinds import Control
from ..base.settings import SETTINGS
from ..base.texts import Message
from ..checks.registry import CHECKS
from ..claude.journal import CANCELLED, INVALID, OK
from ..features.diagnostics import sections
from ..features.diagnostics.archive import Archive
from ..features.diagnostics.log import async_log_tail
from ..features.diagnostics.shim import async_shim_lines
from ..features.diagnostics.sieve import Sieve
from ..features.proposals.model import Status as ProposalStatus
from ..tools.registry import TOOLS
from . import Runtime


async def async_diagnostics(hass: HomeAssistant, runtime: Runtime) -> dict[str, Any]:
    """Return the diagnostics. They hold entity ids and names, and nothing that was said."""
    sieve = await _async_sieve(hass, runtime, names=True)
    return dict(await hass.async_add_executor_job(sieve.data, _payload(hass, runtime, sieve)))


async def async_report(hass: HomeAssistant, runtime: Runtime, *, names: bool) -> Archive:
    """Return the diagnostics, the free doctor's lines and the ends of the logs as an archive."""
    examined = await runtime.doctor.async_examine()
    sieve = await _async_sieve(hass, runtime, names=names)
    documents: dict[str, object] = {
        "diagnostics.json": _payload(hass, runtime, sieve),
        "doctor.json": examined.describe(runtime.texts, sieve.message),
    }
    logs = {
        "brain.log": async_log_tail(hass).lines,
        "shim.log": await async_shim_lines(runtime.link),
    }

    def pack() -> Archive:
        files = {name: sieve.data(data) for name, data in documents.items()}
        files |= {name: sieve.log(lines) for name, lines in logs.items() if lines is not None}
        return Archive.of(files, dt_util.now(), names=names)

    return await hass.async_add_executor_job(pack)


def _payload(hass: HomeAssistant, runtime: Runtime, sieve: Sieve) -> dict[str, Any]:
    def say(message: Message) -> str:
        return runtime.texts.say(sieve.message(message))

    return {
        "versions": sections.of_versions(hass, runtime.link),
        "link": sections.of_link(runtime.link),
        "health": sections.of_health(runtime.health.verdict, say),
        "settings": sections.of_settings(runtime.settings),
        "stores": _counts(runtime),
        "checks": sections.of_checks(runtime.checker, say),
        "jobs": sections.of_jobs(runtime.scheduler),
        "runs": sections.of_runs(runtime.runs.journal),
        "doctor": runtime.doctor.verdicts(),
        "capture": runtime.captures.counts(),
    }


def _counts(runtime: Runtime) -> dict[str, object]:
    records, proposals = runtime.findings.records, runtime.proposals.board
    return {
        "findings": dict(Counter(one.status.value for one in records.findings.values())),
        "endings": len(records.ledger),
        "corrections": len(records.corrections),
        "decisions": len(runtime.findings.decisions.all()),
        "chores": len(runtime.chores.by_id),
        "facts": len(runtime.memory.facts),
        "facts_in_inbox": sum(one.pending for one in runtime.memory.facts),
        "guesses": len(runtime.guesses.open),
        "proposals": dict(Counter(p.status.value for p in proposals.with_status(*ProposalStatus))),
        "cards": len(runtime.cards.deck.cards),
        "ideas": len(runtime.ideas.board.open),
        "insight_jobs": len(runtime.insights.jobs),
        "chats": len(runtime.chats.index.by_id),
        "changes": len(runtime.changes.journal.entries),
        "held_changes": len(runtime.changes.held()),
        "runs": len(runtime.runs.journal.records),
    }


async def _async_sieve(hass: HomeAssistant, runtime: Runtime, *, names: bool) -> Sieve:
    try:
        redactor = await runtime.house.async_redactor()
    except RunError:
        # A secret may be part of a name, and there is no telling which.
        redactor, names = Redactor(()), False
    tokens = [runtime.settings[one] for one in SETTINGS.values() if one.control is Control.SECRET]
    redactor = redactor.with_tokens([*tokens, runtime.link and runtime.link.address.token])
    key = None if names else await instance_id.async_get(hass)
    house, words = runtime.house.async_glance(), list(_own_words(hass, runtime))
    return await hass.async_add_executor_job(partial(Sieve, house, words, redactor, key))


def _own_words(hass: HomeAssistant, runtime: Runtime) -> Iterator[str]:
    yield from (DOMAIN, *SETTINGS, *hass.services.async_services_for_domain(DOMAIN))
    yield from (*CHECKS, *TOOLS, *Failure, OK, CANCELLED, INVALID, *runtime.scheduler.status)
    yield from (probe.name for one in CHECKS.values() for probe in one.probes)
    yield from (one.name for one in runtime.house.measurements.standings())
    yield from (record.run_id for record in runtime.runs.journal.records)
    yield from runtime.changes.journal.entries
