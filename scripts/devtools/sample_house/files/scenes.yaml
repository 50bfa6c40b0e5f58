- id: film_night
  name: Film night
  icon: mdi:movie-open
  entities:
    light.living_room_ceiling:
      state: "off"
    light.living_room_lamp:
      state: "on"
      brightness: 60
    cover.living_room_blind:
      state: closed
      current_position: 0

- id: morning
  name: Morning
  icon: mdi:weather-sunset-up
  entities:
    light.bedside_lamp:
      state: "on"
      brightness: 120
    light.kitchen_ceiling:
      state: "on"
      brightness: 255
    cover.bedroom_blind:
      state: open
      current_position: 100
