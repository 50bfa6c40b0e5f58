"""Set-up, pairing with a shim, and the options."""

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
from yarl import URL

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
from .base.run import Failure, RunError
from .base.settings import SETTINGS
from .claude.connection import ShimAddress
from .claude.pairing import async_pair, async_unpair
from .features.voice.agent import NEW_AGENT
from .flows.agent import AgentFlow
from .flows.insight import InsightFlow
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
_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}
_FORM_ERRORS = {
    Failure.SHIM_TOKEN: "invalid_auth",
    Failure.SHIM_VERSION: "shim_version",
    Failure.ERROR: "key_not_stored",
}


class _FormError(Exception):
    """Its arguments are the field and the key of the error."""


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
        url = _address(f"{config[CONF_HOST]}:{config[CONF_PORT]}")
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
                await self._async_pair(self._announced, {})
            except _FormError as error:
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
                data = await self._async_pair(user_input, known)
            except _FormError as error:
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

    async def _async_pair(self, given: dict[str, Any], known: Mapping[str, Any]) -> dict[str, str]:
        """Return the entry's data. The API key goes to the shim and is not part of it."""
        url, token, key = (
            given.get(field, "").strip() for field in (CONF_SHIM_URL, CONF_SHIM_TOKEN, CONF_API_KEY)
        )
        if not url:
            if token or key:
                raise _FormError(CONF_SHIM_URL, "url_required")
            return {}
        url = _address(url)
        # The stored token is never sent to another address.
        if not token and url == known.get(CONF_SHIM_URL):
            token = known[CONF_SHIM_TOKEN]
        if not token:
            raise _FormError(CONF_SHIM_TOKEN, "token_required")
        for field, value in ((CONF_SHIM_TOKEN, token), (CONF_API_KEY, key)):
            if not (value.isascii() and value.isprintable()):
                raise _FormError(field, "invalid_characters")
        try:
            await async_pair(self.hass, ShimAddress(url, token), key)
        except RunError as error:
            raise _FormError("base", _FORM_ERRORS.get(error.code, "cannot_connect")) from None
        # At the same address it is still the app, if it was.
        kept = dict(known) if url == known.get(CONF_SHIM_URL) else {}
        return kept | {CONF_SHIM_URL: url, CONF_SHIM_TOKEN: token}


def _address(text: str) -> str:
    try:
        url = URL(text if "://" in text else f"http://{text}")
    except ValueError:
        raise _FormError(CONF_SHIM_URL, "invalid_url") from None
    if url.scheme not in _SCHEMES or not url.host or url.user or url.password or url.query:
        raise _FormError(CONF_SHIM_URL, "invalid_url")
    return str(url.with_scheme(_SCHEMES[url.scheme]).with_fragment(None)).rstrip("/")


def _field(key: str, value: Any) -> vol.Marker:
    """Return a field. The form leaves out a text or a list that was emptied."""
    if SETTINGS[key].default in ("", []):
        return vol.Optional(key, description={"suggested_value": value})
    return vol.Required(key, default=value)


class BrainOptionsFlow(OptionsFlow):
    """One form, drawn from the settings table."""

    def __init__(self) -> None:
        self._typed: dict[str, Any] = {}
        """What was valid in a form that was refused. It comes back with its secrets masked."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show and store the settings."""
        options = self.config_entry.options
        values = {key: options.get(key, one.default) for key, one in SETTINGS.items()} | self._typed
        errors = {}
        if user_input is not None:
            for key, setting in SETTINGS.items():
                try:
                    # The form leaves out a field that was cleared.
                    given = user_input.get(key, setting.default)
                    values[key] = self._typed[key] = setting.updated(values[key], given)
                except vol.Invalid:
                    errors[key] = "invalid_value"
            if not errors:
                return self.async_create_entry(data={**options, **values})
        schema = vol.Schema(
            {_field(key, one.shown(values[key])): one.selector for key, one in SETTINGS.items()}
        )
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)
