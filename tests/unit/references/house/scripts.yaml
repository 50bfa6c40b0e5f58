flash:
  fields:
    which: {example: light.only_an_example}
    picked: {selector: {entity: {}}, default: siren.only_a_default}
  sequence:
    - {action: light.do_here, target: {entity_id: "{{ which }}"}}
    - wait_for_trigger: {trigger: state, entity_id: sensor.glare} # missing: sensor.glare
remember:
  sequence:
    - {action: scene.create, data: {scene_id: "{{ name }}", entities: {}}}
