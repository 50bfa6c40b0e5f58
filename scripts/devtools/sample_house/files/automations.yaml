# Lights

- id: hallway_light_on_motion
  alias: Hallway light on motion
  use_blueprint:
    path: sample_house/light_on_motion.yaml
    input:
      sensor: binary_sensor.hallway_motion
      lights:
        entity_id: light.hallway_ceiling

- id: porch_light_when_the_door_opens
  alias: Porch light when the door opens
  triggers:
    - trigger: state
      entity_id: binary_sensor.front_door
      to: "on"
  actions:
    - action: light.turn_on
      target:
        entity_id: light.porch_lantern

- id: evening_lights
  alias: Evening lights
  triggers:
    - trigger: sun
      event: sunset
      offset: "-00:20:00" # the living room faces east and gets dark early
  conditions:
    - condition: state
      entity_id: group.residents
      state: home
  actions:
    - action: light.turn_on
      target:
        label_id: evening_lights
    - action: cover.close_cover
      target:
        area_id: living_room

- id: film_night_when_the_television_plays
  alias: Film night when the television plays
  triggers:
    - trigger: state
      entity_id: media_player.television
      to: playing
  conditions:
    - condition: light.is_on
      target:
        area_id: living_room
      options:
        behavior: any
  actions:
    - action: scene.turn_on
      target:
        entity_id: scene.film_night

# Heating and air. These two are in the syntax from before 2024.

- id: "1672531200001"
  alias: Heating off while the window is open
  trigger:
    - platform: state
      entity_id: binary_sensor.bedroom_window
      from: ["on", "off"]
      to: ["on", "off"]
      for: "00:03:00"
  action:
    - service: climate.set_hvac_mode
      entity_id: climate.thermostat
      data:
        hvac_mode: "{{ 'off' if trigger.to_state.state == 'on' else 'heat' }}"

- id: "1672531200002"
  alias: Bathroom fan after a shower
  trigger:
    - platform: numeric_state
      entity_id: sensor.bathroom_humidity
      above: 75
  action:
    - service: switch.turn_on
      entity_id: switch.bathroom_fan
    - service: timer.start
      entity_id: timer.bathroom_fan

- id: bathroom_fan_off
  alias: Bathroom fan off
  triggers:
    - trigger: event
      event_type: timer.finished
      event_data:
        entity_id: timer.bathroom_fan
  actions:
    - action: switch.turn_off
      target:
        entity_id: switch.bathroom_fan

# The day

- id: good_morning
  alias: Good morning
  triggers:
    - trigger: time
      at: input_datetime.wake_up_time
  conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
  actions:
    - action: scene.turn_on
      target:
        entity_id: scene.morning
    - action: climate.set_temperature
      target:
        entity_id: climate.thermostat
      data:
        temperature: "{{ states('input_number.comfort_temperature') | float(20) }}"
    - action: script.turn_on
      target:
        entity_id: script.warm_up_the_coffee_machine

- id: everyone_has_left
  alias: Everyone has left
  triggers:
    - trigger: state
      entity_id: binary_sensor.house_empty
      from: "off"
      to: "on"
      for: "00:05:00"
  conditions:
    # Guests carry no phone that the house knows.
    - condition: state
      entity_id: input_boolean.guest_mode
      state: "off"
  actions:
    - action: script.leave_home

- id: hallway_off_when_the_bedside_lamp_goes_out
  alias: Hallway off when the bedside lamp goes out
  triggers:
    - trigger: light.turned_off
      target:
        entity_id: light.bedside_lamp
      options:
        behavior: each
  actions:
    - action: light.turn_off
      target:
        entity_id: light.hallway_ceiling

# Safety

- id: smoke_or_water
  alias: Smoke or water
  mode: queued
  triggers:
    - trigger: state
      entity_id:
        - binary_sensor.kitchen_smoke
        - binary_sensor.utility_room_leak
      to: "on"
  actions:
    - if: "{{ trigger.entity_id == 'binary_sensor.utility_room_leak' }}"
      then:
        - action: switch.turn_off
          target:
            entity_id: switch.washing_machine
    - parallel:
        - action: notify.mobile_app_resident_1_phone
          data:
            message: "{{ trigger.to_state.name }} has gone off."
        - action: notify.mobile_app_resident_2_phone
          data:
            message: "{{ trigger.to_state.name }} has gone off."
