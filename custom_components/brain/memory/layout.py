"""The words of the document's format. Each language is read, whatever the house speaks."""

from collections.abc import Mapping
from dataclasses import dataclass
import re

from .model import Section
from .wording import stems


@dataclass(frozen=True, slots=True)
class Layout:
    """How the document is written in one language."""

    title: str
    note: str
    headings: Mapping[Section, str]
    mark: str

    @property
    def blank(self) -> str:
        """Return a document with no facts."""
        headings = (f"## {heading}" for heading in self.headings.values())
        return "\n\n".join((f"# {self.title}", f"<!-- {self.note} -->", *headings)) + "\n"

    def line(self, text: str, *, confirmed: bool, bullet: str = "- ") -> str:
        """Return a fact as it is written, without the line's end."""
        return f"{bullet}{text}" if confirmed else f"{bullet}{text} {self.mark}"


_ENGLISH = Layout(
    "What brAIn remembers",
    "One fact a line. Add, change or delete as you like. "
    "To vouch for a line that is marked as unconfirmed, delete the mark.",
    {
        Section.PREFERENCES: "Preferences",
        Section.NICKNAMES: "Entity nicknames",
        Section.PATTERNS: "Household patterns",
        Section.DEVICES: "Device notes",
    },
    "_(unconfirmed)_",
)
_GERMAN = Layout(
    "Was brAIn sich merkt",
    "Ein Fakt pro Zeile. Ergänze, ändere oder lösche, was du willst. "
    "Eine als unbestätigt markierte Zeile bestätigst du, indem du die Markierung löschst.",
    {
        Section.PREFERENCES: "Vorlieben",
        Section.NICKNAMES: "Spitznamen von Entitäten",
        Section.PATTERNS: "Gewohnheiten im Haushalt",
        Section.DEVICES: "Notizen zu Geräten",
    },
    "_(unbestätigt)_",
)
_OURS = frozenset(
    stems(heading)
    for layout in (_ENGLISH, _GERMAN)
    for heading in (layout.title, *layout.headings.values())
)
_IN_HEADING = {
    Section.NICKNAMES: re.compile(r"nickname|\bnames\b|alias|namen\b"),
    Section.PREFERENCES: re.compile(r"preference|vorliebe|präferenz"),
    Section.PATTERNS: re.compile(r"pattern|routine|habit|gewohnheit|muster|abläufe"),
    Section.DEVICES: re.compile(r"device|gerät"),
}
_IN_FACT = {
    Section.NICKNAMES: re.compile(
        r"\b(?:we call|i call|called|nickname|means|known as|nennen?|heißt|spitzname|gemeint)\b"
    ),
    Section.PREFERENCES: re.compile(
        r"\b(?:prefers?|likes?|wants?|hates?|should|never|mag|mögen|möchten?|lieber|soll(?:en)?"
        r"|gerne?|nie)\b"
    ),
    Section.PATTERNS: re.compile(
        r"\b(?:usually|every|weekdays?|weekends?|\w+days|meistens|meist|jede[nr]?|\w+tags"
        r"|mittwochs|wochenende)\b"
    ),
}


def layout_for(language: str) -> Layout:
    """Return how a house with this language writes."""
    return _GERMAN if language.partition("-")[0] == "de" else _ENGLISH


def is_ours(heading: str) -> bool:
    """Tell whether a heading is one that brAIn writes."""
    return stems(heading) in _OURS


def section_named(heading: str) -> Section | None:
    """Return the section that a heading stands for, if it tells."""
    return _first_match(_IN_HEADING, heading)


def section_for(text: str, *, of_entity: bool) -> Section:
    """Return where a fact belongs that came with no section."""
    return _first_match(_IN_FACT, text) or (Section.DEVICES if of_entity else Section.PREFERENCES)


def _first_match(patterns: Mapping[Section, re.Pattern[str]], text: str) -> Section | None:
    return next((key for key, words in patterns.items() if words.search(text.lower())), None)
