add_area_to_floor:
  fields:
    floor_id:
      required: true
      example: ground_floor
      selector:
        floor:
    area_id:
      required: true
      example: kitchen
      selector:
        area:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

add_dashboard_resource:
  fields:
    url:
      required: true
      example: /local/my-card.js
      selector:
        text:
    res_type:
      default: module
      selector:
        select:
          translation_key: resource_type
          options:
            - module
            - css
            - js
            - html
    dry_run:
      default: false
      selector:
        boolean:

add_device_to_area:
  fields:
    area_id:
      required: true
      example: kitchen
      selector:
        area:
    device_id:
      required: true
      selector:
        device:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

add_device_tracker_to_person:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          filter:
            domain: person
    device_tracker:
      required: true
      selector:
        entity:
          filter:
            domain: device_tracker
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

add_entity_to_area:
  fields:
    area_id:
      required: true
      example: kitchen
      selector:
        area:
    entity_id:
      required: true
      example: sensor.house_power
      selector:
        entity:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

add_label:
  fields:
    label_id:
      required: true
      example: security
      selector:
        label:
          multiple: true
    entity_id:
      example: light.kitchen_ceiling
      selector:
        entity:
          multiple: true
    device_id:
      selector:
        device:
          multiple: true
    area_id:
      example: kitchen
      selector:
        area:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

add_todo:
  fields:
    text:
      required: true
      example: Descale the kettle
      selector:
        text:

ask:
  fields:
    question:
      required: true
      example: Is any window open upstairs?
      selector:
        text:
          multiline: true
    schema:
      example: '{"type": "object", "properties": {"open": {"type": "boolean"}}, "required": ["open"]}'
      selector:
        object:
    tools:
      default: read_only
      selector:
        select:
          translation_key: tools
          options:
            - read_only
            - house
            - full
    model:
      example: haiku
      selector:
        select:
          custom_value: true
          options:
            - default
            - haiku
            - sonnet
            - opus
    timeout:
      default: 300
      selector:
        number:
          min: 1
          max: 3600
          mode: box
          unit_of_measurement: s

change_entity_id:
  fields:
    entity_id:
      required: true
      selector:
        entity:
    new_entity_id:
      required: true
      example: light.reading_lamp
      selector:
        text:
    update_references:
      default: false
      selector:
        boolean:
    dry_run:
      default: false
      selector:
        boolean:

check:

clear_conversation:
  fields:
    conversation_id:
      selector:
        text:

create_area:
  fields:
    name:
      required: true
      example: Workshop
      selector:
        text:
    icon:
      example: mdi:tools
      selector:
        icon:
    aliases:
      example: Shed
      selector:
        text:
          multiple: true
    floor_id:
      example: ground_floor
      selector:
        floor:
    dry_run:
      default: false
      selector:
        boolean:

create_dashboard:
  fields:
    url_path:
      required: true
      example: my-room
      selector:
        text:
    title:
      required: true
      example: My room
      selector:
        text:
    icon:
      example: mdi:sofa
      selector:
        icon:
    show_in_sidebar:
      default: true
      selector:
        boolean:
    require_admin:
      default: false
      selector:
        boolean:
    dry_run:
      default: false
      selector:
        boolean:

create_floor:
  fields:
    name:
      required: true
      example: Attic
      selector:
        text:
    icon:
      example: mdi:home-roof
      selector:
        icon:
    level:
      example: 1
      selector:
        number:
          min: -999
          max: 999
          mode: box
    aliases:
      example: Loft
      selector:
        text:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

create_helper:
  fields:
    helper_type:
      required: true
      selector:
        select:
          translation_key: helper_type
          options:
            - counter
            - input_boolean
            - input_datetime
            - input_number
            - input_select
            - input_text
            - schedule
            - timer
    name:
      required: true
      example: Guest mode
      selector:
        text:
    options:
      example: '{"min": 0, "max": 100}'
      selector:
        object:
    dry_run:
      default: false
      selector:
        boolean:

