views:
  - title: Home
    path: home
    type: sections
    badges:
      - { type: entity, entity: person.resident_1 }
      - { type: entity, entity: person.resident_2 }
      - { type: entity, entity: sensor.garden_temperature }
    sections:
      - type: grid
        cards:
          - { type: heading, heading: Lights and blinds }
          - { type: tile, entity: light.living_room_lights }
          - { type: tile, entity: light.kitchen_ceiling }
          - { type: tile, entity: light.hallway_ceiling }
          - { type: tile, entity: light.porch_lantern }
          - { type: tile, entity: cover.living_room_blind }
          - { type: tile, entity: scene.film_night }
          - { type: media-control, entity: media_player.television }
      - type: grid
        cards:
          - { type: heading, heading: Heating }
          - { type: thermostat, entity: climate.thermostat }
          - type: entities
            entities:
              - sensor.living_room_temperature
              - sensor.upstairs_temperature
              - input_number.comfort_temperature
              - input_datetime.wake_up_time
      - type: grid
        cards:
          - { type: heading, heading: Doors and routines }
          - { type: tile, entity: lock.front_door }
          - { type: tile, entity: alarm_control_panel.house }
          - { type: tile, entity: script.good_night }
          - { type: tile, entity: script.dinner_is_ready }
          - { type: tile, entity: input_boolean.guest_mode }
          - type: conditional
            conditions:
              - { condition: state, entity: input_boolean.guest_mode, state: "on" }
            card:
              type: markdown
              content: >
                Wi-Fi: {{ states('sensor.guest_wifi') }},
                {{ state_attr('sensor.guest_wifi', 'passphrase') }}

  - title: Appliances
    path: appliances
    cards:
      - type: gauge
        entity: sensor.house_power
        max: 6000
      - type: entities
        title: Power
        entities:
          - sensor.washing_machine_power
          - sensor.dishwasher_power
          - sensor.coffee_machine_power
      - type: entities
        title: Laundry
        entities:
          - input_select.laundry
          - counter.laundry_loads
