"""Finds the names that a mistyped one may have meant, among thousands."""

from collections.abc import Sequence
from math import ceil, floor

SIMILAR_ENOUGH = 0.8
"""The share of the two names' letters that they have in common, in order."""
_PIECE = 4
_FEW = 6
_MISTYPED_PIECES = 2


class Names:
    """Names to choose from."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._text = " ".join(names)
        self._by_piece: dict[str, list[str]] = {}
        self._like: dict[str, list[str]] = {}

    def like(self, wanted: str) -> list[str]:
        """Return those that are close to a name, the closest first."""
        if wanted not in self._like:
            places: dict[str, int] = {}
            for at, letter in enumerate(wanted):
                places[letter] = places.get(letter, 0) | 1 << at
            scores = [(-_similarity(places, len(wanted), n), n) for n in self._shortlist(wanted)]
            self._like[wanted] = [
                name for score, name in sorted(scores) if -score >= SIMILAR_ENOUGH
            ]
        return self._like[wanted]

    def _shortlist(self, wanted: str) -> set[str]:
        pieces = [wanted[at : at + _PIECE] for at in range(0, len(wanted) - _PIECE, _PIECE)]
        pieces.append(wanted[-_PIECE:])
        # From both ends, as a mistyped piece may happen to be part of other names.
        names = {*self._narrowed(pieces), *self._narrowed(pieces[::-1])}
        ratio = SIMILAR_ENOUGH / (2 - SIMILAR_ENOUGH)
        lengths = range(floor(len(wanted) * ratio), ceil(len(wanted) / ratio) + 1)
        return {name for name in names if len(name) in lengths}

    def _narrowed(self, pieces: list[str]) -> Sequence[str]:
        """Keep the names that hold each piece in turn, passing over a few that none holds."""
        names, spare = self._names, max(_MISTYPED_PIECES, len(pieces) // 2)
        for piece in pieces:
            if len(names) <= _FEW:
                break
            if holding := self._holding(piece, names):
                names = holding
            elif (spare := spare - 1) < 0:
                return ()
        return names

    def _holding(self, piece: str, names: Sequence[str]) -> list[str]:
        if names is not self._names:
            return [name for name in names if piece in name]
        if piece not in self._by_piece:
            held = piece in self._text
            self._by_piece[piece] = [name for name in names if piece in name] if held else []
        return self._by_piece[piece]


def _similarity(places: dict[str, int], length: int, name: str) -> float:
    """Compare by the longest common subsequence, with a bit for each letter of the wanted name."""
    unmatched = every = (1 << length) - 1
    for letter in name:
        if letter in places:
            matched = unmatched & places[letter]
            unmatched = (unmatched + matched) | (unmatched - matched)
    return 2 * (length - (unmatched & every).bit_count()) / (length + len(name))
