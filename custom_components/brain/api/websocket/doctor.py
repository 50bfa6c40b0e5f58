"""The doctor, in Settings."""

from collections.abc import Iterable
from typing import override

import voluptuous as vol

from ...base.listeners import Observable
from ...features.doctor.model import Kind
from .feed import Feed, feed
from .registry import Call, command


@command("doctor/examine")
async def examine(call: Call) -> object:
    """Return what the free doctor finds."""
    return (await call.runtime.doctor.async_examine()).describe(call.texts)


@command("doctor/deep")
async def deep(call: Call) -> object:
    """Begin a deep check, unless one is under way."""
    return call.runtime.doctor.async_begin_deep(call.context.user_id).describe(call.texts)


@command("doctor/rehearse", {vol.Optional("consent", default=False): bool})
async def rehearse(call: Call) -> object:
    """Begin a rehearsal. Without consent, only say what it would create."""
    doctor = call.runtime.doctor
    if not call["consent"]:
        return (await doctor.async_offer()).describe(call.texts)
    return (await doctor.async_begin_rehearsal(call.context.user_id)).describe(call.texts)


@command("doctor/last")
async def last(call: Call) -> object:
    """Return the last deep check and the last rehearsal, as far as they have come."""
    kept, kinds = call.runtime.doctor.last, (Kind.DEEP, Kind.REHEARSAL)
    return {kind: (one := kept.get(kind)) and one.describe(call.texts) for kind in kinds}


@feed("doctor")
class DoctorFeed(Feed):
    """The same, line by line as they land."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.doctor,)

    @override
    async def async_read(self) -> object:
        return await last(self.call)
