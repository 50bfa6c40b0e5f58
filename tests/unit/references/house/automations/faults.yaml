- id: triggers
  trigger_variables:
    door: binary_sensor.cellar_door # missing: binary_sensor.cellar_door
  triggers:
    - {trigger: state, entity_id: [sensor.a_here, Sensor.Loft_Damp]} # missing: sensor.loft_damp
    - {platform: time, at: input_datetime.wake} # missing: input_datetime.wake
    - trigger: time
      at:
        - "07:00:00"
        - {entity_id: sensor.next_bus, offset: "-00:05:00"} # missing: sensor.next_bus
    - {trigger: template, value_template: "{{ is_state(door, 'on') }}"}
    - triggers:
        - {trigger: zone, entity_id: person.a_here, zone: zone.allotment, event: leave} # missing: zone.allotment
    - trigger: event
      event_type: call_service
      event_data: {service_data: {entity_id: scene.reading}} # missing: scene.reading
  actions: []

- id: new_syntax
  triggers:
    - trigger: temperature.crossed_threshold
      target: {area_id: boot_room} # missing: boot_room
      options:
        threshold:
          type: above
          value: {active_choice: entity, entity: input_number.too_warm} # missing: input_number.too_warm
  conditions:
    - condition: light.is_on
      target: {floor_id: attic, label_id: [festive]} # missing: attic festive
  actions: []

- id: conditions
  triggers: {trigger: event, event_type: go}
  conditions:
    - {condition: time, after: input_datetime.quiet_from, before: "23:00"} # missing: input_datetime.quiet_from
    - condition:
        - {condition: state, entity_id: sensor.a_here, state: [x, input_text.word]} # missing: input_text.word
    - condition: not
      conditions: "{{ has_value('sensor.well') }}" # missing: sensor.well
  actions:
    - condition: "{{ states('sensor.butt') }}" # missing: sensor.butt
    - {condition: numeric_state, entity_id: sensor.a_here, below: number.floor} # missing: number.floor

- id: calls
  trigger: {platform: event, event_type: go}
  action:
    - action: notify.Old_Tablet # missing: notify.old_tablet
      data:
        message: Look
        data: {entity_id: camera.drive} # missing: camera.drive
    - service: light.do_here
      data_template: {entity_id: light.larder} # missing: light.larder
    - action: light.do_here
      target: {device_id: 0123456789abcdef0123456789abcdef} # missing: 0123456789abcdef0123456789abcdef
      data:
        enabled: false
        media_player_entity_id: media_player.shower # missing: media_player.shower
        group_members: [media_player.a_here, media_player.patio] # missing: media_player.patio
    - action: scene.apply
      data:
        entities:
          light.a_here: "on"
          cover.awning: open # missing: cover.awning
    - action: scene.create
      data: {scene_id: kept, snapshot_entities: [fan.desk]} # missing: fan.desk
    - parallel:
        - action: rest_command.bell # missing: rest_command.bell
        - sequence:
            - delay: "{{ states('input_number.pause') }}" # missing: input_number.pause
    - repeat:
        sequence: {scene: scene.dawn} # missing: scene.dawn
        until: {condition: state, entity_id: lock.gate, state: locked} # missing: lock.gate
    - enabled: "{{ is_state('input_boolean.testing', 'on') }}" # missing: input_boolean.testing
      stop: Enough
    - enabled: false
      action: scene.create
      data: {scene_id: never, snapshot_entities: [light.a_here]}
    - scene: scene.never # missing: scene.never

