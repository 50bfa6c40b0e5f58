"""The faults that are planted in the sample house. Each is one edit to the sound files."""

from dataclasses import dataclass
from pathlib import Path

# Kept as YAML here, and moved into .storage when the house is built.
DASHBOARD_FILE = "dashboard.yaml"


@dataclass(frozen=True, kw_only=True)
class Fault:
    """An id that has gone wrong, and what brAIn should say about it."""

    source: str
    """The check that finds it."""
    entity_id: str | None
    """The entity whose configuration is at fault; None for a dashboard."""
    missing: str
    """The id that does not exist."""
    correct: str
    """The id that it took the place of: putting this back mends the fault."""
    file: str | None
    """The file, relative to the config folder; None for the dashboard, which is in .storage."""

    def plant(self, config: Path) -> None:
        """Swap the correct id, which must occur once in its file, for the missing one."""
        path = config / (self.file or DASHBOARD_FILE)
        text = path.read_text(encoding="utf-8")
        if (count := text.count(self.correct)) != 1:
            raise ValueError(f"{path.name} must name {self.correct} once, not {count} times")
        path.write_text(text.replace(self.correct, self.missing), encoding="utf-8")


PLANTED = (
    Fault(
        source="check:auto.dead_ref",
        entity_id="automation.porch_light_when_the_door_opens",
        missing="light.porch_lanterns",
        correct="light.porch_lantern",
        file="automations.yaml",
    ),
    Fault(
        source="check:auto.dead_ref",
        entity_id="sensor.upstairs_temperature",
        missing="sensor.nursery_temperature",
        correct="sensor.office_temperature",
        file="templates.yaml",
    ),
    Fault(
        source="check:auto.dead_ref",
        entity_id="scene.film_night",
        missing="light.tv_backlight",
        correct="light.living_room_lamp",
        file="scenes.yaml",
    ),
    Fault(
        source="check:auto.dead_service",
        entity_id="script.dinner_is_ready",
        missing="notify.mobile_app_old_tablet",
        correct="notify.mobile_app_resident_2_phone",
        file="scripts.yaml",
    ),
    Fault(
        source="check:org.dashboard_dead_ref",
        entity_id=None,
        missing="sensor.tumble_dryer_power",
        correct="sensor.dishwasher_power",
        file=None,
    ),
)
