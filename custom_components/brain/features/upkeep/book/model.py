"""The book, and what it is written from."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Self

from ....base.formats import rebuilt
from ....base.storage import Stored
from ....base.texts import Message

GONE = "gone"
"""Stands for the domain of an entity that a source names and the house no longer has."""


class Kind(StrEnum):
    """What a source is."""

    FACT = "fact"
    ROOM = "room"
    AUTOMATION = "automation"
    SCRIPT = "script"
    SCENE = "scene"


@dataclass(frozen=True, slots=True)
class Source:
    """Something that a statement can rest on, masked."""

    kind: Kind
    name: str
    """A fact's is its text."""
    content: str = ""

    @property
    def label(self) -> Message:
        """Return what the book calls it."""
        return Message(f"book_source_{self.kind}", {"name": self.name})


@dataclass(frozen=True, slots=True)
class Statement:
    """A sentence or two, with the labels of its sources."""

    text: str
    sources: tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class Chapter:
    """Statements under a heading."""

    title: str
    statements: tuple[Statement, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Book:
    """One edition."""

    at: datetime
    language: str
    chapters: tuple[Chapter, ...]
    digest: str
    """Of what it was written from."""
    left_out: int
    """How many sources did not fit the prompt."""

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        chapters = [
            {
                "title": chapter.title,
                "statements": [
                    {"text": one.text, "sources": [label.to_stored() for label in one.sources]}
                    for one in chapter.statements
                ],
            }
            for chapter in self.chapters
        ]
        plain = {"language": self.language, "digest": self.digest, "left_out": self.left_out}
        return plain | {"at": self.at.isoformat(), "chapters": chapters}

    @classmethod
    def from_stored(cls, stored: Stored) -> Self:
        """Rebuild a book from `to_stored`."""
        chapters = tuple(
            Chapter(
                chapter["title"],
                tuple(
                    Statement(one["text"], tuple(map(Message.from_stored, one["sources"])))
                    for one in chapter["statements"]
                ),
            )
            for chapter in stored["chapters"]
        )
        typed: Stored = {"at": datetime.fromisoformat(stored["at"]), "chapters": chapters}
        return rebuilt(cls, stored | typed)
