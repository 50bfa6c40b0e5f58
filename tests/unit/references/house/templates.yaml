- sensor:
    - name: Feels like
      unique_id: feels
      default_entity_id: sensor.not_yet_there
      state: "{{ states('sensor.gust') }}" # missing: sensor.gust
      attributes:
        action: plain.word
        since: "{{ states.sensor.calm.last_changed }}" # missing: sensor.calm
  switch:
    - name: Boost
      state: "{{ is_state('switch.a_here', 'on') }}"
      turn_on:
        action: shell_command.boost # missing: shell_command.boost
      turn_off:
        - {action: light.do_here, target: {entity_id: switch.relay}} # missing: switch.relay
- triggers: {trigger: state, entity_id: sensor.meter} # missing: sensor.meter
  variables: {other: sensor.tariff} # missing: sensor.tariff
  sensor:
    - {name: First, state: "1"}
    - {name: Second, state: "{{ states(other) }}"}
- name: Shut
  use_blueprint:
    path: opposite.yaml
    input: {original: binary_sensor.hatch} # missing: binary_sensor.hatch