- id: through_variables
  triggers: {trigger: event, event_type: go}
  variables:
    lamp: light.landing # missing: light.landing
    rooms:
      east: {heat: climate.east, title: east.wing} # missing: climate.east
  actions:
    - {action: light.do_here, target: {entity_id: "{{ lamp }}"}}
    - {action: light.do_here, target: {entity_id: "{{ rooms[trigger.id].heat }}"}}
    - repeat:
        for_each: [switch.a_here, switch.pond] # missing: switch.pond
        sequence: {action: light.do_here, target: {entity_id: "{{ repeat.item }}"}}
    - if: "{{ now().hour > 8 }}"
      then: {variables: {speaker: media_player.day}} # missing: media_player.day
      else: {variables: {speaker: media_player.a_here}}
    - {action: light.do_here, target: "{{ {'entity_id': speaker} }}"}
    - action: script.flash
      data: {which: light.stairs, note: see.above} # missing: light.stairs
    - action: script.turn_on
      target: {entity_id: script.flash}
      data: {variables: {picked: siren.yard}} # missing: siren.yard

- id: templates
  triggers: {trigger: event, event_type: go}
  actions:
    - action: light.do_here
      target:
        entity_id: >
          {% if now().hour < 7 %}
            light.night {# missing: light.night #}
          {% else %}
            light.a_here, light.noon {# missing: light.noon #}
          {% endif %}
      data:
        message: |
          {# states('sensor.rain') stood here first #}
          {{ states['sensor.rain'].state }} {# missing: sensor.rain #}
          {{ expand('light.a_here', ['group.loft']) }} {# missing: group.loft #}
          {{ ['sensor.a_here', 'sensor.hail'] | map('states') | list }} {# missing: sensor.hail #}
          {{ ['switch.pump'] | select('is_state', 'on') | list }} {# missing: switch.pump #}
          {{ 'sensor.mist' is has_value }} {# missing: sensor.mist #}
          {% set probe = 'sensor.probe' %} {# missing: sensor.probe #}
          {{ states(probe) }}
          {% for id, word in {'sensor.fog': 'x.y'}.items() %} {# missing: sensor.fog #}
          {{ states(id) }} {{ word }} {% endfor %}
          {% macro show(id) %}{{ states(id) }}{% endmacro %}
          {{ show('sensor.dew') }} {# missing: sensor.dew #}
          {{ trigger.entity_id == 'sensor.sleet' }} {# missing: sensor.sleet #}
          {{ area_entities('Boot room') }} {# missing: Boot room #}
          {{ states(iif(true, 'sensor.a_here', 'sensor.ice')) }} {# missing: sensor.ice #}
          {% set ns = namespace(all=[]) %}
          {% set ns.all = ns.all + ['sensor.frost'] %} {# missing: sensor.frost #}
          {% for id in ['sensor.rime'] %} {# missing: sensor.rime #}
          {% set ns.all = ns.all + [id] %}{% endfor %}
          {{ expand(ns.all | union(['sensor.snow'])) }} {# missing: sensor.snow #}
    - action: light.do_here
      target:
        entity_id: "light.a_here{% if 1 %}, light.extra{% endif %}" # missing: light.extra
    - action: light.do_here
      target:
        entity_id: "[{% if 1 %}'light.spelt',{% endif %} 'light.a_here']" # missing: light.spelt
      data:
        agent_id: conversation.butler # missing: conversation.butler
        message: >
          {# sensor.folded #}
          {{ states('sensor.folded') }} {# missing: sensor.folded #}
    - {action: scene.create, data: {scene_id: "{{ a }}_{{ b }}", entities: {}}}
    - scene: scene.not_hidden # missing: scene.not_hidden

- alias: No id
  triggers: &shared
    - {trigger: state, entity_id: sensor.by_anchor} # missing: sensor.by_anchor
  actions: []

- triggers: *shared
  actions: {action: notify.nameless} # missing: notify.nameless

- id: from_blueprint
  use_blueprint:
    path: follow.yaml
    input:
      leader: binary_sensor.porch # missing: binary_sensor.porch
      followers: {entity_id: [light.a_here, light.path]} # missing: light.path
      word: just.text
      afterwards:
        - action: notify.pager # missing: notify.pager
        - {enabled: false, action: notify.fax}
