"""The to-do list: findings, and chores that people add."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .base.backlog import on_disk
from .base.errors import InvalidRequestError
from .entity import BrainEntity, Device
from .findings.issues import detail_as_markdown
from .findings.model import WAITING, Answer, Chore, Finding, Status
from .guard.access import async_is_admin
from .runtime import BrainConfigEntry

PARALLEL_UPDATES = 0

LIST = EntityDescription(key="brain", translation_key="brain")


async def async_setup_entry(
    hass: HomeAssistant, entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the list."""
    follows = (entry.runtime_data.findings, entry.runtime_data.chores)
    async_add_entities([BrainTodoList(entry, Platform.TODO, Device.SYSTEM, LIST, follows)])


class BrainTodoList(BrainEntity, TodoListEntity):
    """Ticking a finding says "I've fixed it". Deleting it says "not a problem".

    Both are for administrators and automations. Chores are everybody's.
    """

    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
        | TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM
        | TodoListEntityFeature.SET_DUE_DATE_ON_ITEM
        | TodoListEntityFeature.SET_DUE_DATETIME_ON_ITEM
    )

    _worded: Mapping[str, tuple[Finding, str, TodoItem]] = {}
    """Home Assistant asks for every item twice whenever one changes."""

    @property
    def todo_items(self) -> list[TodoItem]:
        """Return the findings, then the chores."""
        findings = self.runtime.findings.with_status(*WAITING, Status.LISTED)
        chores = self.runtime.chores.by_id.values()
        language, known = self.runtime.texts.language, self._worded
        self._worded = {
            one.id: last
            if (last := known.get(one.id)) and last[:2] == (one, language)
            else (one, language, self._finding_item(one))
            for one in findings
        }
        return [*(item for *_, item in self._worded.values()), *map(_chore_item, chores)]

    async def async_create_todo_item(self, item: TodoItem) -> None:
        """Add a chore."""
        due = item.due.isoformat() if item.due else None
        await self.runtime.chores.async_add(item.summary or "", item.description, due)

    async def async_update_todo_item(self, item: TodoItem) -> None:
        """Edit a chore, or tick a finding."""
        done = item.status == TodoItemStatus.COMPLETED
        if chore := self.runtime.chores.by_id.get(item.uid or ""):
            await self.runtime.chores.async_put(
                replace(
                    chore,
                    text=item.summary or "",
                    description=item.description,
                    due=item.due.isoformat() if item.due else None,
                    done=done,
                )
            )
        elif done:
            await self._async_require_admin()
            findings = self.runtime.findings
            await findings.async_answer(item.uid or "", Answer.FIXED, context=self._context)
        elif item not in self.todo_items:
            raise InvalidRequestError("finding_not_editable")

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        """Delete chores, and wave findings away."""
        findings = self.runtime.findings
        with on_disk():
            if any(map(findings.get, uids)):
                await self._async_require_admin()
                await findings.async_answer_all(uids, Answer.NOT_A_PROBLEM, self._context)
            # Last, as it raises at once if the disk refuses it.
            await self.runtime.chores.async_remove(uids)

    async def _async_require_admin(self) -> None:
        if self._context and not await async_is_admin(self.hass, self._context):
            raise InvalidRequestError("answer_needs_admin")

    def _finding_item(self, finding: Finding) -> TodoItem:
        say = self.runtime.texts.say
        return TodoItem(
            uid=finding.id,
            summary=say(finding.report.title),
            description=detail_as_markdown(finding, self.runtime.texts),
            status=TodoItemStatus.NEEDS_ACTION,
        )


def _chore_item(chore: Chore) -> TodoItem:
    due: date | None = None
    if chore.due:
        due = (
            datetime.fromisoformat(chore.due) if "T" in chore.due else date.fromisoformat(chore.due)
        )
    return TodoItem(
        uid=chore.id,
        summary=chore.text,
        description=chore.description,
        due=due,
        status=TodoItemStatus.COMPLETED if chore.done else TodoItemStatus.NEEDS_ACTION,
    )
