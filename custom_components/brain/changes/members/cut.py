"""Cuts items out of a YAML file's lists and mappings, and leaves every other byte. It blocks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
import re
from typing import Any
from weakref import WeakKeyDictionary

import yaml

from ...house.files.nodes import Scalar, SourceFile
from ..splice.outline import Part, outline

type _Place = tuple[int, int]
type _Lineage = tuple[Part, ...]
"""A part, then what holds it, and so on up to the root."""

_ACTION_KEYS = ("action", "service")
_SCENE_NOTES = "metadata"
_LINE_END = re.compile(r"[ \t]*(?:#[^\r\n]*)?(?:\r\n|\r|\n|\Z)")
_COMMA = re.compile(r"[ \t]*,[ \t]*")
_BEFORE_ITEM = re.compile(r" *- +")

_STRINGS: WeakKeyDictionary[SourceFile, dict[_Place, _Lineage]] = WeakKeyDictionary()


class UnsafeCutError(Exception):
    """The cut would empty a list, or change more than was meant."""


@dataclass(frozen=True, slots=True)
class _Edit:
    start: int
    end: int
    text: str = ""


class Cut:
    """The removal of members, each given with the string that names it.

    Making one raises `UnsafeCutError`, and costs little once its file has been seen.
    """

    def __init__(self, source: SourceFile, members: Iterable[tuple[str, Scalar]]) -> None:
        self._source = source
        self._edits: list[_Edit] = []
        self._gone: set[int] = set()
        self._reworded: dict[int, str] = {}
        named: dict[_Place, set[str]] = defaultdict(set)
        for member, scalar in members:
            named[scalar.line, scalar.column].add(member)
        holders: dict[int, _Lineage] = {}
        for place, ids in named.items():
            lineage = _strings(source).get(place)
            # Whoever uses an anchor would lose the member too.
            if lineage is None or len(lineage) == 1 or any(map(_anchor, lineage)):
                raise UnsafeCutError
            if "," in (lineage[0].text or ""):
                self._reword(lineage[0], ids)
                continue
            item, *holder = _item_of(lineage)
            self._gone.add(id(item))
            holders[id(holder[0])] = tuple(holder)
        for holder_lineage in holders.values():
            self._cut_from(holder_lineage[0])
            self._cut_notes(holder_lineage)

    def text(self) -> str:
        """Return the new text. It is parsed again, and refused if anything else differs."""
        text = self._source.text
        for edit in sorted(self._edits, key=lambda edit: -edit.start):
            text = text[: edit.start] + edit.text + text[edit.end :]
        try:
            new, _ = outline(text)
        except yaml.YAMLError:
            raise UnsafeCutError from None
        old = next(iter(_strings(self._source).values()))[-1]
        if new is None or self._meaning(new) != self._meaning(old):
            raise UnsafeCutError
        return text

    def _meaning(self, part: Part) -> tuple[Any, ...]:
        kept = (item for item in _items(part) if id(item[0]) not in self._gone)
        return (
            type(part.event),
            getattr(part.event, "anchor", None),
            getattr(part.event, "tag", None),
            self._reworded.get(id(part), part.text),
            [self._meaning(child) for item in kept for child in item],
        )

    def _reword(self, part: Part, ids: set[str]) -> None:
        """Cut from a string of ids with commas between them."""
        old, start, end = part.text or "", self._at(part.start), self._at(part.end)
        kept = [word for word in old.split(",") if word.strip().lower() not in ids]
        new, at = ",".join(kept).strip(), self._source.text.find(old, start, end)
        if at < 0 or not new.strip(", "):
            raise UnsafeCutError
        self._edits.append(_Edit(at, at + len(old), new))
        self._reworded[id(part)] = new

    def _cut_notes(self, lineage: _Lineage) -> None:
        """Cut what the scene editor has noted about the same entities, beside their list."""
        holder, *above = lineage
        gone = {key.text for key, _ in holder.pairs() if id(key) in self._gone}
        for key, notes in above[0].pairs() if above else ():
            if key.text != _SCENE_NOTES or _has_anchor(notes):
                continue
            going = [entity for entity, _ in notes.pairs() if entity.text in gone]
            if len(going) < len(notes.pairs()):
                self._gone.update(map(id, going))
                self._cut_from(notes)
            elif going and key is not above[0].children[0]:
                self._gone.add(id(key))
                self._cut_from(above[0])

    def _cut_from(self, holder: Part) -> None:
        items = _items(holder)
        going = [index for index, item in enumerate(items) if id(item[0]) in self._gone]
        if len(going) == len(items) or any(_has_anchor(p) for i in going for p in items[i]):
            raise UnsafeCutError
        if holder.is_block:
            self._edits += (self._block_edit(items[index], holder) for index in going)
        else:
            self._edits += (self._flow_edit(items, *run) for run in _runs(items, going))

    def _block_edit(self, item: tuple[Part, ...], holder: Part) -> _Edit:
        (line, column), end = item[0].start, item[-1].end
        head = self._source.line(line)[:column]
        if not _BEFORE_ITEM.fullmatch(head) if holder.is_list else head.strip():
            raise UnsafeCutError
        # A block scalar ends where the next line begins.
        if end[1] == 0:
            return _Edit(self._at((line, 0)), self._at(end))
        if (rest := _LINE_END.match(self._source.text, self._at(end))) is None:
            raise UnsafeCutError
        return _Edit(self._at((line, 0)), rest.end())

    def _flow_edit(self, items: list[tuple[Part, ...]], first: int, last: int) -> _Edit:
        text, start, end = self._source.text, items[first][0].start, items[last][-1].end
        following = items[last + 1][0].start if last + 1 < len(items) else None
        if following and following[0] == end[0]:
            return _Edit(self._at(start), self._at(following))
        if first and (previous := items[first - 1][-1].end)[0] == start[0]:
            return _Edit(self._at(previous), self._at(end))
        comma = _COMMA.match(text, self._at(end))
        if following and not comma:
            raise UnsafeCutError
        stop = comma.end() if comma else self._at(end)
        alone = not self._source.line(start[0])[: start[1]].strip()
        if alone and (rest := _LINE_END.match(text, stop)):
            return _Edit(self._at((start[0], 0)), rest.end())
        return _Edit(self._at(start), stop)

    def _at(self, place: _Place) -> int:
        return self._source.line_starts[place[0]] + place[1]


def _strings(source: SourceFile) -> dict[_Place, _Lineage]:
    """Return each scalar of a file by where it begins."""

    def walk(lineage: _Lineage) -> Iterator[_Lineage]:
        if lineage[0].text is not None:
            yield lineage
        for child in lineage[0].children:
            yield from walk((child, *lineage))

    if (strings := _STRINGS.get(source)) is None:
        root, _ = outline(source.text)
        strings = _STRINGS[source] = {one[0].start: one for one in (walk((root,)) if root else ())}
    return strings


def _item_of(lineage: _Lineage) -> _Lineage:
    """Return the list item or the key that goes with a member. A notifier is a whole mapping."""
    part, holder, *above = lineage
    key = next((key for key, value in holder.pairs() if value is part), None)
    if key is None:
        return lineage
    if key.text in _ACTION_KEYS and above and above[0].is_list:
        return lineage[1:]
    raise UnsafeCutError


def _items(holder: Part) -> list[tuple[Part, ...]]:
    return [*holder.pairs()] if holder.is_mapping else [(child,) for child in holder.children]


def _runs(items: list[tuple[Part, ...]], going: list[int]) -> list[tuple[int, int]]:
    """Return the first and last of each stretch of neighbours that share a line."""
    runs: list[tuple[int, int]] = []
    for index in going:
        follows = bool(runs) and runs[-1][1] == index - 1
        if follows and items[index - 1][-1].end[0] == items[index][0].start[0]:
            runs[-1] = (runs[-1][0], index)
        else:
            runs.append((index, index))
    return runs


def _anchor(part: Part) -> str | None:
    return None if isinstance(part.event, yaml.AliasEvent) else getattr(part.event, "anchor", None)


def _has_anchor(part: Part) -> bool:
    return bool(_anchor(part)) or any(map(_has_anchor, part.children))
