homeassistant:
  name: Sample house
  latitude: !secret home_latitude
  longitude: !secret home_longitude
  elevation: 20
  unit_system: metric
  time_zone: Europe/London
  country: GB
  currency: GBP
  packages: !include_dir_named packages

# In place of default_config, which would search the network for real devices.
config:
frontend:
history:
logbook:
recorder:
  purge_keep_days: 45
repairs:
sun:
todo:

# The devices.
sample_house:

automation: !include automations.yaml
script: !include scripts.yaml
scene: !include scenes.yaml
group: !include groups.yaml
template: !include templates.yaml

person:
  - id: resident_1
    name: Resident 1
    device_trackers: device_tracker.resident_1_phone
  - id: resident_2
    name: Resident 2
    device_trackers: device_tracker.resident_2_phone

light:
  - platform: group
    name: Living room lights
    unique_id: living_room_lights
    entities:
      - light.living_room_ceiling
      - light.living_room_lamp

input_boolean:
  guest_mode:
    name: Guest mode
    icon: mdi:account-plus

input_number:
  comfort_temperature:
    name: Comfort temperature
    min: 16
    max: 24
    step: 0.5
    initial: 20
    unit_of_measurement: °C

input_datetime:
  wake_up_time:
    name: Wake-up time
    has_time: true
    initial: "06:45"

timer:
  bathroom_fan:
    name: Bathroom fan
    duration: "00:20:00"
