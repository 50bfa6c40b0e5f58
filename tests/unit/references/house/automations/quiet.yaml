# light.in_a_comment
- id: quiet
  alias: Replaces light.in_an_alias
  description: "Once used {{ states('sensor.in_a_description') }}"
  triggers:
    - {trigger: state, entity_id: sensor.a_here, to: version.two, id: sensor.trigger_id}
    - {trigger: numeric_state, entity_id: sensor.a_here, above: 21.5}
    - {trigger: event, event_type: button.pressed, event_data: {device_id: remote-7}}
    - trigger: temperature.crossed_threshold
      target: {area_id: kitchen}
      options:
        threshold:
          type: above
          value: {active_choice: number, number: 5, unit_of_measurement: °C, entity: number.unused}
  conditions:
    - {condition: state, entity_id: sensor.a_here, state: sensor.plain_text}
    - {condition: sun, after: sunset}
  variables:
    prefix: sensor.room
    unused: light.never_looked_up
  actions:
    - {action: light.do_here, target: {entity_id: !secret hidden_lamp, area_id: none}}
    - {action: light.do_here, target: {entity_id: "light.room_{{ trigger.id }}"}}
    - {action: light.do_here, target: {entity_id: "light.room{% if 1 %}_a{% endif %}"}}
    - {action: light.do_here, target: {entity_id: "{{ trigger.entity_id }}"}}
    - {action: light.do_here, data: {device_id: living-room-tv, area_id: 3, label_id: Tray-2}}
    - {action: "{{ 'notify.maybe' if 1 else 'notify.perhaps' }}"}
    - {enabled: "{{ false }}", action: notify.off_by_template}
    - {enabled: false, variables: {prefix: sensor.while_off}}
    - {action: recorder.purge_entities, data: {entity_id: sensor.long_gone}}
    - {action: python_script.set_state, data: {entity_id: sensor.made_by_python}}
    - {action: device_tracker.see, data: {dev_id: Old Van}}
    - {action: script.remember, data: {name: by_script, entity: sensor.stem}}
    - {action: scene.create, data: {scene_id: "saved_{{ trigger.id }}", entities: {}}}
    - action: light.do_here
      target:
        entity_id: [device_tracker.old_van, scene.kept, scene.by_script, scene.saved_hall]
    - event: custom
      event_data: {entity_id: sensor.in_a_payload}
    - action: light.do_here
      data:
        topic: sensor.topic
        message: >
          {% raw %}{{ states('sensor.in_raw') }}{% endraw %}
          {{ states(prefix ~ '_1') }} {{ states(['sensor.part', '1'] | join('_')) }}
          {% set id = 'sensor.stem' %}{% set id = id ~ '_2' %}{{ states(id) }}
          {{ states.sensor | selectattr('entity_id', 'match', 'sensor.rack') | list }}
          {{ states.sensor | map(attribute='entity_id') | select('search', 'sensor.bay') | list }}
          {{ 'sensor.sub' in trigger.entity_id }} {{ this.entity_id }} {{ states.light | count }}
          {{ is_state('sensor.a_here', 'light.second_argument') }} {{ distance(51.5, '0.1') }}
          {{ states.sensor[trigger.id].state }} {{ states[trigger.id].state }}
          {{ area_entities('kitchen') }} {{ area_entities('Kitchen') }}
          {{ ['sensor.x'] | map('replace', 'x', 'a_here') | map('states') | list }}
          {{ states.light | rejectattr('entity_id', 'in', ['light.left_out']) | list }}
          {{ trigger.entity_id != 'light.left_out' }} {{ device_id('nas.local') }}
          {{ states('sensor.made_by_python') }} {{ trigger.entity_id in 'sensor.long_text' }}
          {% macro again(n) %}{{ again(n) }}{% endmacro %}
