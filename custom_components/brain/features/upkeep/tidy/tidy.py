"""Has Claude fill the table, and applies the rows that are ticked."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from homeassistant.core import CALLBACK_TYPE, Context, Event, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ....base.caller import Caller, Face, Reach
from ....base.errors import InvalidRequestError
from ....base.storage import Stored
from ....base.texts import Message
from ....changes.changes import Changes, Plan, Response
from ....changes.execution import async_digest
from ....guard.guard import Guard
from ...tasks.shapes import Json
from ..parts import Parts
from ..work import Work
from .limits import Limits
from .model import Row, Standing, Table
from .plan import async_steps, async_voice_cautions, room_cautions
from .prompt import SCHEMA, request, system_prompt
from .replies import rows_in, without_clashes
from .survey import Survey, async_survey

_REGISTRY_EVENTS = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
)


class Tidy:
    """A row's standing is read off the house, so an undo opens it again by itself."""

    def __init__(self, parts: Parts, guard: Guard, changes: Changes) -> None:
        self._parts = parts
        self._guard = guard
        self._changes = changes
        self.work = Work(parts)
        self.table: Table | None = None
        self.progress: tuple[int, int] | None = None
        """The batch that Claude has, and how many there are."""
        self._answered: dict[str, Json] = {}
        """The good answers of a press that then failed, by their requests."""

    @callback
    def async_watch(self) -> list[CALLBACK_TYPE]:
        """Tell the listeners when a row's standing may have changed. Return what ends that."""

        @callback
        def changed(_: Event[Mapping[str, Any]]) -> None:
            if self.table:
                self._parts.news.async_notify()

        return [self._parts.hass.bus.async_listen(str(one), changed) for one in _REGISTRY_EVENTS]

    @callback
    def async_begin(self) -> None:
        """Have Claude propose a new table, or raise."""
        self._parts.runs.require_claude()
        self.work.async_begin(self._async_propose)

    @callback
    def async_limits(self) -> Limits:
        """Return the limits for the house as it is now."""
        return Limits(self._parts.hass, self._parts.settings, self._parts.house.async_glance())

    async def async_preview(self, keys: Collection[str], context: Context) -> Response:
        """Return the `diff`, its `digest`, the `count` of rows in it, and `cautions`."""
        hass, house = self._parts.hass, await self._parts.house.async_snapshot()
        rows = self._open(Limits(hass, self._parts.settings, house), keys)
        cautions = list(async_voice_cautions(hass, rows))
        cautions += await hass.async_add_executor_job(room_cautions, house, rows)
        if skipped := len(set(keys)) - len(rows):
            cautions.insert(0, Message("tidy_caution_stale", {"count": skipped}))
        return await self._async_make(keys, context, None) | {"cautions": cautions}

    async def async_apply(self, keys: Collection[str], context: Context, digest: str) -> Response:
        """Make what was previewed, as one change."""
        return await self._async_make(keys, context, digest)

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {"table": self.table and self.table.to_stored(), "error": self.work.to_stored()}

    def restore(self, stored: Stored) -> None:
        """Recall what `to_stored` gave."""
        self.table = Table.from_stored(stored["table"]) if stored["table"] else None
        self.work.restore(stored["error"])

    async def _async_propose(self) -> None:
        parts, hass = self._parts, self._parts.hass
        after = self.table.last if self.table and self.table.left else ""
        whole = await async_survey(hass, self.async_limits(), after)
        survey = await hass.async_add_executor_job(whole.masked, await parts.async_redactor())
        rows = await self._async_rows(survey)
        limits = self.async_limits()
        rows = await hass.async_add_executor_job(
            without_clashes, rows, limits.house, limits.guarded_names
        )
        self.table = Table(
            at=dt_util.utcnow(),
            rows=tuple(rows),
            looked_at=len(survey.things),
            left=survey.left,
            last=survey.last,
        )

    async def _async_rows(self, survey: Survey) -> list[Row]:
        """Ask for each batch, but not for one that was paid for by a press that failed."""
        parts = self._parts
        batches = {request(batch, survey.rooms): batch for batch in survey.batches}
        self._answered = {key: one for key, one in self._answered.items() if key in batches}
        rows: list[Row] = []
        try:
            for number, (asked, batch) in enumerate(batches.items(), 1):
                self.progress = (number, len(batches))
                parts.news.async_notify()
                answer = self._answered.get(asked) or await parts.async_ask(
                    system_prompt(parts.hass), asked, SCHEMA
                )
                rows += rows_in(answer, batch, survey.rooms)
                self._answered[asked] = answer
        finally:
            self.progress = None
        self._answered = {}
        return rows

    def _open(self, limits: Limits, keys: Collection[str]) -> list[Row]:
        ticked = set(keys)
        rows = [row for row in (self.table.rows if self.table else ()) if row.key in ticked]
        if not rows or len(rows) < len(ticked):
            raise InvalidRequestError("tidy_unknown_rows")
        if not (rows := [row for row in rows if limits.standing(row) is Standing.OPEN]):
            raise InvalidRequestError("tidy_nothing_left")
        return rows

    async def _async_make(
        self, keys: Collection[str], context: Context, digest: str | None
    ) -> Response:
        title, planner = Message("tidy_change"), partial(self._async_plan, keys, context, digest)
        return await self._changes.async_make(
            self._parts.texts.say(title), planner, context, dry_run=digest is None, wording=title
        )

    async def _async_plan(
        self, keys: Collection[str], context: Context, digest: str | None
    ) -> Plan:
        hass, limits = self._parts.hass, self.async_limits()
        rows = self._open(limits, keys)
        steps = await async_steps(hass, limits.house, rows)
        caller = Caller(
            face=Face.UPKEEP,
            reach=Reach.HOUSE,
            read_only=False,
            run_id=ulid_now(),
            user_id=context.user_id,
            words="",
        )
        # A model wrote the rows, so the guard's floors and the house rules hold despite the press.
        await self._guard.async_judge_change(caller, steps, pressed=True)
        now = await async_digest(hass, steps)
        if digest not in (None, now):
            raise InvalidRequestError("tidy_outdated")
        return Plan(steps, {"count": len(rows)}, preview={"digest": now})
