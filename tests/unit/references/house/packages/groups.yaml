group:
  long_form:
    entities: [light.a_here, light.shed] # missing: light.shed
  short_form: light.a_here, light.barn # missing: light.barn
light:
  - platform: group
    name: Outside
    entities:
      - light.a_here
      - light.gate # missing: light.gate
