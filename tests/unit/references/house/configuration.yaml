# Model-labelled cases for the reference checks. A comment that says "missing:" and some ids marks
# a line on which exactly those must be reported; anything else reported is a false alarm.
# Every id that ends in _here exists.
homeassistant:
  packages: !include_dir_named packages
automation: !include automations/faults.yaml
automation quiet: !include automations/quiet.yaml
automation split: !include_dir_list automations/split
script: !include scripts.yaml
scene: !include scenes.yaml
template: !include templates.yaml
lovelace:
  dashboards:
    wall-tablet: {mode: yaml, title: Wall tablet, filename: dashboards/wall.yaml}
