# Written by hand
- id: dusk
  alias: dusk
  triggers: {trigger: event, event_type: dusk}
  actions:
    - action: homeassistant.turn_on
      target: {entity_id: input_boolean.lamp}
- id: airing
  alias: airing
  triggers: {trigger: event, event_type: airing}
  actions:
    - action: homeassistant.turn_on
      target: {entity_id: input_boolean.cellar_fan}
- id: porch
  alias: porch
  triggers: {trigger: event, event_type: porch}
  actions:
    - action: homeassistant.turn_on
      target: {entity_id: light.porch}
- id: attic
  alias: attic
  triggers: {trigger: event, event_type: attic}
  actions:
    - action: homeassistant.turn_on
      target: {entity_id: light.attic}
- id: shed
  alias: shed
  triggers: {trigger: event, event_type: shed}
  actions:
    - action: homeassistant.turn_on
      target: {entity_id: light.shed}
- id: stairs
  alias: stairs
  triggers: {trigger: event, event_type: stairs}
  actions:
    - action: homeassistant.turn_on
      target: {entity_id: light.stairs}
- id: pond
  alias: pond
  triggers: {trigger: event, event_type: pond}
  actions:
    - action: homeassistant.turn_on
      target: {entity_id: light.pond}
- id: garage
  alias: garage
  triggers:
    trigger: event
    event_type: garage
  actions:
    action: input_boolean.turn_on
    entity_id: input_boolean.lamp
- id: patio
  alias: patio
  triggers: {trigger: event, event_type: patio}
  actions:
    - action: homeassistant.turn_on
      target: {entity_id: light.patio}
- id: night
  alias: Night
  triggers:
    - trigger: event
      event_type: bedtime
  actions:
    - action: input_boolean.turn_off
      target:
        entity_id: input_boolean.lamp
