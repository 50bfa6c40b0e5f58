blueprint:
  name: Nobody in
  description: On while none of a group of people is at home.
  domain: template
  input:
    people:
      name: People
      selector:
        entity:
          domain: group

variables:
  people: !input people

binary_sensor:
  state: "{{ is_state(people, 'not_home') }}"
