import asyncio
from dataclasses import dataclass

from homeassistant.const import MATCH_ALL
from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest

from custom_components.brain.changes.tables.collections import async_loaded_collection
from custom_components.brain.features.doctor import doctor
from custom_components.brain.features.doctor.deep import stages
from custom_components.brain.features.doctor.model import Kind
from tests.support.doctor import obliging

from ..commands.conftest import sh  # noqa: F401 - a fixture
from ..home import Home, automation
from ..test_voice import agent

AUTOMATIONS = "# Mine\n" + automation("porch", "light.gone")
"""Its fault is the house's own, and no rehearsal's business."""
HELPERS = ("input_number", "input_boolean")


@dataclass
class Surgery:
    home: Home
    storage: dict
    told: list
    """Each notification, and each event of brAIn's or of Repairs."""

    @property
    def doctor(self):
        return self.home.runtime.doctor

    async def start(self, data=None, automations=AUTOMATIONS, load=HELPERS, **options):
        hass = self.home.hass
        hass.services.async_register("notify", "phone", callback(lambda c: self.told.append(c)))  # noqa: PLW0108
        ar.async_get(hass).async_create("Hall")
        loud = {"findings_notify_service": "notify.phone", "findings_notify_min_severity": "info"}
        loud |= {"notify_quiet_start": "", "notify_quiet_end": ""}
        await self.home.start(automations, load=load, data=data, options=loud | options)
        hass.config_entries.async_add_subentry(self.home.entry, agent())
        await self.home.check()
        await self.home.wait(minutes=5)
        if data:
            await self.home.runtime.link.async_has_shell()

        @callback
        def heard(event):
            if event.event_type.startswith(("brain_", "repairs_")):
                self.told.append(event)

        hass.bus.async_listen(MATCH_ALL, heard)
        self.told.clear()

    async def ended(self, kind):
        stop = self.doctor.async_listen((news := asyncio.Event()).set)
        while self.doctor.is_running(kind):
            news.clear()
            await news.wait()
        stop()
        await self.home.settle()
        described = self.doctor.last[kind].describe(self.home.runtime.texts)
        assert "doctor_" not in str(described)
        assert all(one["advice"] for one in described["lines"] if one["state"] == "failed")
        return described

    async def make_helper(self, entity_id, **more):
        """Create it as its owner would, by the name that comes to this id."""
        domain, key = entity_id.split(".")
        item = {"name": key.replace("_", " ").capitalize(), **more}
        await async_loaded_collection(self.home.hass, domain).async_create_item(item)

    async def deep(self):
        self.doctor.async_begin_deep(None)
        return await self.ended(Kind.DEEP)

    async def rehearse(self):
        await self.doctor.async_begin_rehearsal(None)
        return await self.ended(Kind.REHEARSAL)

    async def traces(self):
        """Return each place that still names something of the doctor's, but for its own store."""
        hass, root = self.home.hass, self.home.root
        await self.home.check()
        await self.home.wait(minutes=5)
        files = [p for p in root.rglob("*") if p.is_file() and "logs" not in p.parts]
        places = {str(path.relative_to(root)): path.read_text() for path in files}
        stores = self.storage.keys() - {"brain.doctor", "core.entity_registry"}
        places |= {key: self.storage[key] for key in stores if not key.startswith("core.restore")}
        places |= {
            "states": hass.states.async_entity_ids(),
            "registry": [*er.async_get(hass).entities],
        }
        return sorted(name for name, held in places.items() if "brain_test_" in str(held))


@pytest.fixture
def surgery(home, hass_storage):
    return Surgery(home, hass_storage, [])


@pytest.fixture
def only(monkeypatch):
    """Return what leaves out the stages that a test is not about, as each starts a CLI."""

    def keep(*names):
        kept = [one for one in stages.STAGES if one.name in names]
        for module in (stages, doctor):
            monkeypatch.setattr(module, "STAGES", kept)

    return keep


@pytest.fixture
def api(api):
    api.script = obliging()
    return api
