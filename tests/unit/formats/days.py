"""What the people of write.py's house do with brAIn, and what a scripted Claude answers."""

import asyncio
from dataclasses import dataclass, replace
from datetime import timedelta
import logging

from homeassistant.config import async_hass_config_yaml
from homeassistant.helpers import entity_registry as er, label_registry as lr
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import setup_test_component_platform

from custom_components.brain.base.texts import Message
from custom_components.brain.features.doctor.model import Kind
from custom_components.brain.features.fixes.applied import Recheck
from custom_components.brain.features.proposals.model import Status
from tests.support.cards import chart, reply, series
from tests.support.doctor import obliging
from tests.support.resident import holding
from tests.support.scripted_api import call_tool, fail, limit_headers, say, structured, think
from tests.support.shim_link import until
from tests.unit.capture.conftest import finding, looking
from tests.unit.cards.test_asking import idea
from tests.unit.home import CONFIGURATION
from tests.unit.learning.test_study import ANSWER
from tests.unit.plans.conftest import step
from tests.unit.proposals.conftest import moved
from tests.unit.proposals.test_intents import drafted
from tests.unit.upkeep.test_book import book
from tests.unit.upkeep.test_overnight import causes
from tests.unit.upkeep.test_updates import Hub

from .house import API_KEY, AUTOMATIONS, BELL, HELPERS, LAMP, LEAK, LOADED, ROOM, RULE, SAFE, TAUGHT

SETTINGS = {
    "resident": False,
    "onboarded": True,
    "capture": True,
    "protected_entities": [SAFE],
    "findings_notify_service": "notify.mobile_app_phone",
    "findings_notify_min_severity": "info",
    "notify_quiet_start": "",
    "notify_quiet_end": "",
    "edit_journal_days": 30,
    "daily_budget_usd": 2.5,
}
WORK = ("brain job", "brain upkeep", "brain study", "brain reflection")


async def set_up(home, url, token):
    """Add brAIn through its own flow."""
    hass = home.hass
    home.write("configuration.yaml", CONFIGURATION + HELPERS)
    home.write("automations.yaml", AUTOMATIONS)
    home.write("scripts.yaml", "{}\n")
    home.write("scenes.yaml", "[]\n")
    config = await async_hass_config_yaml(hass)
    for domain in ("homeassistant", "automation", "script", "scene", *LOADED):
        assert await async_setup_component(hass, domain, config)
    # As in a real Home Assistant, a route can be added once the server runs.
    hass.http.app.router.freeze = lambda: None
    given = {"shim_url": url, "shim_token": token}
    form = await hass.config_entries.flow.async_init("brain", context={"source": "user"})
    home.entry = (await hass.config_entries.flow.async_configure(form["flow_id"], given))["result"]
    home.runtime.settings.async_store(hass, SETTINGS)


