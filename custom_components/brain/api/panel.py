"""Serves the built front end, and puts the panel and the cards into Home Assistant's."""

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from ..base.const import DOMAIN, NAME
from ..base.front_end import BUILT, STATIC, entry_points

_CARDS_URL: HassKey[str] = HassKey(f"{DOMAIN}_cards_url")
_SERVED: HassKey[bool] = HassKey(f"{DOMAIN}_served")


async def async_add_front_end(hass: HomeAssistant) -> None:
    """Add both. They stay through a reload, so that nobody is thrown out of the panel."""
    if frontend.DOMAIN not in hass.config.components or _CARDS_URL in hass.data:
        return
    panel, cards = await hass.async_add_executor_job(entry_points, "panel", "cards")
    if not hass.data.get(_SERVED):
        hass.data[_SERVED] = True
        # A script's name holds its hash, so a browser may keep it for good.
        await hass.http.async_register_static_paths(
            [
                StaticPathConfig(f"{STATIC}/assets", str(BUILT / "assets"), cache_headers=True),
                StaticPathConfig(f"{STATIC}/manual", str(BUILT / "manual"), cache_headers=False),
            ]
        )
    hass.data[_CARDS_URL] = cards
    frontend.add_extra_js_url(hass, cards)
    if not frontend.async_panel_exists(hass, DOMAIN):
        await panel_custom.async_register_panel(
            hass,
            DOMAIN,
            "brain-panel",
            NAME,
            "mdi:brain",
            module_url=panel,
            require_admin=True,
            handle_safe_area=True,
        )


@callback
def async_remove_front_end(hass: HomeAssistant) -> None:
    """Take both away. Home Assistant cannot stop serving their files."""
    if cards := hass.data.pop(_CARDS_URL, None):
        frontend.remove_extra_js_url(hass, cards)
        frontend.async_remove_panel(hass, DOMAIN)
