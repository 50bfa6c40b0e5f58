automation: !include automations.yaml
script: !include scripts.yaml
scene: !include scenes.yaml
input_boolean: {lamp: {name: Lamp}, fan: {name: Fan}, bell: {}, safe: {}}