create_label:
  fields:
    name:
      required: true
      example: Holiday
      selector:
        text:
    icon:
      example: mdi:beach
      selector:
        icon:
    color:
      example: indigo
      selector:
        select:
          options:
            - primary
            - accent
            - disabled
            - red
            - pink
            - purple
            - deep-purple
            - indigo
            - blue
            - light-blue
            - cyan
            - teal
            - green
            - light-green
            - lime
            - yellow
            - amber
            - orange
            - deep-orange
            - brown
            - light-grey
            - grey
            - dark-grey
            - blue-grey
            - black
            - white
          custom_value: true
          mode: dropdown
          translation_key: label_color
    description:
      example: Checked before a trip
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

create_person:
  fields:
    name:
      required: true
      example: Guest
      selector:
        text:
    user_id:
      selector:
        text:
    device_tracker:
      selector:
        entity:
          filter:
            domain: device_tracker
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

create_repair_issue:
  fields:
    title:
      required: true
      example: The filter is due
      selector:
        text:
    description:
      required: true
      example: Change the ventilation filter.
      selector:
        text:
          multiline: true
    severity:
      default: warning
      selector:
        select:
          translation_key: repair_severity
          options:
            - warning
            - error
            - critical
    persistent:
      default: false
      selector:
        boolean:
    issue_id:
      example: filter
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

create_user:
  fields:
    name:
      required: true
      example: Guest
      selector:
        text:
    username:
      example: guest
      selector:
        text:
    password:
      selector:
        text:
          type: password
    admin:
      default: false
      selector:
        boolean:
    dry_run:
      default: false
      selector:
        boolean:

create_zone:
  fields:
    name:
      required: true
      example: Office
      selector:
        text:
    latitude:
      required: true
      example: 52.52
      selector:
        number:
          min: -90
          max: 90
          step: any
          mode: box
          unit_of_measurement: °
    longitude:
      required: true
      example: 13.405
      selector:
        number:
          min: -180
          max: 180
          step: any
          mode: box
          unit_of_measurement: °
    radius:
      default: 100
      selector:
        number:
          min: 0
          step: any
          mode: box
          unit_of_measurement: m
    icon:
      example: mdi:briefcase
      selector:
        icon:
    passive:
      selector:
        boolean:
    dry_run:
      default: false
      selector:
        boolean:

delete_area:
  fields:
    area_id:
      required: true
      example: kitchen
      selector:
        area:
    dry_run:
      default: false
      selector:
        boolean:

delete_dashboard:
  fields:
    url_path:
      required: true
      example: my-room
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

delete_device:
  fields:
    device_id:
      required: true
      selector:
        device:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

delete_floor:
  fields:
    floor_id:
      required: true
      example: ground_floor
      selector:
        floor:
    dry_run:
      default: false
      selector:
        boolean:

delete_helper:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          filter:
            domain:
              - counter
              - input_boolean
              - input_datetime
              - input_number
              - input_select
              - input_text
              - schedule
              - timer
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

delete_integration:
  fields:
    config_entry_id:
      required: true
      selector:
        config_entry:
    dry_run:
      default: false
      selector:
        boolean:

delete_label:
  fields:
    label_id:
      required: true
      example: security
      selector:
        label:
    dry_run:
      default: false
      selector:
        boolean:

delete_orphaned_devices:
  fields:
    device_id:
      selector:
        device:
          multiple: true
    dry_run:
      default: true
      selector:
        boolean:

delete_orphaned_entities:
  fields:
    entity_id:
      example: sensor.old_thermometer
      selector:
        entity:
          multiple: true
    dry_run:
      default: true
      selector:
        boolean:

delete_person:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          filter:
            domain: person
    dry_run:
      default: false
      selector:
        boolean:

delete_user:
  fields:
    user_id:
      required: true
      selector:
        text:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

delete_zone:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          filter:
            domain: zone
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

disable_device:
  fields:
    device_id:
      required: true
      selector:
        device:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

disable_entity:
  fields:
    entity_id:
      required: true
      example: light.kitchen_ceiling
      selector:
        entity:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

disable_integration:
  fields:
    config_entry_id:
      required: true
      selector:
        config_entry:
    dry_run:
      default: false
      selector:
        boolean:

disable_user:
  fields:
    user_id:
      required: true
      selector:
        text:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

enable_device:
  fields:
    device_id:
      required: true
      selector:
        text:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

enable_entity:
  fields:
    entity_id:
      required: true
      example: sensor.router_uptime
      selector:
        text:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

enable_integration:
  fields:
    config_entry_id:
      required: true
      selector:
        config_entry:
    dry_run:
      default: false
      selector:
        boolean:

enable_user:
  fields:
    user_id:
      required: true
      selector:
        text:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

find_orphaned_references:
  fields:
    create_issue:
      default: false
      selector:
        boolean:
    dry_run:
      default: false
      selector:
        boolean:

find_references:
  fields:
    id:
      required: true
      example: light.kitchen
      selector:
        text:

hide_entity:
  fields:
    entity_id:
      required: true
      example: light.kitchen_ceiling
      selector:
        entity:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

import_blueprint:
  fields:
    url:
      required: true
      selector:
        text:
          type: url
    dry_run:
      default: false
      selector:
        boolean:

import_statistics:
  fields:
    statistic_id:
      required: true
      example: sensor.gas
      selector:
        text:
    has_mean:
      required: true
      selector:
        boolean:
    has_sum:
      required: true
      selector:
        boolean:
    stats:
      required: true
      example: '[{"start": "2026-01-01T00:00:00+00:00", "state": 12.5, "sum": 12.5}]'
      selector:
        object:
    name:
      example: Gas
      selector:
        text:
    unit_of_measurement:
      example: kWh
      selector:
        text:
    dry_run:
      default: true
      selector:
        boolean:

reload_integration:
  fields:
    config_entry_id:
      required: true
      selector:
        config_entry:
    dry_run:
      default: false
      selector:
        boolean:

remove_area_from_floor:
  fields:
    area_id:
      required: true
      example: kitchen
      selector:
        area:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

remove_automation:
  fields:
    id:
      required: true
      example: porch_at_dusk
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

remove_dashboard_resource:
  fields:
    url:
      required: true
      example: /local/my-card.js
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

remove_device_from_area:
  fields:
    device_id:
      required: true
      selector:
        device:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

remove_device_tracker_from_person:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          filter:
            domain: person
    device_tracker:
      required: true
      selector:
        entity:
          filter:
            domain: device_tracker
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

remove_entity_from_area:
  fields:
    entity_id:
      required: true
      example: sensor.house_power
      selector:
        entity:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

remove_label:
  fields:
    label_id:
      required: true
      example: security
      selector:
        label:
          multiple: true
    entity_id:
      example: light.kitchen_ceiling
      selector:
        entity:
          multiple: true
    device_id:
      selector:
        device:
          multiple: true
    area_id:
      example: kitchen
      selector:
        area:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

remove_repair_issue:
  fields:
    issue_id:
      required: true
      example: filter
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

rename_area:
  fields:
    area_id:
      required: true
      example: kitchen
      selector:
        area:
    name:
      required: true
      example: Scullery
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

rename_device:
  fields:
    device_id:
      required: true
      selector:
        device:
    name:
      required: true
      example: Reading lamp
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

rename_entity:
  fields:
    entity_id:
      required: true
      example: light.kitchen_ceiling
      selector:
        entity:
          multiple: true
    name:
      required: true
      example: Ceiling light
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

rename_floor:
  fields:
    floor_id:
      required: true
      example: ground_floor
      selector:
        floor:
    name:
      required: true
      example: Downstairs
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

