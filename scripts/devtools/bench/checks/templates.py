"""Templates of the kinds that people write, put together at random so that few are alike."""

from collections.abc import Callable
from random import Random

_NUMBERS = (
    "states('{sensor}') | float(0)",
    "states('{sensor}') | int({n})",
    "states('{sensor}') | float",
    "states.{sensor}.state | float(0)",
    "state_attr('{climate}', 'temperature') | float({n})",
    "(states('{sensor}') | float(0) + {n})",
    "state_attr('{cover}', 'current_position') | int(0)",
)
_TESTS = (
    "{number} > {n}",
    "{number} <= {n}",
    "{number} < {other_number}",
    "is_state('{binary_sensor}', 'off')",
    "not is_state('{light}', 'on')",
    "states('{media_player}') in ['playing', 'paused']",
    "has_value('{sensor}')",
    "(now() - states.{binary_sensor}.last_changed).total_seconds() > {n}",
    "expand('{light}', '{switch}') | selectattr('state', 'eq', 'on') | list | count > 0",
)
_CONDITIONS = (
    "{{{{ {test} }}}}",
    "{{{{ {test} and {other_test} }}}}",
    "{{{{ {test} or now().hour > {hour} }}}}",
    "{{% set level = {number} %}}\n{{{{ level > {n} }}}}",
)
_TEXTS = (
    "The {room} reads {{{{ {number} }}}}.",
    "{{{{ trigger.id }}}} in the {room}: {{{{ {number} | round(1) }}}}",
    "{{% if {test} %}}Check the {room}{{% else %}}All is well{{% endif %}}",
    "{{{{ 'Look at' if {test} else 'Leave' }}}} the {room}",
    (
        "{{% for one in ['{light}', '{switch}'] if is_state(one, 'on') %}}\n"
        "{{{{ state_attr(one, 'friendly_name') }}}} is on.\n{{% endfor %}}"
    ),
)
_AMOUNTS = (
    "{{{{ {number} }}}}",
    "{{{{ {n} if {test} else {hour} }}}}",
    "{{{{ [{number}, {n}] | min }}}}",
    "{{{{ ({number} * 0.{hour}) | round(0) }}}}",
)
_PARTS = {"number": _NUMBERS, "test": _TESTS}


class Templates:
    """Writes templates about one room. `entity` gives an entity id of a domain."""

    def __init__(self, random: Random, room: str, entity: Callable[[str], str]) -> None:
        self._random = random
        self._room = room
        self._entity = entity

    def condition(self) -> str:
        """Return one that is true or false."""
        return self._one_of(_CONDITIONS)

    def text(self) -> str:
        """Return one that is a message."""
        return self._one_of(_TEXTS)

    def amount(self) -> str:
        """Return one that is a number."""
        return self._one_of(_AMOUNTS)

    def __getitem__(self, field: str) -> object:
        if forms := _PARTS.get(field.removeprefix("other_")):
            return self._one_of(forms)
        if field in ("n", "hour"):
            return self._random.randint(1, 99 if field == "n" else 23)
        return self._room.lower() if field == "room" else self._entity(field)

    def _one_of(self, forms: tuple[str, ...]) -> str:
        return self._random.choice(forms).format_map(self)
