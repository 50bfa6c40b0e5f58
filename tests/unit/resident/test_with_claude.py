"""The Resident through the real shim and CLI."""

from custom_components.brain.base.texts import Message
from custom_components.brain.findings.model import Status, finding_id
from custom_components.brain.memory.model import Lesson
from tests.support.scripted_api import say, structured

from ..learning.conftest import until
from ..runs.support import configure, start_paired
from .conftest import HOLD, SOURCE, fault

FACT = "The fountain is drained every October"


async def test_a_look_gets_the_memory_and_an_answer_must_fit_its_schema(home, paired, api):
    def script(request):
        if request.tool_results:
            return say("That is all.")
        if request.tool_names == ["StructuredOutput"]:
            verdict = {"verdict": "investigate", "reason": "It may be drained."}
            return structured({"verdicts": [{"signal": "s8"} | verdict]})
        return structured(HOLD | {"severity": "info"})

    api.script = script
    home.add_states("switch.fountain")
    await start_paired(home, paired)
    runtime = home.runtime
    lesson = Lesson(text=FACT, source="service", confirmed=True, subject="switch.fountain")
    await runtime.memory.async_teach(lesson)
    long = (Message("resident_title", {"title": "word " * 100}),)
    reports = [fault(f"n{number}", detail=long) for number in range(7)]
    runtime.findings.async_file({SOURCE: [*reports, fault("x", entity_id="switch.fountain")]}, bool)

    await configure(home, resident=True)
    key = finding_id(SOURCE, "x")
    await until(lambda: runtime.findings.get(key).unchecked)

    finding = runtime.findings.get(key)
    assert (finding.status, finding.review) == (Status.OPEN, None)
    assert finding.unchecked.placeholders == {"code": "schema"}
    assert "haiku" in api.requests[0].body["model"]
    assert FACT in api.requests[0].text
    assert FACT in api.requests[-1].text
