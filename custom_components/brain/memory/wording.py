"""The text of a fact: what it may hold, its words, and when two say the same."""

from functools import lru_cache
import re
import unicodedata

from ..house.words import words_of
from .model import MAX_FACT_LENGTH

type Stems = tuple[str, ...]

# Loose about the umlaut, so that a file in a garbled encoding keeps its marks.
MARK = re.compile(r"[_*]{0,2}\((?:unconfirmed|unbest\S{1,6}tigt)\)[_*]{0,2}", re.IGNORECASE)

_MARKUP = re.compile(r"^(?:(?:#+|>+|[-*+•]) )+|^(?:```|~~~)|<!--")
_INVISIBLE = frozenset({"Cc", "Cf", "Cs"})
_JOINERS = "\u200c\u200d"
_CJK = "\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_CJK}]|\d+|[^\W\d_{_CJK}]+")
_POSSESSIVE = re.compile(r"(?<=\w)['\u2019]s\b")
_CONTRACTED_NOT = re.compile(r"(?:n['\u2019]t|(?<=\bcan)not)\b", re.IGNORECASE)
_FIGURE = re.compile(r"(?:(?<!\w)[-\u2212])?\d+(?:[.,:]\d+)*|[<>≤≥≠]")
_SHORTEST_STEM = 3
_CACHED = 1 << 14


def one_line(text: str) -> str:
    """Return text that reads back the same from a bullet, and forges no heading or mark."""
    text = "".join(
        letter
        for letter in " ".join(text.split())
        if letter in _JOINERS or unicodedata.category(letter) not in _INVISIBLE
    )
    while True:
        plain = _MARKUP.sub(" ", MARK.sub(" ", unicodedata.normalize("NFC", text)))
        if (plain := " ".join(plain.split())) == text:
            return text if _TOKEN.search(text) else ""
        text = plain


def shortened(text: str, length: int = MAX_FACT_LENGTH) -> str:
    """Return the text, cut to a length if need be."""
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


@lru_cache(_CACHED)
def stem(word: str) -> str:
    """Return a word without its case, accents and plural ending."""
    word = "".join(sorted(words_of(word)))
    while len(word) > _SHORTEST_STEM and word[-1] in "sne":
        word = word[:-1]
    return f"{word[:-1]}i" if word.endswith("y") else word


@lru_cache(_CACHED)
def stems(text: str) -> Stems:
    """Return the stems of a text, in order."""
    text = _CONTRACTED_NOT.sub(" not", _POSSESSIVE.sub("", unicodedata.normalize("NFC", text)))
    return tuple(filter(None, map(stem, _TOKEN.findall(text))))


FILLERS = frozenset(
    stems(
        "a an the our my we do does really very just also please "
        "der die das dem des ein unser unserem unserer mein meinem meiner wir sehr wirklich auch "
        "bitte einem einer"
    )
)
_NEGATIONS = frozenset(
    stems("not no never none nobody without except nicht nie niemals kein keiner ohne außer")
)
_COMMON = (
    FILLERS
    | _NEGATIONS
    | frozenset(
        stems(
            "about after again all always am and any anything are as at be been before but by can "
            "could for from get go good had has have he hello her here hey hi him his how i if in "
            "into is it know let like make me more much now of off ok okay on only or out set she "
            "should so some tell than thank that their them then there they this to too turn up us "
            "usually was were what when where which who why will with would yes you your "
            "ab aber alle als auf aus bei beim bin bis bist da danke dann dass dich dir du er es "
            "etwas für geht gibt gut habe hallo hat ich ihr im immer ist ja jetzt kann kannst mach "
            "mal man mich mir mit nach nein noch nur oder sag schalte schon sich sie sind soll "
            "stell um und uns vom von vor wann war warum weißt welche wenn wer werden wie wird wo "
            "zu zum zur über"
        )
    )
)


@lru_cache(_CACHED)
def keywords(text: str) -> frozenset[str]:
    """Return the stems that say what a text is about."""
    return frozenset(stems(text)) - _COMMON


def likeness(one: str, other: str) -> float:
    """Return how much of the shorter text's keywords the other has too, from 0 to 1."""
    first, second = keywords(one), keywords(other)
    return len(first & second) / max(1, min(len(first), len(second)))


@lru_cache(_CACHED)
def _gist(text: str) -> tuple[Stems, tuple[Stems, Stems]]:
    words = tuple(word for word in stems(text) if word not in FILLERS) or stems(text)
    figures = tuple(figure.replace(",", ".") for figure in _FIGURE.findall(text))
    return words, (tuple(sorted(words)), figures)


def repeats(one: str, other: str) -> bool:
    """Tell whether two texts differ only in spelling, fillers, or the place of one phrase."""
    (first, first_parts), (second, second_parts) = _gist(one), _gist(other)
    if first_parts != second_parts:
        return False
    differing = [at for at, pair in enumerate(zip(first, second, strict=True)) if len({*pair}) > 1]
    if not differing:
        return True
    moved = slice(differing[0], differing[-1] + 1)
    first, second = first[moved], second[moved]
    return _NEGATIONS.isdisjoint(first) and any(
        first[cut:] + first[:cut] == second for cut in range(len(first))
    )
