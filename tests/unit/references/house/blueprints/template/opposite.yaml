blueprint:
  name: Opposite
  domain: template
  input:
    original: {}
variables: {original: !input original}
binary_sensor:
  state: "{{ is_state(original, 'off') }}"
