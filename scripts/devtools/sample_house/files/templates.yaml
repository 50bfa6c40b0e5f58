- sensor:
    - name: Upstairs temperature
      unique_id: upstairs_temperature
      device_class: temperature
      state_class: measurement
      unit_of_measurement: °C
      state: >
        {{ [
          states('sensor.bedroom_temperature'),
          states('sensor.bathroom_temperature'),
          states('sensor.office_temperature'),
        ] | select('is_number') | map('float') | list | average(none) }}

    # For the card that guests are shown.
    - name: Guest Wi-Fi
      unique_id: guest_wifi
      default_entity_id: sensor.guest_wifi
      icon: mdi:wifi
      state: Sample house guests
      attributes:
        passphrase: !secret guest_wifi_password

- binary_sensor:
    - name: Anything open
      unique_id: anything_open
      device_class: opening
      state: >
        {{ is_state('binary_sensor.front_door', 'on')
           or is_state('binary_sensor.bedroom_window', 'on') }}

- name: House empty
  unique_id: house_empty
  use_blueprint:
    path: sample_house/nobody_in.yaml
    input:
      people: group.residents
