"""Every device in the sample house. A new row here is a new device."""

from .model import Device, Part

HUE = ("Signify", "Hue White")
TRADFRI = ("IKEA", "TRADFRI bulb")
PLUG = ("Shelly", "Plug S")
CLIMATE_SENSOR = ("Aqara", "Temperature and Humidity Sensor T1")
MOTION_SENSOR = ("Aqara", "Motion Sensor P1")
CONTACT_SENSOR = ("Aqara", "Door and Window Sensor T1")
BLIND = ("IKEA", "FYRTUR roller blind")


def _light(key: str, *, on: bool = False) -> tuple[Part, ...]:
    return (Part(f"light.{key}", on),)


def _battery(key: str, percent: int) -> Part:
    return Part(f"sensor.{key}_battery", percent, "battery", "Battery")


def _plug(key: str, *, watts: float, kilowatt_hours: float) -> tuple[Part, ...]:
    return (
        Part(f"switch.{key}", watts > 0, "outlet"),
        Part(f"sensor.{key}_power", watts, "power", "Power"),
        Part(f"sensor.{key}_energy", kilowatt_hours, "energy", "Energy"),
    )


def _climate(key: str, *, celsius: float, humidity: int, battery: int) -> tuple[Part, ...]:
    return (
        Part(f"sensor.{key}_temperature", celsius, "temperature", "Temperature"),
        Part(f"sensor.{key}_humidity", humidity, "humidity", "Humidity"),
        _battery(f"{key}_sensor", battery),
    )


def _detector(key: str, device_class: str, *, battery: int) -> tuple[Part, ...]:
    return Part(f"binary_sensor.{key}", False, device_class), _battery(key, battery)


def _phone(key: str, *, home: bool, battery: int) -> tuple[Part, ...]:
    return Part(f"device_tracker.{key}", home), _battery(key, battery)


# fmt: off
DEVICES = (
    Device("Hallway ceiling", "Hallway", *HUE, _light("hallway_ceiling")),
    Device("Hallway motion", "Hallway", *MOTION_SENSOR,
           _detector("hallway_motion", "motion", battery=81)),
    Device("Front door", "Hallway", *CONTACT_SENSOR,
           _detector("front_door", "door", battery=92), ("Security",)),
    Device("Front door lock", "Hallway", "Nuki", "Smart Lock Pro",
           (Part("lock.front_door", "locked"), _battery("front_door_lock", 64)), ("Security",)),
    Device("Alarm", "Hallway", "Ring", "Alarm Keypad",
           (Part("alarm_control_panel.house", "disarmed"),), ("Security",)),
    Device("Thermostat", "Hallway", "tado", "Smart Thermostat X",
           (Part("climate.thermostat", 20.0),)),

    Device("Living room ceiling", "Living Room", *HUE, _light("living_room_ceiling", on=True)),
    Device("Living room lamp", "Living Room", *TRADFRI,
           _light("living_room_lamp", on=True), ("Evening lights",)),
    Device("Living room blind", "Living Room", *BLIND,
           (Part("cover.living_room_blind", 100, "blind"), _battery("living_room_blind", 58))),
    Device("Living room sensor", "Living Room", *CLIMATE_SENSOR,
           _climate("living_room", celsius=20.6, humidity=46, battery=77)),
    Device("Television", "Living Room", "LG", "OLED55C4",
           (Part("media_player.television", "off", "tv"),)),

    Device("Kitchen ceiling", "Kitchen", *HUE, _light("kitchen_ceiling")),
    Device("Dishwasher", "Kitchen", *PLUG, _plug("dishwasher", watts=0.9, kilowatt_hours=212.4)),
    Device("Coffee machine", "Kitchen", *PLUG,
           _plug("coffee_machine", watts=0, kilowatt_hours=38.7)),
    Device("Kitchen smoke alarm", "Kitchen", "frient", "Intelligent Smoke Alarm",
           _detector("kitchen_smoke", "smoke", battery=88), ("Safety",)),

    Device("Washing machine", "Utility Room", *PLUG,
           _plug("washing_machine", watts=0.6, kilowatt_hours=164.2)),
    Device("Utility room leak sensor", "Utility Room", "Aqara", "Water Leak Sensor T1",
           _detector("utility_room_leak", "moisture", battery=95), ("Safety",)),
    Device("Electricity meter", "Utility Room", "Shelly", "Pro EM",
           (Part("sensor.house_power", 412, "power", "Power"),
            Part("sensor.house_energy", 5873.5, "energy", "Energy"))),

    Device("Bedside lamp", "Bedroom", *TRADFRI, _light("bedside_lamp")),
    Device("Bedroom blind", "Bedroom", *BLIND,
           (Part("cover.bedroom_blind", 100, "blind"), _battery("bedroom_blind", 71))),
    Device("Bedroom window", "Bedroom", *CONTACT_SENSOR,
           _detector("bedroom_window", "window", battery=84), ("Security",)),
    Device("Bedroom sensor", "Bedroom", *CLIMATE_SENSOR,
           _climate("bedroom", celsius=18.4, humidity=51, battery=69)),
    Device("Resident 1 phone", "Bedroom", "Google", "Pixel 9",
           _phone("resident_1_phone", home=True, battery=73)),
    Device("Resident 2 phone", "Bedroom", "Apple", "iPhone 16",
           _phone("resident_2_phone", home=False, battery=48)),

    Device("Bathroom fan", "Bathroom", "Shelly", "1 Mini",
           (Part("switch.bathroom_fan", False, "switch"),)),
    Device("Bathroom sensor", "Bathroom", *CLIMATE_SENSOR,
           _climate("bathroom", celsius=21.3, humidity=58, battery=62)),

    Device("Office sensor", "Office", *CLIMATE_SENSOR,
           _climate("office", celsius=19.8, humidity=44, battery=90)),

    Device("Porch lantern", "Garden", *HUE, _light("porch_lantern"), ("Evening lights",)),
    Device("Garden sensor", "Garden", *CLIMATE_SENSOR,
           _climate("garden", celsius=11.2, humidity=74, battery=55)),
)
# fmt: on
