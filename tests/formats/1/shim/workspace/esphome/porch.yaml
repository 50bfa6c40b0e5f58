esphome:
  name: "porch"
  friendly_name: "Porch"

esp32:
  board: "esp32dev"

logger:

api:
  encryption:
    key: !secret porch_api_key

ota:
  - platform: esphome
    password: !secret porch_ota_password

wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password
  ap:
    password: !secret porch_hotspot_password

captive_portal:
