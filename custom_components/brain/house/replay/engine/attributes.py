"""A state's attributes, which tell when one is read that the recorder does not keep."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, override

from homeassistant.util.read_only_dict import ReadOnlyDict


class Watched(ReadOnlyDict[str, Any]):  # type: ignore[misc]  # noqa: PLW1641
    """It lacks those attributes, so the reader goes on as if the entity had none."""

    def __init__(
        self, known: Mapping[str, Any], unknown: Collection[str], note: Callable[[str], None]
    ) -> None:
        super().__init__(known)
        self._unknown = unknown
        self._note = note

    def _read(self, name: object) -> None:
        if name in self._unknown and not super().__contains__(name):
            self._note(str(name))

    def _read_all(self) -> None:
        for name in self._unknown:
            self._read(name)

    def __missing__(self, name: str) -> Any:
        self._read(name)
        raise KeyError(name)

    @override
    def __contains__(self, name: object) -> bool:
        self._read(name)
        return super().__contains__(name)

    @override
    def get(self, name: str, default: Any = None, /) -> Any:
        self._read(name)
        return super().get(name, default)

    @override
    def items(self) -> Any:
        self._read_all()
        return super().items()

    @override
    def keys(self) -> Any:
        self._read_all()
        return super().keys()

    @override
    def values(self) -> Any:
        self._read_all()
        return super().values()

    @override
    def __iter__(self) -> Iterator[str]:
        self._read_all()
        return super().__iter__()

    @override
    def __eq__(self, other: object) -> bool:
        self._read_all()
        return super().__eq__(other)

    @override
    def __ne__(self, other: object) -> bool:
        return not self == other
