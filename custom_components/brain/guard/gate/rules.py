"""The house rules: their sentences in the settings, and the clauses that each was compiled to."""

import asyncio
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...base.listeners import Observable
from ...base.redaction import Redactor
from ...base.run import RunError
from ...base.settings import HOUSE_RULES, Settings
from ...base.storage import BrainStore, Stored, StoreName
from ...house.house import House
from ...house.snapshot import Snapshot
from . import prompts
from .clause import Clause, Verdict
from .compiler import clauses_of, compile_prompt
from .describe import with_masked_names
from .model import SmallModel
from .request import Request

_LOGGER = logging.getLogger(__name__)


def _prompt(house: Snapshot, sentence: str, redactor: Redactor) -> str:
    return compile_prompt(with_masked_names(house, house.states, redactor), sentence)


class HouseRules(Observable):
    """Compiles each sentence once, and applies the result without a model."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        house: House,
        model: SmallModel,
    ) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._house = house
        self._model = model
        self._store = BrainStore(hass, StoreName.RULES)
        self._clauses: dict[str, tuple[Clause, ...]] = {}
        self._declined: set[str] = set()
        """Sentences for which the model found no clauses. They get another try at each start."""
        self._compiling: asyncio.Task[None] | None = None

    async def async_start(self) -> None:
        """Load the clauses, and compile what is new from now on, until the entry is unloaded."""
        await self._store.async_restore(self._restore)
        self._entry.async_on_unload(self._entry.add_update_listener(self._async_saved))
        self._entry.async_on_unload(async_at_started(self._hass, self._async_started))

    @property
    def in_use(self) -> bool:
        """Tell whether there are any rules."""
        return bool(self._settings[HOUSE_RULES])

    def uncompiled(self, house: Snapshot) -> list[str]:
        """Return the sentences that have no clauses, or whose clauses name what has since gone."""
        return [
            sentence
            for sentence in self._settings[HOUSE_RULES]
            if not (clauses := self._clauses.get(sentence))
            or not all(clause.fits(house) for clause in clauses)
        ]

    def broken_by(self, house: Snapshot, request: Request) -> dict[Verdict, str]:
        """Return, for each verdict, a sentence whose clauses give it."""
        now = dt_util.now().time()
        return {
            clause.verdict: sentence
            for sentence in reversed(self._settings[HOUSE_RULES])
            for clause in self._clauses.get(sentence, ())
            if clause.applies(house, request, now)
        }

    @callback
    def async_compile(self) -> None:
        """Compile in the background what is not compiled. Call it when Claude may be reachable."""
        if self._hass.state is not CoreState.running or not (self.in_use or self._clauses):
            return
        if self._compiling is None or self._compiling.done():
            self._compiling = self._entry.async_create_background_task(
                self._hass, self._async_compile_all(), "brain house rules"
            )

    @callback
    def _async_started(self, _: HomeAssistant) -> None:
        self.async_compile()

    async def _async_saved(self, *_: object) -> None:
        self._declined &= set(self._settings[HOUSE_RULES])
        self.async_compile()

    async def _async_compile_all(self) -> None:
        if removed := self._clauses.keys() - self._settings[HOUSE_RULES]:
            await self._async_keep({s: c for s, c in self._clauses.items() if s not in removed})
        while True:
            house = self._house.async_glance()
            waiting = (one for one in self.uncompiled(house) if one not in self._declined)
            if (sentence := next(waiting, None)) is None:
                return
            try:
                redactor = await self._house.async_redactor()
            except RunError:
                return
            prompt = await self._hass.async_add_executor_job(_prompt, house, sentence, redactor)
            answer = await self._model.async_ask(prompts.COMPILE, prompt, prompts.CLAUSES)
            if answer is None:
                return
            if clauses := clauses_of(house, answer):
                await self._async_keep(self._clauses | {sentence: clauses})
            else:
                _LOGGER.info("A model will read this house rule for each action: %s", sentence)
                self._declined.add(sentence)

    async def _async_keep(self, clauses: dict[str, tuple[Clause, ...]]) -> None:
        self._clauses = clauses
        self.async_notify()
        rules = {text: [one.to_stored() for one in found] for text, found in clauses.items()}
        await self._store.async_save({"rules": rules})

    def _restore(self, stored: Stored) -> None:
        self._clauses = {
            sentence: tuple(map(Clause.from_stored, rows))
            for sentence, rows in stored["rules"].items()
        }
