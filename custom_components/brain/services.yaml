add_todo:
  fields:
    text:
      required: true
      example: Descale the kettle
      selector:
        text:

ask:
  fields:
    question:
      required: true
      example: Is any window open upstairs?
      selector:
        text:
          multiline: true
    schema:
      example: '{"type": "object", "properties": {"open": {"type": "boolean"}}, "required": ["open"]}'
      selector:
        object:
    tools:
      default: read_only
      selector:
        select:
          translation_key: tools
          options:
            - read_only
            - house
            - full
    model:
      example: haiku
      selector:
        select:
          custom_value: true
          options:
            - default
            - haiku
            - sonnet
            - opus
    timeout:
      default: 300
      selector:
        number:
          min: 1
          max: 3600
          mode: box
          unit_of_measurement: s

check:

find_references:
  fields:
    id:
      required: true
      example: light.kitchen
      selector:
        text:

undo:
  fields:
    change_id:
      required: true
      selector:
        text:
    dry_run:
      default: false
      selector:
        boolean:
