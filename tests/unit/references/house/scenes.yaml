- name: Supper
  entities:
    light.a_here: "on"
    light.table: {state: "on", effect: slow.fade} # missing: light.table
  metadata:
    light.left_in_metadata: {entity_only: true}
