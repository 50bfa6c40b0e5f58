from dataclasses import dataclass, field
from datetime import timedelta

from homeassistant.components import persistent_notification
from homeassistant.core import callback
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.base.texts import Message
from custom_components.brain.findings.model import WAITING, Report, Severity, finding_id

PHONE = "notify.mobile_app_phone"
SOURCE = "test:things"


def report(name, severity="critical", **more):
    title = Message("names_and_more", {"names": name, "count": 1})
    return Report(subject=name, severity=Severity(severity), title=title, **more)


@dataclass
class Owner:
    """Someone with a phone, in a house in Berlin whose clock the test moves."""

    home: object
    freezer: object
    received: list = field(default_factory=list)
    withdrawn: list = field(default_factory=list)
    notices: dict = field(default_factory=dict)
    """The persistent notifications that are showing."""
    attempts: int = 0
    broken: bool = False

    @property
    def findings(self):
        return self.home.runtime.findings

    @property
    def waiting(self):
        return self.findings.with_status(*WAITING)

    @property
    def titles(self):
        return [one["title"].removesuffix(" and 1 more") for one in self.received]

    def add_phone(self, action=PHONE):
        @callback
        def receive(call):
            if call.data["message"] == "clear_notification":
                self.withdrawn.append(call.data["data"]["tag"])
                return
            self.attempts += 1
            if self.broken:
                raise OSError("no network")
            self.received.append(dict(call.data))

        self.home.hass.services.async_register(*action.split("."), receive)

    async def start(self, *, phone=True, load=(), extra="", **options):
        if phone:
            self.add_phone()
        options = {"findings_notify_service": PHONE} | options
        await self.home.start(options=options, load=load, extra=extra)

    async def set(self, **options):
        entry = self.home.entry
        self.home.hass.config_entries.async_update_entry(
            entry, options={**entry.options, **options}
        )
        await self.home.settle()

    async def file(self, *reports):
        """Let one pass report these, and nothing else."""
        self.findings.async_file({SOURCE: reports}, lambda _: True)
        await self.home.settle()

    async def answer(self, name, answer):
        await self.findings.async_answer(finding_id(SOURCE, name), answer)
        await self.home.settle()

    async def press(self, action, context=None):
        data = {"action": action}
        self.home.hass.bus.async_fire("mobile_app_notification_action", data, context=context)
        await self.home.settle()

    def button(self, title, message=-1):
        buttons = self.received[message]["data"]["actions"]
        return next(button["action"] for button in buttons if button["title"] == title)

    async def wait(self, **delta):
        self.freezer.tick(timedelta(**delta))
        async_fire_time_changed(self.home.hass)
        await self.home.settle()

    async def until(self, clock):
        """Wait until the house's clock next shows this time."""
        now = dt_util.now()
        hour, minute = map(int, clock.split(":"))
        then = now.replace(hour=hour, minute=minute, second=0, microsecond=0)
        then += timedelta(days=then <= now)
        await self.wait(seconds=then.timestamp() - now.timestamp())

    async def restart(self, **down_for):
        entries, key = self.home.hass.config_entries, self.home.entry.entry_id
        assert await entries.async_unload(key)
        await self.wait(**down_for)
        assert await entries.async_setup(key)
        await self.home.settle()


@pytest.fixture
async def owner(home, freezer):
    freezer.move_to("2027-01-12 12:00:00+01:00")
    await home.hass.config.async_set_time_zone("Europe/Berlin")
    owner = Owner(home, freezer)

    @callback
    def follow(kind, notices):
        for key, notice in notices.items():
            if kind is persistent_notification.UpdateType.REMOVED:
                del owner.notices[key]
            else:
                owner.notices[key] = notice

    persistent_notification.async_register_callback(home.hass, follow)
    return owner
