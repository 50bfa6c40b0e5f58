"""Where a change was asked for, when a user's id alone does not say."""

from dataclasses import dataclass
from enum import StrEnum

from homeassistant.core import Context, HomeAssistant, callback


class Source(StrEnum):
    """What asked."""

    AUTOMATION = "automation"
    SCRIPT = "script"
    HEALING = "healing"
    REPAIRS = "repairs"


@dataclass(frozen=True, slots=True)
class Origin:
    """A source, with the name that it had then if it is an automation or a script."""

    source: Source
    name: str | None = None


class OwnContext(Context):
    """The context of something that began inside brAIn, and so has no user."""

    __slots__ = ("source",)

    def __init__(self, source: Source) -> None:
        super().__init__()
        self.source = source


def as_press(context: Context) -> Context:
    """Return the context of a press. One with no user is from Repairs, which passes none on."""
    known = context.user_id or isinstance(context, OwnContext)
    return context if known else OwnContext(Source.REPAIRS)


@callback
def async_origin_of(hass: HomeAssistant, context: Context) -> Origin | None:
    """Return what is running under this context. An automation goes before a script it calls."""
    if isinstance(context, OwnContext):
        return Origin(context.source)
    for source in (Source.AUTOMATION, Source.SCRIPT):
        for state in hass.states.async_all(source):
            # One that the run merely switched on or off carries its context too.
            if state.context.id == context.id and state.attributes.get("current"):
                return Origin(source, state.name)
    return None
