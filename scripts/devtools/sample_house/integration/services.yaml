report:
  name: Report
  description: Makes a device of the sample house report a new reading.
  fields:
    entity_id:
      name: Entity
      required: true
      selector:
        entity:
          integration: sample_house
    reading:
      name: Reading
      description: true or false, a number, or a state, as suits the entity.
      required: true
      example: true
      selector:
        object:

neglect:
  name: Neglect the house
  description: Plants a fault for each check to find. Use it once.
  fields:
    checks:
      name: Checks
      description: The ids of the checks. Leave it out for all of them.
      selector:
        text:
          multiple: true

remember:
  name: Remember five weeks
  description: Writes five weeks of made-up history into the recorder. It works once.