rename_label:
  fields:
    label_id:
      required: true
      example: security
      selector:
        label:
    name:
      required: true
      example: Alarm
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

rename_person:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          filter:
            domain: person
    name:
      required: true
      example: Guest
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

replace_entity:
  fields:
    entity_id:
      required: true
      example: light.old_lamp
      selector:
        text:
    new_entity_id:
      required: true
      selector:
        entity:
    dry_run:
      default: false
      selector:
        boolean:

reset_dashboard_config:
  fields:
    url_path:
      required: true
      example: my-room
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

restore_dashboard:
  fields:
    url_path:
      example: my-room
      default: default
      selector:
        text:
    backup:
      example: 20260101-120000-000000.json
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

run_insight:
  fields:
    name:
      example: Daily briefing
      selector:
        text:

run_task:
  fields:
    prompt:
      required: true
      example: Summarise the real problems in today's error log.
      selector:
        text:
          multiline: true
    tools:
      default: full
      selector:
        select:
          translation_key: tools
          options:
            - read_only
            - house
            - full
    notify:
      default: false
      selector:
        boolean:
    notify_entity:
      example: notify.mobile_app_phone
      selector:
        text:
    schema:
      example: '{"type": "object", "properties": {"problems": {"type": "integer"}}}'
      selector:
        object:
    model:
      example: haiku
      selector:
        select:
          custom_value: true
          options:
            - default
            - haiku
            - sonnet
            - opus
    timeout:
      default: 300
      selector:
        number:
          min: 1
          max: 3600
          mode: box
          unit_of_measurement: s

save_automation:
  fields:
    config:
      required: true
      example: '{"alias": "Porch at dusk", "triggers": [{"trigger": "sun", "event": "sunset"}], "actions":
        [{"action": "light.turn_on", "target": {"entity_id": "light.porch"}}]}'
      selector:
        object:
    id:
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

send_prompt:
  fields:
    prompt:
      required: true
      example: Is anything open or unlocked right now?
      selector:
        text:
          multiline: true
    model:
      example: haiku
      selector:
        select:
          custom_value: true
          options:
            - default
            - haiku
            - sonnet
            - opus
    timeout:
      default: 120
      selector:
        number:
          min: 1
          max: 3600
          mode: box
          unit_of_measurement: s

set_area_aliases:
  fields:
    area_id:
      required: true
      example: kitchen
      selector:
        area:
    aliases:
      required: true
      example: Galley
      selector:
        text:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

set_area_icon:
  fields:
    area_id:
      required: true
      example: kitchen
      selector:
        area:
    icon:
      example: mdi:stove
      selector:
        icon:
    dry_run:
      default: false
      selector:
        boolean:

set_device_class:
  fields:
    entity_id:
      required: true
      example: binary_sensor.front_door
      selector:
        entity:
          multiple: true
    device_class:
      example: window
      selector:
        text:
    confirm_safety:
      default: false
      selector:
        boolean:
    dry_run:
      default: false
      selector:
        boolean:

set_entity_aliases:
  fields:
    entity_id:
      required: true
      example: light.kitchen_ceiling
      selector:
        entity:
    aliases:
      required: true
      example: Big light
      selector:
        text:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

set_entity_icon:
  fields:
    entity_id:
      required: true
      example: light.kitchen_ceiling
      selector:
        entity:
          multiple: true
    icon:
      example: mdi:ceiling-light
      selector:
        icon:
    dry_run:
      default: false
      selector:
        boolean:

set_sensor_display:
  fields:
    entity_id:
      required: true
      example: sensor.house_power
      selector:
        entity:
          filter:
            domain: sensor
          multiple: true
    display_precision:
      example: 1
      selector:
        number:
          min: 0
          max: 6
          mode: box
    unit_of_measurement:
      example: kW
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

