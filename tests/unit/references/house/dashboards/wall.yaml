views:
  - title: about.us
    badges: [sensor.badge] # missing: sensor.badge
    sections:
      - cards:
          - {type: tile, entity: light.tile} # missing: light.tile
          - type: entities
            entities:
              - light.a_here
              - light.row # missing: light.row
              - {type: divider}
              - {entity: light.named_row, name: file.txt} # missing: light.named_row
          - type: button
            visibility:
              - {condition: state, entity: input_boolean.show, state: "on"} # missing: input_boolean.show
            tap_action:
              action: perform-action
              perform_action: light.do_here
              target: {entity_id: light.tapped} # missing: light.tapped
          - {type: picture-glance, camera_image: camera.yard, image: yard.jpg} # missing: camera.yard
          - {type: markdown, content: "{{ states('sensor.prose') }}"} # missing: sensor.prose
          - {type: tile, entity: light.put_aside, disabled: true}
          - {type: statistics-graph, entities: ["utility:gas"]}
          - type: custom:auto-entities
            filter:
              include:
                - {entity_id: "sensor.*_battery", options: {entity: this.entity_id}}
              exclude:
                - entity_id: sensor.unwanted
          - {type: custom:row, entity: this.entity_id}
          - {type: custom:decluttering-card, entity: "light.[[room]]"}
          - type: custom:button-card
            entity: "[[[ return 'light.' + variables.room ]]]"
            label: "[[[ return `{{ states('sensor.in_js') }}` ]]]"
          - {type: custom:config-template-card, entity: "${ 'light.' + room }"}
