"""A house with collections in it, and the routine that every tool on them is put through."""

from copy import deepcopy

from homeassistant.components.lovelace.const import LOVELACE_DATA, ConfigNotFound
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import entity_registry as er, issue_registry as ir
import pytest

from custom_components.brain.changes.tables.collections import HELPER_TYPES
from custom_components.brain.house.handles import async_collection
from custom_components.brain.power_tools.registry import POWER_TOOLS, Request

ITEMS = (*HELPER_TYPES, "zone", "person")
ENGINE_KEYS = {"dry_run", "undoable", "diff", "change_id"}


class Storage:
    def __init__(self, home, admin, other):
        self.home, self.hass = home, home.hass
        self.admin, self.other = admin, other

    async def use(self, tool, /, **data):
        response = await self.home.call(f"brain.{tool}", user=self.admin, response=True, **data)
        await self.hass.async_block_till_done()
        return response

    async def undo(self, response):
        return await self.use("undo", change_id=response["change_id"])

    def collection(self, prefix):
        return async_collection(self.hass, prefix)

    async def add(self, prefix, /, **item):
        """Create an item as Home Assistant's editor does."""
        return await self.collection(prefix).async_create_item(item)

    async def footprints(self, tool, /, **data):
        runtime, found = self.home.runtime, POWER_TOOLS[tool]
        request = Request(
            hass=self.hass,
            house=runtime.house,
            texts=runtime.texts,
            data=found.schema(data),
            user_id=None,
            by_model=False,
        )
        return [step.footprint(self.hass) for step in (await found.plan(request)).steps]

    async def everything(self):
        """Return all that these tools can change, read without the tables under test."""
        hass, configs = self.hass, {}
        for url_path, board in hass.data[LOVELACE_DATA].dashboards.items():
            try:
                configs[url_path] = await board.async_load(False)
            except ConfigNotFound:
                configs[url_path] = None
        prefixes = (*ITEMS, "lovelace/dashboards", "lovelace/resources")
        kept = ("id", "name", "icon", "area_id", "labels", "hidden_by", "disabled_by")
        return deepcopy(
            {
                "items": {
                    (prefix, key): {k: v for k, v in item.items() if v is not None}
                    for prefix in prefixes
                    if (collection := self.collection(prefix))
                    for key, item in collection.data.items()
                },
                "entities": {
                    entity_id: [*(getattr(entry, name) for name in kept), repr(entry.aliases)]
                    for entity_id, entry in er.async_get(hass).entities.items()
                },
                "states": {s.entity_id: (s.name, s.state) for s in hass.states.async_all(ITEMS)},
                "configs": configs,
                "panels": set(hass.data.get("frontend_panels", ())),
                "users": {
                    user.id: (user.name, user.is_active, [c.data for c in user.credentials])
                    for user in await hass.auth.async_get_users()
                },
                "issues": {
                    key: (one.translation_placeholders, one.severity, one.dismissed_version)
                    for key, one in ir.async_get(hass).issues.items()
                    if not key[1].startswith("finding_")
                },
                "files": await hass.async_add_executor_job(self._files),
            }
        )

    def _files(self):
        paths = (path for path in self.home.root.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in paths if path.parent.name != "journal"}

    async def refused(self, key, tool, /, **data):
        """See a call fail with this sentence, and change nothing."""
        before = await self.everything()
        with pytest.raises(HomeAssistantError) as raised:
            await self.use(tool, **{"dry_run": False, **data})
        assert raised.value.translation_key == key
        assert "{" not in str(raised.value)
        assert await self.everything() == before
        return raised.value

    async def prove(self, tool, /, *, undoable=True, **data):
        """Try a tool as a non-admin, dry, for real, undone and redone. It is left done.

        Return the dry run's response and the real one, without the keys that all tools have.
        """
        before = await self.everything()
        with pytest.raises(Unauthorized):
            await self.home.call(f"brain.{tool}", user=self.other, dry_run=False, **data)
        dry = await self.use(tool, dry_run=True, **data)
        assert (dry["dry_run"], dry["undoable"], "change_id" in dry) == (True, undoable, False)
        assert dry["diff"]
        assert await self.everything() == before

        done = await self.use(tool, dry_run=False, **data)
        after = await self.everything()
        assert ("change_id" in done) is undoable
        if undoable:
            assert after != before
            undone = await self.undo(done)
            assert await self.everything() == before
            await self.undo(undone)
            assert await self.everything() == after
        return [{k: v for k, v in one.items() if k not in ENGINE_KEYS} for one in (dry, done)]


async def start_storage(home, **options):
    """Start a house that has an owner, an administrator and a user who is neither."""
    auth = home.hass.auth
    await auth.async_create_user("Owner", group_ids=["system-admin"])
    admin = await auth.async_create_user("Admin", group_ids=["system-admin"])
    other = await auth.async_create_user("Other", group_ids=["system-users"])
    await home.start(load=[*ITEMS, "lovelace"], **options)
    return Storage(home, admin, other)
