"""One replay, from boot to result."""

import asyncio
import logging
from typing import Any, NoReturn, override

from homeassistant.components.automation import DATA_COMPONENT, DOMAIN
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity import entity_sources
from homeassistant.setup import async_setup_component

from . import canary
from .clock import VirtualLoop
from .core import async_boot
from .feed import Feed
from .observer import Observer
from .pipe import Pipe
from .wire import Past, Result, Span

MAX_ERRORS = 5


class _Errors(logging.Handler):
    """Keeps what went wrong while triggers were attached, and later what nobody expected."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.attaching = True
        self.texts: dict[str, None] = {}

    @override
    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        unforeseen = error is not None and not isinstance(error, HomeAssistantError)
        if (self.attaching or unforeseen) and len(self.texts) < MAX_ERRORS:
            self.texts[record.getMessage() + (f" ({error!r})" if unforeseen else "")] = None


async def async_replay(loop: VirtualLoop, pipe: Pipe) -> NoReturn:
    """Carry out the pipe's job, and end the process."""
    job, errors = pipe.job, _Errors()
    logging.basicConfig(level=logging.ERROR, handlers=[errors])
    hass, own = await async_boot(job["settings"]), canary.pasts(job["begin"])

    # By this, `expand` knows a group.
    entity_sources(hass).update({one: {"domain": by} for one, by in job["providers"].items()})

    def fetch(entity_ids: list[str]) -> dict[str, Past]:
        real = [one for one in entity_ids if one not in own]
        return {one: own[one] for one in entity_ids if one in own} | (
            pipe.fetch(real) if real else {}
        )

    def runaway(what: str, most: int) -> NoReturn:
        pipe.end(failure=f"runaway_{what}", reason=most)

    feed = Feed(hass, loop, job["entity_ids"], fetch)
    observer = Observer(job["start"], job["explain"], runaway)
    observer.install()
    feed.install()
    configs = [job["config"], canary.config(job["begin"])]
    with feed.leaving_out(DOMAIN) as own_entities:
        subject, bird = await _async_load(hass, [one | {"initial_state": False} for one in configs])
        own_entities.extend((subject.entity_id, bird.entity_id))
    if subject.state == STATE_UNAVAILABLE:
        pipe.end(failure="not_loaded", reason=" ".join(errors.texts))
    await bird.async_turn_on()
    await loop.async_sleep_until(job["begin"] + canary.SECONDS)
    if not observer.has_seen(canary.ACTION):
        pipe.end(failure="unsound", reason=" ".join(errors.texts))
    await bird.async_remove(force_remove=True)

    feed.need(job["first"])
    feed.fire(job["events"])
    await subject.async_turn_on()
    errors.attaching = False
    await _async_pause_in(loop, subject, job["downtimes"])
    await loop.async_sleep_until(job["end"])
    await asyncio.sleep(0)
    observer.close()
    result = Result(
        entity_id=subject.entity_id,
        attempts=observer.attempts,
        stopped=dict(observer.stopped),
        unknown=sorted(feed.unknown),
        errors=list(errors.texts),
    )
    pipe.end(result=result)


async def _async_load(hass: HomeAssistant, configs: list[dict[str, Any]]) -> list[Any]:
    await async_setup_component(hass, DOMAIN, {DOMAIN: configs})
    by_id = {entity.unique_id: entity for entity in hass.data[DATA_COMPONENT].entities}
    return [by_id[config["id"]] for config in configs]


async def _async_pause_in(loop: VirtualLoop, automation: Any, downtimes: list[Span]) -> None:
    """Lose its runs and timers when Home Assistant stopped, and hear nothing until it was back."""
    for stopped, started in downtimes:
        await loop.async_sleep_until(stopped)
        await automation.async_turn_off()
        await loop.async_sleep_until(started)
        await automation.async_turn_on()
