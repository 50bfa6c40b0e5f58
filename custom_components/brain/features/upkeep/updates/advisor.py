"""Has Claude weigh an update, on a press. Nothing here installs one."""

from dataclasses import dataclass
from functools import partial

from homeassistant.const import Platform
from homeassistant.core import CALLBACK_TYPE, EventStateChangedData, callback
from homeassistant.util import dt as dt_util

from ....base.errors import InvalidRequestError
from ....base.state_changes import async_listen_past_readings
from ....base.storage import Stored
from ....base.texts import Message
from ..parts import Parts
from ..work import Work
from .excerpt import excerpt_of
from .model import Advice, Pending, Verdict
from .notes import async_pending, async_text, notes_in
from .prompt import SCHEMA, request, system_prompt
from .quotes import verdict_in

MOST_KEPT = 200


@dataclass(slots=True)
class Case:
    """How asking about one step between two versions stands."""

    work: Work
    verdict: Verdict | None = None


class Advisor:
    """Keeps a case for each update that was asked about, the latest last."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._cases: dict[str, Case] = {}

    @callback
    def async_watch(self) -> CALLBACK_TYPE:
        """Tell the listeners when an update changes. Return what ends that."""
        changed = callback(lambda _: self._parts.news.async_notify())
        return async_listen_past_readings(self._parts.hass, changed, _is_update)

    @callback
    def async_cases(self) -> list[tuple[Pending, Case]]:
        """Return each update that waits, with what is known for its very versions."""
        return [
            (update, self._cases.get(update.key) or Case(Work(self._parts)))
            for update in async_pending(self._parts.hass)
        ]

    @callback
    def async_begin(self, entity_id: str) -> None:
        """Begin to weigh an update, or raise."""
        found = [one for one in self.async_cases() if one[0].entity_id == entity_id]
        if not found:
            raise InvalidRequestError("upkeep_not_pending", entity_id=entity_id)
        update, case = found[0]
        if update.has_notes or update.summary:
            self._parts.runs.require_claude()
        case.work.async_begin(partial(self._async_weigh, update, case))
        others = [one for one in self._cases.items() if one[0] != update.key]
        self._cases = dict([*others, (update.key, case)][-MOST_KEPT:])

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            key: {"verdict": one.verdict and one.verdict.to_stored(), "error": one.work.to_stored()}
            for key, one in self._cases.items()
        }

    def restore(self, stored: Stored) -> None:
        """Recall what `to_stored` gave."""
        for key, row in stored.items():
            verdict = Verdict.from_stored(row["verdict"]) if row["verdict"] else None
            self._cases[key] = case = Case(Work(self._parts), verdict)
            case.work.restore(row["error"])

    async def _async_weigh(self, update: Pending, case: Case) -> None:
        parts, hass = self._parts, self._parts.hass
        text, redactor = await async_text(hass, update), await parts.async_redactor()
        notes = await hass.async_add_executor_job(notes_in, text, update, redactor)
        if not notes.lines:
            case.verdict = Verdict(Advice.CANNOT_TELL, dt_util.utcnow(), Message("update_no_notes"))
            return
        house = await parts.house.async_snapshot()
        entry = house.entities.get(update.entity_id)
        device = entry and entry.device_id
        # Firmware notes never name the entities through which the house uses the device.
        own = [key for key, one in house.entities.items() if device and one.device_id == device]
        excerpt = await hass.async_add_executor_job(
            excerpt_of,
            await hass.async_add_executor_job(parts.house.file_texts),
            hass.config_entries.async_domains(),
            [*notes.lines, update.name, *own, device or ""],
            redactor,
        )
        asked = request(update, entry.platform if entry else None, notes, excerpt)
        answer = await parts.async_ask(system_prompt(hass), asked, SCHEMA)
        case.verdict = await hass.async_add_executor_job(verdict_in, answer, notes, excerpt.lines)


@callback
def _is_update(data: EventStateChangedData) -> bool:
    return data["entity_id"].startswith(f"{Platform.UPDATE}.")
