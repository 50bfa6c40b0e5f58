"""How large a YAML document comes out, with its aliases and includes written out."""

from dataclasses import dataclass

import yaml

from ...base import limits


class TooLargeError(yaml.YAMLError):
    """The document is more than we are willing to walk."""


@dataclass(slots=True)
class Extent:
    """It grows as a document is parsed, and raises when that passes a limit."""

    values: int = 0
    depth: int = 0
    aliased: int = 0
    """The characters that aliases repeat."""
    level: int = 0
    """How many collections are open."""

    def enter(self) -> None:
        """Open a collection."""
        self.level += 1
        if self.level > self.depth:
            self.add(Extent())

    def leave(self, items: int = 0) -> None:
        """Close a collection, and count its items."""
        self.level -= 1
        self.values += items
        if self.values > limits.YAML_VALUES:
            self.add(Extent())

    def add(self, part: Extent) -> None:
        """Count a value that stands at the present level."""
        self.values += part.values
        self.aliased += part.aliased
        self.depth = max(self.depth, self.level + part.depth)
        if self.depth > limits.YAML_DEPTH:
            raise TooLargeError(f"nested more than {limits.YAML_DEPTH} levels deep")
        if self.values > limits.YAML_VALUES:
            raise TooLargeError(f"it expands to more than {limits.YAML_VALUES} values")
        if self.aliased > limits.ALIASED_TEXT:
            raise TooLargeError(f"its aliases expand to more than {limits.ALIASED_TEXT} characters")
