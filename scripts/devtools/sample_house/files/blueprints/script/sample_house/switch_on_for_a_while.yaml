blueprint:
  name: Switch on for a while
  description: Turns a switch on, and off again some minutes later.
  domain: script
  input:
    switch:
      name: Switch
      selector:
        entity:
          domain: switch
    minutes:
      name: Minutes
      selector:
        number:
          min: 1
          max: 120

mode: restart
sequence:
  - action: switch.turn_on
    target:
      entity_id: !input switch
  - delay:
      minutes: !input minutes
  - action: switch.turn_off
    target:
      entity_id: !input switch
