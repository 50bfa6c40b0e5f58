"""What the shim says of itself, outside any run."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, Self

from homeassistant.util import dt as dt_util


class Credential(StrEnum):
    """What the CLI signs in with."""

    API_KEY = "api_key"
    SUBSCRIPTION = "subscription"
    NONE = "none"


class Sandbox(StrEnum):
    """What confines the shim's shell, or why there is none."""

    USER = "user"
    BUBBLEWRAP = "bubblewrap"
    NO_BUBBLEWRAP = "no_bubblewrap"
    BUBBLEWRAP_FAILS = "bubblewrap_fails"


@dataclass(frozen=True, slots=True)
class Window:
    """How much of one of a subscription's limits is used."""

    percent: float
    resets_at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class ShimStatus:
    """The latest `status` and `limits` frames."""

    credential: Credential | None = None
    processes: int = 0
    spares: int = 0
    sandbox: Sandbox | None = None
    folder: str = "/config"
    """Where a shell finds the working copy."""
    conversations: frozenset[str] = frozenset()
    """The CLI's ids of the conversations that have a process."""
    windows: Mapping[str, Window] = field(default_factory=dict)
    """`five_hour` and `seven_day`, as far as the CLI has reported them since we started."""

    @property
    def has_shell(self) -> bool:
        """Tell whether the shim can confine a shell."""
        return self.sandbox in (Sandbox.USER, Sandbox.BUBBLEWRAP)

    def after(self, frame: Mapping[str, Any]) -> Self:
        """Return the status with a frame taken in. One that we cannot read changes nothing."""
        try:
            if frame.get("type") == "status":
                return replace(
                    self,
                    credential=Credential(frame["credential"]),
                    processes=int(frame["processes"]),
                    spares=int(frame["spares"]),
                    sandbox=Sandbox(frame["shell"]) if frame.get("shell") in Sandbox else None,
                    folder=str(frame.get("folder", self.folder)),
                    conversations=frozenset(map(str, frame.get("conversations", ()))),
                )
            if frame.get("type") == "limits":
                windows = {
                    name: Window(
                        round(one["utilization"] * 100, 1),
                        dt_util.utc_from_timestamp(one["resets_at"]),
                    )
                    for name, one in frame["windows"].items()
                }
                return replace(self, windows={**self.windows, **windows})
        except AttributeError, KeyError, OverflowError, TypeError, ValueError:
            return self
        return self

    def without_processes(self) -> Self:
        """Return the status after the link has dropped, which ends its processes."""
        return replace(self, processes=0, spares=0, conversations=frozenset())