@dataclass
class Day:
    home: object
    ws: object
    api: object
    chat: object
    subscribe: object

    def says(self, answer):
        self.api.script = lambda _: structured(answer)

    async def finish(self):
        await self.home.settle()
        while tasks := [one for one in asyncio.all_tasks() if one.get_name().startswith(WORK)]:
            await asyncio.wait(tasks)
            await self.home.settle()

    async def do(self, command, answer=None, /, **fields):
        if answer is not None:
            self.says(answer)
        result = await self.ws(command, **fields)
        await self.finish()
        return result

    async def live(self):
        await until(lambda: self.home.runtime.link.status.has_shell)
        for part in (
            *(
                self._account,
                self._doctor,
                self._subentries,
                self._findings,
                self._memory,
                self._cards,
            ),
            *(self._proposals, self._upkeep, self._chat, self._resident, self._rules),
        ):
            await part()

    async def _account(self):
        """Use a subscription, and then an API key."""
        entry, now = self.home.entry, int(dt_util.utcnow().timestamp())
        self.api.headers = limit_headers(five_hour=(0.1, now + 7200), seven_day=(0.2, now + 90000))
        self.api.script = lambda _: say("Hello.")
        await self.home.call("brain.ask", response=True, question="Hello?")
        self.api.headers = {}
        flows = self.home.hass.config_entries.flow
        context = {"source": "reconfigure", "entry_id": entry.entry_id}
        form = await flows.async_init("brain", context=context)
        await flows.async_configure(form["flow_id"], {**entry.data, "api_key": API_KEY})
        await self.home.settle()
        await until(lambda: self.home.runtime.link.status.credential == "api_key")

    async def _doctor(self):
        self.api.script = obliging()
        await self.ws("doctor/deep")
        while self.home.runtime.doctor.is_running(Kind.DEEP):  # noqa: ASYNC110 - for many runs
            await asyncio.sleep(0.1)

    async def _subentries(self):
        flows = self.home.hass.config_entries.subentries
        for kind, fields in (
            ("conversation", {"name": "Kitchen", "personality": "Be brief.", "reach": "house"}),
            ("insight_job", {"name": "Morning", "daily_at": "07:00:00", "prompt": "And the bins."}),
            ("insight_job", {"name": "Batteries", "template": "battery_maintenance"}),
        ):
            form = await flows.async_init(
                (self.home.entry.entry_id, kind), context={"source": "user"}
            )
            assert (await flows.async_configure(form["flow_id"], fields))["type"] == "create_entry"
        await self.home.settle()
        for name, said in (("Morning", say("All is **calm**.")), ("Batteries", fail(400))):
            self.api.script = lambda _, said=said: said
            await self.home.call("brain.run_insight", response=True, name=name)

    async def _findings(self):
        found = {one["missing"][0]: one["id"] for one in await self.home.check("auto.dead_ref")}
        label = lr.async_get(self.home.hass).async_create("Summer").label_id
        er.async_get(self.home.hass).async_update_entity("automation.shed", labels={label})
        terms = {"extent": f"check_with_label:{label}", "until": "2030-05-01"}
        for name, answer, more in (
            ("attic", "add_to_list", {}),
            ("shed", "not_a_problem", {"reason": "It is put up in summer.", **terms}),
            ("stairs", "dismiss", {}),
        ):
            await self.do(
                "findings/answer", finding_id=found[f"light.{name}"], answer=answer, **more
            )
        for name in ("garage", "pond"):
            config = {
                "alias": name,
                "triggers": {"trigger": "event", "event_type": name},
                "actions": {"action": "input_boolean.turn_on", "entity_id": LAMP},
            }
            steps = [
                step("save", domain="automation", id=name, config=config),
                step("call", action="input_boolean.turn_on", entity_ids=[LAMP]),
            ]
            self.says({"summary": "It names a light that is gone.", "steps": steps})
            await self.ws("plan/begin", finding_id=(key := found[f"light.{name}"]))
            await self.home.runtime.plans.async_wait(key)
            await until(lambda key=key: self.home.runtime.findings.get(key).status != "planning")
            plan = await self.ws("plan/get", finding_id=key)
            if name == "garage":
                allow = {"decision": "allow", "reason": "It was asked for."}
                await self.do("plan/apply", allow, finding_id=key, plan_id=plan["plan_id"])
        *_, fix = self.home.runtime.applied.by_finding.values()
        await self.home.runtime.applied.async_put(replace(fix, rechecks={"minutes": Recheck.HELD}))
        await self.do("todo/add", text="Change the filter", description="F7", due="2030-03-01")
        await self.do("todo/add", text="Bleed the radiators")
        await self.do("todo/update", chore_id=[*self.home.runtime.chores.by_id][-1], done=True)
        self.home.hass.states.async_set(LEAK, "off", wet := {"device_class": "moisture"})
        self.home.hass.states.async_set(LEAK, "on", wet)
        self.home.hass.states.async_set("switch.pump", "unavailable")

    async def _memory(self):
        memory = self.home.runtime.memory
        for text in (TAUGHT, "The reading lamp is called the moon"):
            await self.do("memory/teach", text=text)
        await memory.async_file()
        await self.do("memory/study", ANSWER)
        await self.home.call("brain.add_memory", fact="Guests sleep in the attic")
        await self.finish()

    async def _cards(self):
        self.api.script = looking(
            reply(chart(series(ROOM)), entities=[ROOM], findings=[finding(ROOM)]), ROOM
        )
        card = (await self.do("cards/ask", sentence="How warm is it?", route="card"))["id"]
        await self.do("cards/refine", reply(), card_id=card, wish="As a table", keep=True)
        await self.do("cards/publish", card_id=card)
        await self.do("cards/set", card_id=card, recurring=True)
        ideas = [idea("Damp", "Does airing lower the damp?"), idea("Heat", "Warm?", LAMP)]
        await self.do("ideas/look", {"ideas": ideas})
        await self.do("ideas/refuse", idea_id=next(iter(self.home.runtime.ideas.board.open)))

    async def _proposals(self):
        runtime, now = self.home.runtime, dt_util.utcnow()
        moves = [moved(BELL, ago, "18:30") for ago in range(20, 0, -1)]
        await runtime.house.activity.async_take_in(moves, now - timedelta(days=21), now)
        await self.do("measurements/run")
        await self.do("proposals/look")
        (habit,) = (
            p for p in runtime.proposals.board.with_status(Status.OPEN) if p.kind == "habit"
        )
        outcome = Message("trial_failed", {"reason": "The recorder was busy."})
        await runtime.proposals.board.async_move(habit, Status.OPEN, trial=outcome)
        for sentence, alias, state in (
            ("Light at the bell", "Ring", "on"),
            ("Dark", "Dark", "off"),
        ):
            trigger = {"trigger": "state", "entity_id": BELL, "to": state}
            said = drafted(
                "rule", LAMP, f"input_boolean.turn_{state}", alias=alias, triggers=[trigger]
            )
            self.api.script = lambda _, said=said: said
            key = (await self.ws("proposals/intent", sentence=sentence))["proposal_id"]
            await until(lambda: not runtime.proposals.board.with_status(Status.THINKING))
        await self.do("proposals/decline", proposal_id=key)

    async def _upkeep(self):
        hass = self.home.hass
        row = {"entity_id": BELL, "name": "Door bell", "room": "hall", "aliases": ["Chime"]}
        await self.do("upkeep/tidy/begin", {"rows": [row]})
        await self.do("upkeep/book/begin", book("The lamp comes on at dusk."))
        await self.do("upkeep/book/publish")
        setup_test_component_platform(hass, "update", [Hub()])
        assert await async_setup_component(hass, "update", {"update": {"platform": "test"}})
        await self.home.settle()
        line = {"file": "automations.yaml", "line": "alias: dusk"}
        verdict = {"verdict": "wait", "reason": "It is in use.", "note": "has been removed"}
        await self.do("upkeep/updates/begin", verdict | {"config": line}, entity_id="update.hub")
        assert await async_setup_component(hass, "system_log", {})
        handler = hass.data["system_log"]
        handler.addFilter(lambda record: record.name.endswith(".hub"))
        logging.getLogger("homeassistant.components.hub").error("No answer after 10 s")
        await self.do("upkeep/overnight/begin", causes("r1"))
        logging.root.removeHandler(handler)

    async def _chat(self):
        look = think("I will look.") + call_tool("get_entity_state", {"entity_id": ROOM})
        self.api.script = lambda request: say("It is 20 °C.") if request.tool_results else look
        await self.chat.say("How warm is the room?")
        await self.finish()

    async def _resident(self):
        self.api.script = holding("patio")
        self.home.hass.states.async_set("sensor.house_power", "310")
        await self.do("settings/set", settings={"resident": True})
        findings = self.home.runtime.findings.records.findings
        await until(lambda: any(one.review for one in findings.values()))
        await self.finish()

    async def _rules(self):
        clause = {"verdict": "deny", "actions": ["input_boolean.turn_on"], "entities": [BELL]}
        clause |= {"domains": ["siren"], "areas": ["hall"], "after": "22:00", "before": "06:00"}
        self.says({"exact": True, "clauses": [clause]})
        await self.ws("settings/set", settings={"house_rules": [RULE]})
        events = await self.subscribe("settings")
        async with asyncio.timeout(60):
            while not any(one["uncompiled_rules"] == [] for one in await events()):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
