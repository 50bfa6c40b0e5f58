"""Claude's tools. Importing a family registers its tools."""

from . import diagnosis, entities

__all__ = ["diagnosis", "entities"]
