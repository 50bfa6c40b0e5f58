"""Alarm panels."""

from homeassistant.components.alarm_control_panel import (
    DOMAIN,
    AlarmControlPanelEntity,
    AlarmControlPanelEntityFeature,
    AlarmControlPanelState,
)

from .entity import SampleEntity, platform_setup


class SampleAlarm(SampleEntity, AlarmControlPanelEntity):
    """The reading is the state of the alarm. It asks for no code."""

    _attr_code_arm_required = False
    _attr_supported_features = (
        AlarmControlPanelEntityFeature.ARM_AWAY | AlarmControlPanelEntityFeature.ARM_NIGHT
    )

    @property
    def alarm_state(self) -> AlarmControlPanelState:
        """How the alarm is armed."""
        return AlarmControlPanelState(str(self.reading))

    async def async_alarm_disarm(self, code: str | None = None) -> None:
        """Disarm."""
        self.report(AlarmControlPanelState.DISARMED)

    async def async_alarm_arm_away(self, code: str | None = None) -> None:
        """Arm for an empty house."""
        self.report(AlarmControlPanelState.ARMED_AWAY)

    async def async_alarm_arm_night(self, code: str | None = None) -> None:
        """Arm for the night."""
        self.report(AlarmControlPanelState.ARMED_NIGHT)


async_setup_entry = platform_setup(DOMAIN, SampleAlarm)
