"""The Claude account and its usage. Neither the shim's token nor a key is ever sent."""

from collections.abc import Iterable
from typing import override

from ...base.const import DOMAIN
from ...base.listeners import Observable
from ...base.settings import AUTO_ENABLED, BUDGET_PERCENT, DAILY_BUDGET_USD
from ...claude.account import describe_usage, standing_of
from .feed import Feed, feed


@feed("account")
class Account(Feed):
    """How the link stands, what has been used, and what holds scheduled work up."""

    @override
    def follows(self) -> Iterable[Observable]:
        runtime = self.call.runtime
        return filter(None, (runtime.link, runtime.runs, runtime.runs.usage))

    @override
    async def async_read(self) -> object:
        runtime = self.call.runtime
        link, usage, settings = runtime.link, runtime.runs.usage, runtime.settings
        return {
            "entry_id": self.call.hass.config_entries.async_loaded_entries(DOMAIN)[0].entry_id,
            "standing": standing_of(link).value,
            "shim_url": link.url if link else None,
            "failure": link.failure.value if link and link.failure else None,
            "refused": runtime.runs.streak.credential_refused,
            **describe_usage(usage),
            "paused": not settings[AUTO_ENABLED],
            "budget_spent": usage.budget_spent,
            "budget_percent": settings[BUDGET_PERCENT],
            "daily_budget_usd": settings[DAILY_BUDGET_USD],
        }


@feed("account/watch")
class AccountWatch(Feed):
    """Has the account checked again and again, for as long as it is subscribed to."""

    @override
    def follows(self) -> Iterable[Observable]:
        return [link.watch] if (link := self.call.runtime.link) else []

    @override
    async def async_read(self) -> object:
        return {"watching": self.call.runtime.link is not None}
