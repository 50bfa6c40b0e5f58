residents:
  name: Residents
  entities:
    - person.resident_1
    - person.resident_2
