"""The conversation agents, one for each subentry."""

from typing import Literal

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import slugify

from .base.const import DOMAIN
from .entity import subentry_device
from .features.voice.agent import Agent
from .runtime import BrainConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the agents, now and as they are made. Home Assistant removes one with its subentry."""
    added: set[str] = set()

    async def follow(*_: object) -> None:
        devices = dr.async_get(hass)
        for agent in entry.runtime_data.voice.agents().values():
            if agent.id not in added:
                added.add(agent.id)
                async_add_entities([BrainAgent(entry, agent)], config_subentry_id=agent.id)
            elif device := devices.async_get_device_by_identifier(
                (DOMAIN, agent.id), entry.entry_id
            ):
                devices.async_update_device(device.id, name=agent.name)

    await follow()
    entry.async_on_unload(entry.add_update_listener(follow))


class BrainAgent(conversation.ConversationEntity):
    """Reads its settings anew at each turn."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL
    _attr_supports_streaming = True

    def __init__(self, entry: BrainConfigEntry, agent: Agent) -> None:
        self._voice = entry.runtime_data.voice
        self._agent_id = self._attr_unique_id = agent.id
        self.entity_id = f"{Platform.CONVERSATION}.{slugify(agent.name)}"
        self._attr_device_info = subentry_device(agent.id, agent.name)

    async def async_added_to_hass(self) -> None:
        """Follow the setting that switches voice off."""
        self.async_on_remove(self._voice.async_listen(self.async_write_ha_state))

    @property
    def available(self) -> bool:
        """Be unavailable while voice is switched off."""
        return self._voice.enabled

    @property
    def supported_languages(self) -> Literal["*"]:
        """Return that any will do."""
        return MATCH_ALL

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        agent = self._voice.agents()[self._agent_id]
        return await self._voice.async_turn(agent, user_input, chat_log)
