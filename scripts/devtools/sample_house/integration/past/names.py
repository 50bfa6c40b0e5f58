"""The entities that take part."""

ALARM = "alarm_control_panel.house"
BEDROOM_BLIND = "cover.bedroom_blind"
BEDSIDE_LAMP = "light.bedside_lamp"
CEILING = "light.living_room_ceiling"
COFFEE = "switch.coffee_machine"
DOOR = "binary_sensor.front_door"
EMPTY = "binary_sensor.house_empty"
FAN = "switch.bathroom_fan"
HALLWAY_LIGHT = "light.hallway_ceiling"
KITCHEN_LIGHT = "light.kitchen_ceiling"
LAMP = "light.living_room_lamp"
LANTERN = "light.porch_lantern"
LAUNDRY = "input_select.laundry"
LIVING_ROOM_BLIND = "cover.living_room_blind"
LOCK = "lock.front_door"
MOTION = "binary_sensor.hallway_motion"
TELEVISION = "media_player.television"
THERMOSTAT = "climate.thermostat"
WINDOW = "binary_sensor.bedroom_window"

DOWNSTAIRS_LIGHTS = (HALLWAY_LIGHT, KITCHEN_LIGHT, CEILING, LAMP)
RESIDENTS = ("Resident 1", "Resident 2")
PEOPLE = ("person.resident_1", "person.resident_2")
PHONES = ("device_tracker.resident_1_phone", "device_tracker.resident_2_phone")
