"""Configuration that names what has been renamed or has gone."""

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from .ageing import async_add_package
from .plant import plant


@plant("auto.dead_ref")
async def renamed_helper(hass: HomeAssistant) -> str:
    """Rename a helper, and leave its old id in an automation."""
    package = """\
        input_boolean:
          holiday:
            name: Away on holiday

        automation:
          - id: lamp_while_on_holiday
            alias: Lamp on while we are on holiday
            triggers:
              - trigger: time
                at: "19:30:00"
            conditions:
              - condition: state
                entity_id: input_boolean.holiday
                state: "on"
            actions:
              - action: light.turn_on
                target:
                  entity_id: light.bedside_lamp
        """
    await async_add_package(hass, "holiday", package, "input_boolean", "automation")
    renamed = "input_boolean.away_on_holiday"
    er.async_get(hass).async_update_entity("input_boolean.holiday", new_entity_id=renamed)
    return renamed


@plant("auto.dead_service")
async def sold_speaker(hass: HomeAssistant) -> str:
    """Announce the post through a notifier that the house no longer has."""
    package = """\
        script:
          announce_the_post:
            alias: Announce the post
            sequence:
              - action: notify.hallway_speaker
                data:
                  message: The post has come.
        """
    await async_add_package(hass, "post", package, "script")
    return "notify.hallway_speaker"


@plant("org.dashboard_dead_ref")
async def filled_in_pond(hass: HomeAssistant) -> str:
    """Add a view for a pump that has gone."""
    dashboard = hass.data[LOVELACE_DATA].dashboards["dashboard-house"]
    config = await dashboard.async_load(False)
    view = {"title": "Pond", "cards": [{"type": "tile", "entity": "switch.fountain_pump"}]}
    await dashboard.async_save({**config, "views": [*config["views"], view]})
    return "switch.fountain_pump"
