id: in_a_folder
triggers: {trigger: state, entity_id: valve.main} # missing: valve.main
actions: []
