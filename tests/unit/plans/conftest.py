import pytest

from tests.support.scripted_api import structured
from tests.support.shim_link import until

LAMP, FAN, SAFE, BELL = (f"input_boolean.{name}" for name in ("lamp", "fan", "safe", "bell"))
HELPERS = """
input_boolean: {lamp: {}, fan: {}, safe: {}, bell: {}}
template: !include templates.yaml
"""
TEMPLATES = "- sensor:\n    - {name: Answer, state: '41'}\n"
AUTOMATIONS = f"""\
# Mine
- id: ring
  alias: Ring
  triggers: {{trigger: state, entity_id: {BELL}, from: ["on", "off"]}}
  actions: {{action: input_boolean.turn_on, entity_id: input_boolean.gone}}
- {{id: other, triggers: [], actions: []}}  # kept
"""
MENDED = {
    "alias": "Ring",
    "triggers": {"trigger": "state", "entity_id": BELL, "to": "on"},
    "actions": {"action": "input_boolean.turn_on", "entity_id": LAMP},
}


def step(kind, **fields):
    return {"kind": kind, "says": f"The {kind} step."} | fields


SAVE = step("save", domain="automation", id="ring", config=MENDED)


def turn_on(entity_id):
    return step("call", action="input_boolean.turn_on", entity_ids=[entity_id])


class Bench:
    """A house with one finding, and Claude through the real shim and CLI."""

    def __init__(self, home, ws, api, finding):
        self.home, self.ws, self.api = home, ws, api
        self.id = finding["id"]

    async def send(self, name, **fields):
        return await self.ws(name, finding_id=self.id, **fields)

    async def finding(self):
        return next(f for f in (await self.ws("findings/list"))["findings"] if f["id"] == self.id)

    def will_plan(self, *steps, summary="It names a lamp that is gone."):
        self.api.script = lambda _: structured({"summary": summary, "steps": list(steps)})

    async def planned(self):
        await self.home.runtime.plans.async_wait(self.id)
        await until(lambda: self.home.runtime.findings.get(self.id).status != "planning")
        return await self.finding()

    async def plan(self, *steps, **more):
        """Return the finding as the planning leaves it."""
        self.will_plan(*steps, **more)
        await self.send("plan/begin")
        return await self.planned()

    async def apply(self, *tries, done=True):
        """Apply the plan. In a step of its own, Claude makes these tries. Return their results."""
        results = []

        def script(request):
            if "carry out one step" not in request.text:
                return structured({"decision": "allow", "reason": "Asked for."})
            results[:] = request.tool_results[: len(tries)]
            if len(request.tool_results) < len(tries):
                return tries[len(results)]
            return structured({"done": done, "report": "That is all I could do."})

        self.api.script = script
        plan = await self.send("plan/get")
        self.outcome = (await self.send("plan/apply", plan_id=plan["plan_id"]))["outcome"]
        return results

    def read(self, name="automations.yaml"):
        return (self.home.root / name).read_text()

    def is_on(self, entity_id):
        return self.home.hass.states.is_state(entity_id, "on")


@pytest.fixture
async def bench(recorder_mock, home, paired, api, ws):
    home.write("templates.yaml", TEMPLATES)
    options = {"protected_entities": [SAFE]}
    load = ["input_boolean", "template"]
    await home.start(AUTOMATIONS, extra=HELPERS, load=load, data=paired, options=options)
    await home.runtime.link.async_has_shell()
    return Bench(home, ws, api, *await home.check("auto.dead_ref"))
