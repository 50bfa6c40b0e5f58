"""The AI Task entity."""

from contextvars import ContextVar

from homeassistant.components.ai_task import (
    AITaskEntity,
    AITaskEntityFeature,
    GenDataTask,
    GenDataTaskResult,
)
from homeassistant.components.conversation import AssistantContent, ChatLog
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .base import limits
from .base.errors import InvalidRequestError
from .entity import BrainEntity, Device
from .features.ai_task import structure
from .features.ai_task.attachments import read_attachments
from .features.tasks.task import Task
from .runtime import BrainConfigEntry

PARALLEL_UPDATES = 0

AI_TASK = EntityDescription(key="ai_task", translation_key="ai_task")

# The entity's own context is shared by calls that overlap, and outlasts its call.
_CALL_CONTEXT: ContextVar[Context | None] = ContextVar("brain_ai_task_context", default=None)


async def async_setup_entry(
    hass: HomeAssistant, entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entity."""
    async_add_entities([BrainAITask(entry, Platform.AI_TASK, Device.SYSTEM, AI_TASK)])


class BrainAITask(BrainEntity, AITaskEntity):
    """Answers `ai_task.generate_data` as `brain.ask` would."""

    _attr_supported_features = (
        AITaskEntityFeature.GENERATE_DATA | AITaskEntityFeature.SUPPORT_ATTACHMENTS
    )

    @callback
    def async_set_context(self, context: Context) -> None:
        """Note who is calling, which Home Assistant tells the entity in no other way."""
        super().async_set_context(context)
        _CALL_CONTEXT.set(context)

    async def _async_generate_data(self, task: GenDataTask, chat_log: ChatLog) -> GenDataTaskResult:
        context = _CALL_CONTEXT.get() or Context()
        _CALL_CONTEXT.set(None)
        answer = await self.runtime.tasks.async_generate(await self._async_read(task), context)
        if task.structure is not None:
            structure.check(task.structure, answer.data)
        chat_log.async_add_assistant_content_without_tools(
            AssistantContent(agent_id=self.entity_id, content=answer.text)
        )
        data = answer.text if task.structure is None else answer.data
        return GenDataTaskResult(conversation_id=chat_log.conversation_id, data=data)

    async def _async_read(self, task: GenDataTask) -> Task:
        # Another integration's tools would act outside the guard.
        if task.llm_api is not None:
            raise InvalidRequestError("foreign_tools")
        if not 0 < len(prompt := task.instructions.strip()) <= limits.PROMPT:
            raise InvalidRequestError("prompt_length", limit=limits.PROMPT)
        files = [(file.media_content_id, file.path) for file in task.attachments or ()]
        return Task(
            prompt=prompt,
            schema=None if task.structure is None else structure.as_json_schema(task.structure),
            attachments=await self.hass.async_add_executor_job(read_attachments, files),
        )
