"""A place in the configuration."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Location:
    """A file, relative to the config folder. What Home Assistant keeps itself has no line."""

    file: str
    line: int | None = None
    within: str | None = field(default=None, compare=False)
    """A named part, such as a dashboard's view, which says more than a file without a line."""

    def __str__(self) -> str:
        return (self.within or self.file) if self.line is None else f"{self.file}:{self.line}"

    def as_dict(self) -> dict[str, str | int | None]:
        """Return it as JSON data."""
        return {"file": self.file, "line": self.line}
