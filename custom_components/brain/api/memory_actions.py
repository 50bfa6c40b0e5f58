"""The actions that teach brAIn, send it to study, and answer its guesses."""

from homeassistant.core import HomeAssistant, ServiceCall, callback
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..base.run import NotPermittedError
from ..memory.model import MAX_FACT_LENGTH, Confidence, Lesson, Source
from ..memory.wording import one_line
from ..runtime import Runtime, async_get_runtime
from ..tools.remembering import source_of
from .action_door import async_register_action
from .fields import words
from .yes_or_no import yes_or_no

LONGEST_SOURCE = 40
LONGEST_TOPIC = 200

_RESERVED = (Source.CONFIRMED, Source.CORRECTION, Source.PERSON)


@callback
def async_register_memory_actions(hass: HomeAssistant) -> None:
    """Register the actions. They are for administrators: later runs read what they file."""
    teaching = {
        vol.Required("fact"): words(MAX_FACT_LENGTH),
        vol.Optional("confidence", default="medium"): vol.In([one.value for one in Confidence]),
        vol.Optional("source", default=Source.SERVICE.value): words(LONGEST_SOURCE),
    }
    answering = {
        vol.Optional("ts"): words(MAX_FACT_LENGTH),
        vol.Optional("question"): words(MAX_FACT_LENGTH),
        # In YAML, a bare yes or no is a boolean.
        vol.Required("answer"): vol.Any(bool, words(MAX_FACT_LENGTH)),
    }
    for name, handler, fields in (
        ("add_memory", _add_memory, teaching),
        ("answer_question", _answer_question, answering),
        ("study", _study, {vol.Optional("topic"): words(LONGEST_TOPIC)}),
    ):
        async_register_action(hass, name, handler, fields)


async def _add_memory(call: ServiceCall) -> None:
    runtime, source = async_get_runtime(call.hass), one_line(call.data["source"]) or Source.SERVICE
    if source.casefold() in _RESERVED:
        raise InvalidRequestError("source_reserved", source=source)
    by_model = runtime.guard.caller_of(call.context)
    lesson = Lesson(
        text=call.data["fact"],
        source=source_of(by_model.face) if by_model else source,
        confirmed=by_model is None,
        confidence=Confidence(call.data["confidence"]),
    )
    await runtime.memory.async_teach(lesson, call.context)


async def _answer_question(call: ServiceCall) -> None:
    guesses, answer = _unless_by_model(call).guesses, call.data["answer"]
    if not (wanted := call.data.get("ts") or call.data.get("question")):
        raise InvalidRequestError("guess_not_named")
    if isinstance(answer, bool):
        answer = "yes" if answer else "no"
    said = yes_or_no(answer, call.hass.config.language)
    await guesses.async_answer(
        guesses.find(wanted).id, yes=said.yes, reason=said.reason, context=call.context
    )


async def _study(call: ServiceCall) -> None:
    _unless_by_model(call).learning.async_study(call.data.get("topic"), call.context)


def _unless_by_model(call: ServiceCall) -> Runtime:
    runtime = async_get_runtime(call.hass)
    if runtime.guard.caller_of(call.context):
        raise NotPermittedError(call.context)
    return runtime