show_switch_as:
  fields:
    entity_id:
      required: true
      example: switch.coffee_machine
      selector:
        entity:
          filter:
            - domain: switch
            - integration: switch_as_x
    target_domain:
      required: true
      example: light
      selector:
        select:
          options:
            - cover
            - fan
            - light
            - lock
            - siren
            - valve
          translation_key: switch_target_domain
    invert:
      selector:
        boolean:
    dry_run:
      default: false
      selector:
        boolean:

stop_showing_switch_as:
  fields:
    entity_id:
      required: true
      example: switch.coffee_machine
      selector:
        entity:
          filter:
            - domain: switch
            - integration: switch_as_x
    dry_run:
      default: false
      selector:
        boolean:

undo:
  fields:
    change_id:
      required: true
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

unhide_entity:
  fields:
    entity_id:
      required: true
      example: light.kitchen_ceiling
      selector:
        entity:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

update_dashboard:
  fields:
    url_path:
      required: true
      example: my-room
      selector:
        text:
    config:
      required: true
      example: '{"views": [{"title": "Home", "cards": []}]}'
      selector:
        object:
    take_control:
      default: false
      selector:
        boolean:
    view_index:
      example: 0
      selector:
        number:
          min: 0
          step: 1
          mode: box
    dry_run:
      default: false
      selector:
        boolean:

update_floor:
  fields:
    floor_id:
      required: true
      example: ground_floor
      selector:
        floor:
    icon:
      example: mdi:home-floor-g
      selector:
        icon:
    level:
      example: 1
      selector:
        number:
          min: -999
          max: 999
          mode: box
    aliases:
      example: Downstairs
      selector:
        text:
          multiple: true
    dry_run:
      default: false
      selector:
        boolean:

update_label:
  fields:
    label_id:
      required: true
      example: security
      selector:
        label:
    icon:
      example: mdi:shield-home
      selector:
        icon:
    color:
      example: indigo
      selector:
        select:
          options:
            - primary
            - accent
            - disabled
            - red
            - pink
            - purple
            - deep-purple
            - indigo
            - blue
            - light-blue
            - cyan
            - teal
            - green
            - light-green
            - lime
            - yellow
            - amber
            - orange
            - deep-orange
            - brown
            - light-grey
            - grey
            - dark-grey
            - blue-grey
            - black
            - white
          custom_value: true
          mode: dropdown
          translation_key: label_color
    description:
      example: Checked before a trip
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:

update_zone:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          filter:
            domain: zone
    name:
      example: Office
      selector:
        text:
    latitude:
      example: 52.52
      selector:
        number:
          min: -90
          max: 90
          step: any
          mode: box
          unit_of_measurement: °
    longitude:
      example: 13.405
      selector:
        number:
          min: -180
          max: 180
          step: any
          mode: box
          unit_of_measurement: °
    radius:
      example: 250
      selector:
        number:
          min: 0
          step: any
          mode: box
          unit_of_measurement: m
    icon:
      example: mdi:briefcase
      selector:
        icon:
    passive:
      selector:
        boolean:
    dry_run:
      default: false
      selector:
        boolean:
add_memory:
  fields:
    fact:
      required: true
      example: The pond pump runs all year
      selector:
        text: {}
    confidence:
      default: medium
      selector:
        select:
          translation_key: confidence
          options:
          - high
          - medium
          - low
    source:
      example: calendar
      selector:
        text: {}
answer_question:
  fields:
    ts:
      selector:
        text: {}
    question:
      example: Does the pond pump run all year?
      selector:
        text: {}
    answer:
      required: true
      example: No, it is off in winter
      selector:
        text: {}
study:
  fields:
    topic:
      example: energy
      selector:
        text: {}

replay:
  fields:
    entity_id:
      selector:
        entity:
          domain: automation
    config:
      selector:
        object:
    days:
      default: 7
      selector:
        number:
          min: 1
          max: 31
          unit_of_measurement: d

intent:
  fields:
    sentence:
      required: true
      example: Turn the porch light off when the guests leave
      selector:
        text:
