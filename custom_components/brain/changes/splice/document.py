"""One file's list of automations or scenes, or its mapping of scripts, as text that can be cut."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
import re
from typing import Any

import yaml

from ...base.errors import InvalidRequestError
from ...house.files.nodes import SourceFile, Tagged, as_dict
from ...house.files.parser import parse
from .outline import Part, outline

BOM = "\ufeff"
_NOTHING = ("", "~", "null")


class Shape(StrEnum):
    """How a file holds entries."""

    LIST = "list"
    MAPPING = "mapping"
    ALONE = "alone"
    """The file is one entry, as under `!include_dir_list`."""


@dataclass(frozen=True)
class Document:
    """The entries under `path` in a file. Every method blocks."""

    file: str
    path: Sequence[str]
    shape: Shape
    text: str | None

    def find(self, key: str) -> list[Any]:
        """Return each entry that has this id, or for scripts this key."""
        return [entry for its_key, entry in self.entries if its_key == key]

    def lines_of(self, key: str) -> list[str]:
        """Return an entry's lines, without their indent and their ends."""
        start, end = self._span(key)
        return [
            line.rstrip("\r\n").removeprefix(" " * self._indent) for line in self._lines[start:end]
        ]

    def spelt(self, key: str, config: dict[str, Any]) -> list[str]:
        """Return the lines of a new entry, in the style of those that are there."""
        root = self._outline[0]
        nested = [pair for pair in (root.all_pairs() if root else ()) if pair[1].is_block]
        indented = next((v.start[1] > k.start[1] for k, v in nested if v.is_list), False)
        width = next((v.start[1] - k.start[1] for k, v in nested if v.is_mapping), 2)

        class Dumper(yaml.SafeDumper):
            def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
                super().increase_indent(flow, indentless and not indented)

            def ignore_aliases(self, data: Any) -> bool:
                return True

        Dumper.add_representer(str, _represent_text)
        data = {Shape.LIST: [config], Shape.MAPPING: {key: config}, Shape.ALONE: config}[self.shape]
        options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 1 << 20}
        text: str = yaml.dump(data, Dumper=Dumper, indent=width, **options)
        return text.removesuffix("...\n").removesuffix("\n").split("\n")

    def with_entry(self, key: str, lines: list[str] | None) -> str | None:
        """Return the text with the entry added, replaced or, given no lines, removed.

        It is parsed again, and refused unless that entry is all that differs.
        """
        if lines is None and self.shape is Shape.ALONE:
            return None
        kept = list(self._lines)
        start, end = self._span(key) if self.find(key) else self._make_room(kept)
        if start and not kept[start - 1].endswith(("\n", "\r")):
            kept[start - 1] += self._line_end
        indent = " " * self._indent
        kept[start:end] = [
            f"{indent if line else ''}{line}{self._line_end}" for line in lines or ()
        ]
        text = (BOM if (self.text or "").startswith(BOM) else "") + "".join(kept)
        self._check(Document(self.file, self.path, self.shape, text), key, lines)
        return text

    def _check(self, new: Document, key: str, lines: list[str] | None) -> None:
        try:
            ours = Document(self.file, (), self.shape, "\n".join([*(lines or ()), ""])).entries
            sound = new._without(key) == self._without(key) and new.find(key) == [
                e for _, e in ours
            ]
        except yaml.YAMLError:
            sound = False
        if not sound:
            open_ended = not self.find(key) and not (self.text or "\n").endswith(("\n", "\r"))
            raise self._refusal("splice_line_end" if open_ended else "splice_entangled")

    def _without(self, key: str) -> tuple[list[Any], Any]:
        """Return the other entries, and all else in the file."""
        others = [pair for pair in self.entries if pair[0] != key]
        return others if self.shape is not Shape.ALONE else [], _apart_from(self._value, self.path)

    @cached_property
    def _source(self) -> SourceFile:
        return SourceFile(self.file, (self.text or "").removeprefix(BOM))

    @cached_property
    def _lines(self) -> list[str]:
        return [line for line in self._source.lines() if line]

    @cached_property
    def _line_end(self) -> str:
        found = re.search(r"\r\n|\n|\r", self._source.text)
        return found[0] if found else "\n"

    @cached_property
    def _value(self) -> Any:
        return parse(self._source)

    @cached_property
    def _outline(self) -> tuple[Part | None, int | None]:
        return outline(self._source.text)

    @cached_property
    def entries(self) -> list[tuple[str | None, Any]]:
        """Return each entry with its id or key."""
        held = self._value
        for key in self.path:
            held = as_dict(held).get(key)
        if self.shape is Shape.MAPPING:
            return list(as_dict(held).items())
        items = held if isinstance(held, list) else [held] * bool(held)
        return [(as_dict(item).get("id"), item) for item in items]

    @cached_property
    def _holder(self) -> tuple[Part | None, Part | None]:
        """Return the key of the part that holds the entries, and that part."""
        key, part = None, self._outline[0]
        for name in self.path:
            pairs = [pair for pair in part.pairs() if pair[0].text == name] if part else []
            if len(pairs) != 1 or not (part and part.is_block):
                raise self._refusal("splice_shape")
            key, part = pairs[0]
        if part and not _is_empty(part):
            fits = part.is_list if self.shape is Shape.LIST else part.is_mapping
            if not (fits and part.is_block):
                raise self._refusal("splice_shape")
        return key, part

    @cached_property
    def _indent(self) -> int:
        key, part = self._holder
        if part is None or _is_empty(part):
            return key.start[1] + 2 if key else 0
        line = self._lines[self._first_line(part, part.children[0])]
        return len(line) - len(line.lstrip(" "))

    def _first_line(self, holder: Part, child: Part) -> int:
        """Return the line on which an entry begins: in a list, that of its dash."""
        line, column = child.start
        lead = self._lines[line][:column].strip()
        while holder.is_list and lead[:1] in ("", "#") and line > 0:
            line -= 1
            lead = self._lines[line].strip()
        if lead.partition("#")[0].strip() != ("-" if holder.is_list else ""):
            raise self._refusal("splice_shape")
        return line

    def _line_after(self, part: Part) -> int:
        line, column = part.end
        end = min(line + bool(column), len(self._lines))
        while end > part.start[0] + 1 and not self._lines[end - 1].strip():
            end -= 1
        return end

    def _span(self, key: str) -> tuple[int, int]:
        holder = self._holder[1]
        if holder is None or isinstance(self.find(key)[0], Tagged):
            raise self._refusal("splice_shape")
        if self.shape is Shape.ALONE:
            spans = [(holder.children[0], holder)]
        elif self.shape is Shape.MAPPING:
            spans = [pair for pair in holder.pairs() if pair[0].text == key]
        else:
            keys = (its_key for its_key, _ in self.entries)
            spans = [(p, p) for p, its in zip(holder.children, keys, strict=True) if its == key]
        if len(spans) != 1:
            raise InvalidRequestError("duplicate_entry", id=key, files=self.file)
        return self._first_line(holder, spans[0][0]), self._line_after(spans[0][1])

    def _make_room(self, lines: list[str]) -> tuple[int, int]:
        """Return the lines in whose place a new entry goes, having taken out any `[]`."""
        key, holder = self._holder
        if holder and _is_empty(holder) and holder.start != holder.end:
            (line, first), (last_line, last) = holder.start, holder.end
            before, after = lines[line][:first].rstrip(" "), lines[last_line][last:]
            if line != last_line:
                raise self._refusal("splice_shape")
            if not (before + after).strip():
                return line, line + 1
            lines[line] = before + after if before else after.lstrip(" ")
        if key and holder:
            end = holder.start[0] + 1 if _is_empty(holder) else self._line_after(holder)
        else:
            end = len(lines) if self._outline[1] is None else self._outline[1]
        return end, end

    def _refusal(self, key: str) -> InvalidRequestError:
        return InvalidRequestError(key, file=self.file)


def _is_empty(part: Part) -> bool:
    return not part.children if part.is_list or part.is_mapping else part.text in _NOTHING


def _apart_from(value: Any, path: Sequence[str]) -> Any:
    if not path:
        return None
    return {k: _apart_from(v, path[1:]) if k == path[0] else v for k, v in as_dict(value).items()}


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    """Write a template of several lines as a block, unless what follows could run into it."""
    style = "|" if "\n" in text and not text.endswith("\n\n") and text.strip() else None
    if re.search(r"[\r\x85\u2028\u2029]", text) or ("\n" in text and style is None):
        style = '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)
