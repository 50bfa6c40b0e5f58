# Each is run for real and then replayed. A description names the gap that excuses a difference.

- id: state
  triggers: {trigger: state, entity_id: binary_sensor.door, to: "on"}
  actions: {action: test.note}
- id: state_for
  triggers: {trigger: state, entity_id: binary_sensor.door, to: "on", for: "00:05:00"}
  actions: {action: test.note}
- id: state_from_to_in_the_old_syntax
  trigger: {platform: state, entity_id: [binary_sensor.door, binary_sensor.motion], from: "on", to: "off"}
  action: {service: test.note, data_template: {which: "{{ trigger.entity_id }}"}}
- id: any_update_even_of_what_is_not_recorded
  triggers: {trigger: state, entity_id: light.desk}
  actions: {action: test.note}
- id: recorded_attribute
  triggers: {trigger: state, entity_id: sensor.heat, attribute: trend}
  actions: {action: test.note, data: {trend: "{{ trigger.to_state.attributes.trend }}"}}
- id: above
  triggers: {trigger: numeric_state, entity_id: sensor.heat, above: 25}
  actions: {action: test.note, data: {heat: "{{ trigger.to_state.state | float }}"}}
- id: below_a_helper_for_a_while
  triggers: {trigger: numeric_state, entity_id: sensor.heat, below: input_number.limit, for: {minutes: 20}}
  actions: {action: test.note}
- id: template
  triggers:
    trigger: template
    value_template: "{{ is_state('binary_sensor.door', 'on') and states('sensor.heat') | float(0) > 22 }}"
  actions: {action: test.note}
- id: template_with_the_clock
  triggers:
    trigger: template
    value_template: "{{ now() - states.binary_sensor.motion.last_changed > timedelta(minutes=45) }}"
  actions: {action: test.note}
- id: template_over_a_domain
  triggers:
    trigger: template
    value_template: "{{ states.binary_sensor | selectattr('state', 'eq', 'on') | list | count == 2 }}"
  actions: {action: test.note}
- id: id_built_at_run_time
  triggers: {trigger: state, entity_id: input_select.room}
  actions: {action: test.note, data: {lit: "{{ states('light.' ~ trigger.to_state.state) }}"}}
- id: macro
  triggers: {trigger: state, entity_id: binary_sensor.motion, to: "on"}
  conditions: "{% from 'heat.jinja' import is_warm %}{{ is_warm() }}"
  actions: {action: test.note}
- id: time_on_weekdays
  triggers: {trigger: time, at: "07:15:00"}
  conditions: {condition: time, weekday: [mon, tue, wed, thu, fri]}
  actions: {action: test.note}
- id: time_in_the_repeated_hour
  triggers: {trigger: time, at: "01:30:00"}
  actions: {action: test.note, data: {offset: "{{ now().strftime('%z') }}"}}
- id: hourly
  triggers: {trigger: time_pattern, minutes: 0}
  actions: {action: test.note}
- id: time_at_a_helper
  triggers: {trigger: time, at: input_datetime.alarm}
  actions: {action: test.note}
- id: sunset_with_an_offset
  triggers: {trigger: sun, event: sunset, offset: "-00:20:00"}
  actions: {action: test.note}
- id: only_in_the_dark
  triggers: {trigger: state, entity_id: binary_sensor.motion, to: "on"}
  conditions: {condition: sun, after: sunset, before: sunrise}
  actions: {action: test.note}
- id: elevation_of_the_sun
  triggers: {trigger: numeric_state, entity_id: sun.sun, attribute: elevation, below: 4}
  actions: {action: test.note}
- id: zone
  triggers: {trigger: zone, entity_id: device_tracker.phone, zone: zone.home, event: enter}
  actions: {action: test.note}
- id: event
  triggers: {trigger: event, event_type: remote_pressed, event_data: {button: 2}}
  actions: {action: test.note, data: {held: "{{ trigger.event.data.held }}"}}
- id: light_turned_on_in_an_area
  triggers: {trigger: light.turned_on, target: {area_id: study}, options: {behavior: each}}
  actions: {action: test.note, data: {which: "{{ trigger.entity_id }}"}}
- id: all_lights_of_an_area_off_for_a_while
  triggers: {trigger: light.turned_off, target: {area_id: study}, options: {behavior: all, for: "00:10:00"}}
  actions: {action: test.note}
- id: motion_in_an_area_while_a_light_has_been_on
  triggers: {trigger: motion.detected, target: {area_id: study}}
  conditions: {condition: light.is_on, target: {area_id: study}, options: {behavior: any, for: "00:10:00"}}
  actions: {action: test.note}
- id: warm_for_a_while
  triggers: {trigger: state, entity_id: binary_sensor.motion, to: "on"}
  conditions:
    condition: temperature.is_value
    target: {entity_id: sensor.heat}
    options: {for: "00:10:00", threshold: {type: above, value: {number: 20, unit_of_measurement: °C}}}
  actions: {action: test.note}
- id: members_of_a_group_helper
  triggers: {trigger: state, entity_id: binary_sensor.door, to: "on"}
  actions: {action: test.note, data: {lit: "{{ expand('light.study') | map(attribute='state') | list }}"}}
- id: attribute_that_is_a_time
  triggers: {trigger: state, entity_id: binary_sensor.door, to: "on"}
  conditions: "{{ state_attr('sensor.heat', 'read_at') > now() - timedelta(minutes=30) }}"
  actions: {action: test.note}
- id: device
  triggers: {trigger: device, domain: light, type: turned_on, device_id: DEVICE, entity_id: light.desk}
  conditions: {condition: device, domain: light, type: is_off, device_id: DEVICE, entity_id: light.shelf}
  actions: {domain: light, type: turn_off, device_id: DEVICE, entity_id: light.spare}
- id: single
  mode: single
  triggers: &motion {trigger: state, entity_id: binary_sensor.motion, to: "on"}
  actions: &slow [{action: test.note, data: {step: 1}}, {delay: "01:10:00"}, {action: test.note, data: {step: 2}}]
- id: restart
  mode: restart
  triggers: *motion
  actions: *slow
- id: queued
  mode: queued
  max: 2
  triggers: *motion
  actions: *slow
- id: parallel
  mode: parallel
  triggers: *motion
  actions: *slow
- id: wait_for_a_trigger
  triggers: *motion
  actions:
    - wait_for_trigger: {trigger: state, entity_id: binary_sensor.door, to: "on"}
      timeout: "00:30:00"
    - {action: test.note, data: {opened: "{{ wait.trigger is not none }}"}}
- id: wait_for_a_template
  triggers: *motion
  actions:
    - {wait_template: "{{ is_state('light.shelf', 'on') }}", timeout: 1800, continue_on_timeout: false}
    - action: test.note
- id: choose_repeat_and_fire
  triggers:
    - {trigger: state, entity_id: binary_sensor.door, to: "on", id: door}
    - {trigger: state, entity_id: light.shelf, to: "on", id: shelf}
  mode: queued
  actions:
    choose:
      conditions: {condition: trigger, id: door}
      sequence:
        repeat: {count: 2, sequence: [{action: test.note, data: {n: "{{ repeat.index }}"}}, {delay: 30}]}
    default: {event: shelf_lit, event_data: {by: "{{ trigger.id }}"}}
- id: only_by_a_person
  triggers: {trigger: state, entity_id: light.shelf, to: "on"}
  conditions: "{{ trigger.to_state.context.user_id is not none }}"
  actions: {action: test.note}
- id: blueprint
  use_blueprint:
    path: follow.yaml
    input: {sensor: binary_sensor.motion, lights: {entity_id: light.spare}}

- id: brightness
  description: attribute
  triggers: {trigger: numeric_state, entity_id: light.desk, attribute: brightness, above: 128}
  actions: {action: test.note}
- id: brightness_in_a_named_trigger
  description: attribute
  triggers: {trigger: light.brightness_changed, target: {area_id: study}, options: {threshold: {type: any}}}
  actions: {action: test.note}
- id: brightness_in_a_template
  description: attribute
  triggers: *motion
  conditions: "{{ state_attr('light.desk', 'brightness') | int(0) > 60 }}"
  actions: {action: test.note}
- id: tag
  description: trigger
  triggers: [{trigger: tag, tag_id: key}, *motion]
  actions: {action: test.note, data: {index: "{{ trigger.idx }}"}}
- id: excluded_from_the_recorder
  description: not_recorded
  triggers: {trigger: state, entity_id: sensor.excluded}
  actions: {action: test.note}
- id: excluded_event
  description: event
  triggers: {trigger: event, event_type: unrecorded}
  actions: {action: test.note}
- id: counts_and_reads_the_count
  description: own_effect
  triggers: *motion
  actions:
    - &count {action: test.note, data: {count: "{{ states('counter.visits') }}"}}
    - {action: counter.increment, target: {entity_id: counter.visits}}
    - *count
- id: response
  description: response
  triggers: *motion
  actions:
    - {action: test.ask, response_variable: answer}
    - {action: test.note, data: {said: "{{ answer.said | default('nothing') }}"}}
- id: slow_script
  description: script
  triggers: *motion
  actions: [{action: script.slow}, {action: test.note}]
- id: chance
  description: template
  triggers: *motion
  actions: {action: test.note, data: {number: "{{ range(100000) | random }}"}}
- id: attributes_too_large_to_record
  description: attribute
  triggers: *motion
  actions: {action: test.note, data: {prices: "{{ state_attr('sensor.prices', 'today') | default([], true) | count }}"}}
