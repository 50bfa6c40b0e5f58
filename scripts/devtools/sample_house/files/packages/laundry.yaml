# The washing machine is an ordinary one: its plug's power tells what it is doing.
input_select:
  laundry:
    name: Laundry
    icon: mdi:washing-machine
    options: [Idle, Washing, Finished]

counter:
  laundry_loads:
    name: Laundry loads

automation:
  - id: laundry_started
    alias: Laundry started
    triggers:
      - trigger: numeric_state
        entity_id: sensor.washing_machine_power
        above: 10
    actions:
      - action: input_select.select_option
        target:
          entity_id: input_select.laundry
        data:
          option: Washing

  - id: laundry_finished
    alias: Laundry finished
    triggers:
      # It pauses between rinses, so wait a little.
      - trigger: numeric_state
        entity_id: sensor.washing_machine_power
        below: 3
        for: "00:05:00"
    conditions:
      - condition: state
        entity_id: input_select.laundry
        state: Washing
    actions:
      - action: input_select.select_option
        target:
          entity_id: input_select.laundry
        data:
          option: Finished
      - action: counter.increment
        target:
          entity_id: counter.laundry_loads
      - action: notify.mobile_app_resident_1_phone
        data:
          message: The washing is done.
