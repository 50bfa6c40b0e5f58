"""A small house, requests of every kind that brAIn acknowledges, and what must hold of them."""

from collections import Counter
from itertools import islice, product
import json
import re
import threading

import aiohttp
import yaml

from devtools.home_assistant import ActionError
from devtools.integrations import install_integration, link_brain
from tests.support.faults import ROUNDS, dice
from tests.support.scripted_api import call_tool, say

# Named in letters, which makes the command so plain that the gate needs no model for it.
LAMPS = [f"light.nook{a}{b}" for a, b in product("bcdfghjk", repeat=2)]
LAMP = r"light\.nook\w\w"
DEAD_ENDS = 10 * ROUNDS
# An integration that writes each switching down, where a kill cannot take it back.
TALLY = """
import os
from homeassistant.core import callback
from homeassistant.helpers import config_validation as cv

async def async_setup(hass, config):
    flags = os.O_WRONLY | os.O_APPEND | os.O_CREAT
    tally = await hass.async_add_executor_job(os.open, hass.config.path("tally"), flags)

    for lamp in config["tally"]:
        hass.states.async_set(lamp, "on")

    @callback
    def note(event):
        if event.data["service"] == "turn_off":
            os.write(tally, f"{event.data['service_data']}\\n".encode())
            for lamp in cv.entity_ids(event.data["service_data"]["entity_id"]):
                hass.states.async_set(lamp, "off")

    hass.bus.async_listen("call_service", note)
    return True
"""
HUNG_UP = (ConnectionError, aiohttp.ClientError)


def automation(name, *entity_ids):
    actions = [{"action": "light.turn_on", "target": {"entity_id": one}} for one in entity_ids]
    triggers = [{"trigger": "event", "event_type": name}]
    return {"id": name, "alias": name, "triggers": triggers, "actions": actions}


def build_house(config, source):
    config.mkdir()
    source.mkdir()
    (source / "__init__.py").write_text(TALLY)
    install_integration(config, source, domain="tally", name="Tally")
    link_brain(config)
    head = "config:\nfrontend:\nautomation: !include automations.yaml\n"
    (config / "configuration.yaml").write_text(head + yaml.dump({"tally": LAMPS}))
    dead = [automation(f"dead_{number}", f"light.gone_{number}") for number in range(DEAD_ENDS)]
    (config / "automations.yaml").write_text(yaml.dump(dead))


class Load:
    """Each request leaves a mark of its own in the house."""

    def __init__(self):
        self.house = None
        self.kept, self.undone, self.answered, self.switched = set(), set(), set(), set()
        self.acknowledged = threading.Semaphore(0)
        self.asked, self.may_act = threading.Event(), threading.Event()
        self._lamps = iter(LAMPS)
        self._chance = dice("load")

    def script(self, request):
        """Play a Claude that switches off the lamp that it is asked to."""
        if request.tool_results:
            return say("Done.")
        self.asked.set()
        self.may_act.wait(120)
        data = {"entity_id": re.search(f"Turn off ({LAMP})", request.text)[1]}
        return call_tool("call_service", {"domain": "light", "service": "turn_off", "data": data})

    def task(self):
        """Have a lamp switched off, and tell whether that was acknowledged."""
        lamp = next(self._lamps)
        try:
            self.house.call("brain.run_task", {"prompt": f"Turn off {lamp}"}, response=True)
        except HUNG_UP:
            return False
        except ActionError as error:
            assert error.translation_key == "shim_lost"  # noqa: PT017
            return False
        self.switched.add(lamp)
        return True

    def workers(self):
        """Return functions that each make requests until Home Assistant hangs up."""
        found = self.house.call("brain.check", response=True)["findings"]
        waiting = [one["id"] for one in found if one["missing"]][:10]
        # Over all rounds, the list and the memory's inbox stay within their caps.
        shares = [(self._todo, 900), (self._fact, 90), (self._change, 400), (self._change, 400)]
        return [
            *(
                self._repeat(step, islice(iter(self._mark, None), most // ROUNDS))
                for step, most in shares
            ),
            self._repeat(self._answer, waiting),
        ]

    def wrongs(self):
        """Return what was acknowledged and is lost, and what was done twice or by half."""
        house = self.house
        # A change waits for the recovery of those before it.
        house.call("brain.create_area", {"name": "Hall", "dry_run": True}, response=True)
        todo = house.call("todo.get_items", {"entity_id": "todo.brain_system_brain"}, response=True)
        written = [
            one["id"] for one in yaml.safe_load((house.config / "automations.yaml").read_text())
        ]
        memory = json.loads((house.config / ".storage/brain.memory").read_bytes())
        states = house.get("/api/states")
        loaded = [
            one["attributes"]["id"]
            for one in states
            if one["entity_id"].startswith("automation.") and one["state"] == "on"
        ]
        texts = [
            *(item["summary"] for item in todo["todo.brain_system_brain"]["items"]),
            *(fact["text"] for fact in memory["data"]["facts"]),
            *(area["name"] for area in house.ws("config/area_registry/list")),
            *(one["entity_id"] for one in states if one["entity_id"].startswith("counter.")),
            *written,
        ]
        marks = Counter(re.findall(r"mark[0-9a-f]{12}", " ".join(texts)))
        findings = house.call("brain.check", response=True)["findings"]
        calls = Counter(re.findall(LAMP, (house.config / "tally").read_text()))
        found = {
            "lost": self.kept - marks.keys(),
            "back after its undo": self.undone & marks.keys(),
            "twice": [mark for mark, times in (marks + calls).items() if times > 1],
            "half done": set(loaded) ^ set(written),
            "back after its answer": self.answered & {one["id"] for one in findings},
            "never switched": self.switched - calls.keys(),
        }
        return {what: which for what, which in found.items() if which}

    def _mark(self):
        return f"mark{self._chance.getrandbits(48):012x}"

    def _repeat(self, step, subjects):
        def work():
            for subject in subjects:
                try:
                    step(subject)
                except HUNG_UP:
                    return
                self.acknowledged.release()

        return work

    def _todo(self, mark):
        self.house.call("brain.add_todo", {"text": mark})
        self.kept.add(mark)

    def _fact(self, mark):
        self.house.call("brain.add_memory", {"fact": f"{mark} is {mark[:3:-1]}"})
        self.kept.add(mark)

    def _answer(self, key):
        self.house.ws("brain/findings/answer", finding_id=key, answer="not_a_problem")
        self.answered.add(key)

    def _change(self, mark):
        chance = dice(mark)
        action, data = chance.choice(
            [
                ("brain.save_automation", {"config": automation(mark)}),
                ("brain.create_area", {"name": mark}),
                ("brain.create_helper", {"helper_type": "counter", "name": mark}),
            ]
        )
        change = self.house.call(action, data, response=True)
        if chance.random() < 0.3:
            self.house.call("brain.undo", {"change_id": change["change_id"]})
            self.undone.add(mark)
        else:
            self.kept.add(mark)
