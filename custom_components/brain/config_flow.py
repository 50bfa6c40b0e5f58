"""The steps that set brAIn up and pair it with a shim."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryData,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import CONF_API_KEY, CONF_HOST, CONF_PORT, CONF_TOKEN
from homeassistant.core import callback
from homeassistant.helpers.selector import TextSelector, TextSelectorConfig, TextSelectorType
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
import voluptuous as vol

from .base.const import (
    AGENT_SUBENTRY,
    CONF_APP,
    CONF_SHIM_TOKEN,
    CONF_SHIM_URL,
    DOMAIN,
    INSIGHT_SUBENTRY,
    NAME,
)
from .base.entries import async_leftovers, async_own_entry
from .claude.connection import ShimAddress
from .claude.pairing import async_unpair
from .features.voice.agent import NEW_AGENT
from .flows.agent import AgentFlow
from .flows.insight import InsightFlow
from .flows.options import BrainOptionsFlow
from .flows.pairing import FormError, async_checked_pairing, tidy_address
from .runtime import shim_address

_PASSWORD = TextSelector(TextSelectorConfig(type=TextSelectorType.PASSWORD))
_CREDENTIALS = {vol.Optional(CONF_SHIM_TOKEN): _PASSWORD, vol.Optional(CONF_API_KEY): _PASSWORD}
_PAIRING = {
    vol.Optional(CONF_SHIM_URL): TextSelector(TextSelectorConfig(type=TextSelectorType.URL)),
    **_CREDENTIALS,
}
_ANNOUNCEMENT = vol.Schema(
    {
        vol.Required(CONF_HOST): vol.Match(r"[A-Za-z0-9.-]+\Z"),
        vol.Required(CONF_PORT): vol.All(int, vol.Range(min=1, max=65535)),
        vol.Required(CONF_TOKEN): vol.Match(r"[!-~]+\Z"),
    },
    extra=vol.ALLOW_EXTRA,
)


class BrainConfigFlow(ConfigFlow, domain=DOMAIN):
    """There is one entry, with or without a shim."""

    _app_name: str
    _announced: dict[str, str]
    """The entry's data, if it were paired with the app."""

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry[Any]) -> OptionsFlow:
        """Return the options flow."""
        return BrainOptionsFlow()

    @classmethod
    @callback
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry[Any]
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Return what can be added to the entry."""
        return {AGENT_SUBENTRY: AgentFlow, INSIGHT_SUBENTRY: InsightFlow}

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Set brAIn up."""
        if self._entry:
            return self.async_abort(reason="already_configured")
        if async_leftovers(self.hass):
            # Their entities hold the ids that ours are to have.
            return self.async_abort(reason="leftover_entry")
        await self.async_set_unique_id(DOMAIN, raise_on_progress=False)
        return await self._async_step("user", _PAIRING, user_input, None)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Add, change or drop the shim."""
        if (entry := self._get_reconfigure_entry()) is not self._entry:
            return self.async_abort(reason="leftover_entry")
        return await self._async_step("reconfigure", _PAIRING, user_input, entry)

    async def async_step_reauth(self, _: Mapping[str, Any]) -> ConfigFlowResult:
        """Begin after the shim refused our token, or Anthropic the key."""
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Take a new token, a new key or both."""
        entry = self._get_reauth_entry()
        if user_input is not None:
            user_input = {**user_input, CONF_SHIM_URL: entry.data.get(CONF_SHIM_URL, "")}
        return await self._async_step("reauth_confirm", _CREDENTIALS, user_input, entry)

    async def async_step_hassio(self, discovery_info: HassioServiceInfo) -> ConfigFlowResult:
        """Follow the app that we are paired with, and ask about any other."""
        try:
            config = _ANNOUNCEMENT(discovery_info.config)
        except vol.Invalid:
            return self.async_abort(reason="invalid_announcement")
        url = tidy_address(f"{config[CONF_HOST]}:{config[CONF_PORT]}")
        shim = {CONF_SHIM_URL: url, CONF_SHIM_TOKEN: config[CONF_TOKEN]}
        self._app_name = discovery_info.name
        self._announced = shim | {CONF_APP: discovery_info.slug}
        # Not the discovery's uuid, whose withdrawal would delete the entry.
        unique_id = f"{CONF_APP}:{discovery_info.slug}"
        for outdated in self._async_in_progress(match_context={"unique_id": unique_id}):
            self.hass.config_entries.flow.async_abort(outdated["flow_id"])
        entry = self._entry
        if entry and (entry.data.get(CONF_APP) == discovery_info.slug or entry.data == shim):
            if entry.data != self._announced:
                self._replace_data(entry, self._announced)
            await self.async_set_unique_id(DOMAIN, raise_on_progress=False)
            return self.async_abort(reason="already_configured")
        await self.async_set_unique_id(unique_id, raise_on_progress=False)
        # It is configured only if somebody chose to ignore it.
        self._abort_if_unique_id_configured()
        return await self.async_step_hassio_confirm()

    async def async_step_hassio_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Pair with the app. Another shim may have been entered since the form was shown."""
        if self._other_shim:
            return await self.async_step_hassio_replace()
        return await self._async_app_step("hassio_confirm", user_input)

    async def async_step_hassio_replace(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Pair with the app in place of another shim."""
        return await self._async_app_step("hassio_replace", user_input)

    @property
    def _entry(self) -> ConfigEntry[Any] | None:
        return async_own_entry(self.hass)

    @property
    def _other_shim(self) -> ShimAddress | None:
        old = shim_address(self._entry) if self._entry else None
        return old if old and old.url != self._announced[CONF_SHIM_URL] else None

    async def _async_app_step(
        self, step_id: str, user_input: dict[str, Any] | None
    ) -> ConfigFlowResult:
        errors, old = {}, self._other_shim
        if user_input is not None and not self._entry and async_leftovers(self.hass):
            errors["base"] = "leftover_entry"
        elif user_input is not None:
            try:
                await async_checked_pairing(self.hass, self._announced, {})
            except FormError as error:
                errors["base"] = error.args[1]
            else:
                await self.async_set_unique_id(DOMAIN, raise_on_progress=False)
                if (entry := self._entry) is None:
                    return self._create(self._announced)
                await self._async_leave(entry, self._announced)
                self._replace_data(entry, self._announced)
                return self.async_abort(reason="app_paired")
        self._set_confirm_only()
        return self.async_show_form(
            step_id=step_id,
            description_placeholders={"app": self._app_name, "old": old.url if old else ""},
            errors=errors,
        )

    def _create(self, data: Mapping[str, str]) -> ConfigFlowResult:
        agent = ConfigSubentryData(
            subentry_type=AGENT_SUBENTRY, title=NAME, data=NEW_AGENT, unique_id=None
        )
        return self.async_create_entry(title=NAME, data=data, subentries=[agent])

    async def _async_leave(self, entry: ConfigEntry[Any], data: Mapping[str, str]) -> None:
        # Another token means another shim; another address alone may be the same one.
        if (
            (old := shim_address(entry))
            and old.token != data.get(CONF_SHIM_TOKEN)
            and old.url != data.get(CONF_SHIM_URL)
        ):
            await async_unpair(self.hass, old)

    def _replace_data(self, entry: ConfigEntry[Any], data: Mapping[str, str]) -> None:
        self.hass.config_entries.async_update_entry(entry, data=data)
        self.hass.config_entries.async_schedule_reload(entry.entry_id)

    async def _async_step(
        self,
        step_id: str,
        fields: dict[Any, Any],
        user_input: dict[str, Any] | None,
        entry: ConfigEntry[Any] | None,
    ) -> ConfigFlowResult:
        known = entry.data if entry else {}
        errors = {}
        if user_input is not None:
            try:
                data = await async_checked_pairing(self.hass, user_input, known)
            except FormError as error:
                errors[error.args[0]] = error.args[1]
            else:
                if entry is None:
                    return self._create(data)
                await self._async_leave(entry, data)
                result = self.async_update_and_abort(entry, data=data)
                self.hass.config_entries.async_schedule_reload(entry.entry_id)
                return result
        suggested = user_input or {CONF_SHIM_URL: known.get(CONF_SHIM_URL)}
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(vol.Schema(fields), suggested),
            errors=errors,
        )
