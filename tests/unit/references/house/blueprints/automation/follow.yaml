blueprint:
  name: Follow
  domain: automation
  input:
    leader: {selector: {entity: {}}}
    word: {}
    more:
      input:
        followers: {selector: {target: {}}}
        afterwards: {selector: {action: {}}}
        veto: {default: input_boolean.veto} # missing: input_boolean.veto
variables: {word: !input word, veto: !input veto}
triggers: {trigger: state, entity_id: !input leader}
conditions: "{{ is_state(veto, 'off') }}"
actions:
  - {action: light.do_here, target: !input followers, data: {message: "{{ word }}"}}
  - sequence: !input afterwards
