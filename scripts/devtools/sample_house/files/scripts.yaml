leave_home:
  alias: Leave home
  icon: mdi:exit-run
  sequence:
    - action: light.turn_off
      target:
        floor_id: [ground_floor, first_floor]
    - action: lock.lock
      target:
        entity_id: lock.front_door
    - action: alarm_control_panel.alarm_arm_away
      target:
        entity_id: alarm_control_panel.house

good_night:
  alias: Good night
  icon: mdi:weather-night
  sequence:
    - action: light.turn_off
      target:
        floor_id: ground_floor
    - action: cover.close_cover
      target:
        entity_id: cover.bedroom_blind
    - action: lock.lock
      target:
        entity_id: lock.front_door
    - if:
        - condition: state
          entity_id: binary_sensor.anything_open
          state: "off"
      then:
        - action: alarm_control_panel.alarm_arm_night
          target:
            entity_id: alarm_control_panel.house

dinner_is_ready:
  alias: Dinner is ready
  icon: mdi:silverware-fork-knife
  sequence:
    - action: notify.mobile_app_resident_1_phone
      data:
        message: Dinner is ready.
    - action: notify.mobile_app_resident_2_phone
      data:
        message: Dinner is ready.

warm_up_the_coffee_machine:
  alias: Warm up the coffee machine
  use_blueprint:
    path: sample_house/switch_on_for_a_while.yaml
    input:
      switch: switch.coffee_machine
      minutes: 30
