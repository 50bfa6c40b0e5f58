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
