"""The measurements: how far each is, its subjects, and their plots."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any, override

import voluptuous as vol

from ...base.errors import InvalidRequestError
from ...base.listeners import Observable
from ...base.texts import Message
from ...features.knowledge.view import View
from ...features.knowledge.views import VIEWS
from .feed import Feed, feed
from .registry import Call, command

_NAME = {vol.Required("name"): str}


@feed("measurements")
class Standings(Feed):
    """How far each is."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.house.measurements,)

    @override
    async def async_read(self) -> object:
        return await get(self.call)


@command("measurements/get")
async def get(call: Call) -> object:
    """Return how far each is."""
    measurements, say = call.runtime.house.measurements, call.texts.say
    return {
        "measuring": measurements.is_measuring,
        "measurements": [
            asdict(one) | {"title": say(one.title), "reason": one.reason and say(one.reason)}
            for one in (measurements.standing(view.kind) for view in VIEWS.values())
        ],
    }


@command("measurements/run")
async def run(call: Call) -> object:
    """Wait for a pass."""
    await call.runtime.scheduler.async_run(call.runtime.house.measurements.job.name)
    return await get(call)


@command("measurements/subjects", _NAME)
async def subjects(call: Call) -> object:
    """Return what one measurement has figures of, by name."""
    view, items = _view(call)
    rows = [_row(view, subject, item) for subject, item in items.items()]
    return {
        "title": call.texts.say(Message(f"measurement_{view.kind.name}")),
        "about": call.texts.say(Message(f"known_about_{view.kind.name}")),
        "subjects": sorted(rows, key=lambda row: row["name"].casefold()),
    }


@command("measurements/detail", {**_NAME, vol.Required("subject"): str})
async def detail(call: Call) -> object:
    """Return one subject in words and plots, and its `figures` as they are kept."""
    (view, items), subject = _view(call), call["subject"]
    if (item := items.get(subject)) is None:
        raise InvalidRequestError("not_measured", subject=subject)
    return {
        **_row(view, subject, item),
        **asdict(await view.async_detail(subject, item)),
        "entity_id": view.entity_id(subject, item),
        "figures": view.kind().dump(item),
    }


def _view(call: Call) -> tuple[View[Any], Mapping[str, Any]]:
    if (kind := VIEWS.get(call["name"])) is None:
        raise InvalidRequestError("not_measured", subject=call["name"])
    result = call.runtime.house.measurements.result(kind.kind)
    return kind(call.hass, call.texts), result.items if result else {}


def _row(view: View[Any], subject: str, item: Any) -> dict[str, str]:
    return {"id": subject, "name": view.name(subject), "summary": view.summary(item)}
