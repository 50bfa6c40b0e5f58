blueprint:
  name: Light on motion
  description: Keeps a light on for as long as someone moves about.
  domain: automation
  input:
    sensor:
      name: Motion sensor
      selector:
        entity:
          domain: binary_sensor
    lights:
      name: Lights
      selector:
        target:
          entity:
            domain: light

mode: restart
triggers:
  - trigger: state
    entity_id: !input sensor
    to: "on"
    id: moving
  - trigger: state
    entity_id: !input sensor
    from: "on"
    to: "off"
    for: "00:02:00"
actions:
  - if:
      - condition: trigger
        id: moving
    then:
      - action: light.turn_on
        target: !input lights
    else:
      - action: light.turn_off
        target: !input lights
