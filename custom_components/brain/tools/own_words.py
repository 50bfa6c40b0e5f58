"""Tells a fact that repeats what a person said from one that a model has worded."""

import re

from ..house.words import words_of

type _Words = list[frozenset[str]]

_SENTENCE = re.compile(r"(?<=[.!?;])\s+|(?<=[。！？])|\n")  # noqa: RUF001
_QUESTION_MARKS = ("?", "？")  # noqa: RUF001
_ARTICLES = words_of(
    "a an the my our der die das den dem ein eine mein meine unser unsere please bitte"
)
_REQUEST = re.compile(
    r"^\W*(?:(?:please|bitte|and|und|also|oh|hey|ok|okay|by the way|übrigens)\W+)*"
    r"(?:(?:(?:can|could|would|will) you (?:please )?)?"
    r"(?:remember|note|keep in mind|(?:don.t|do not) forget)\b(?:\W+(?:that|this)\b)?"
    r"|(?:merke? dir|denke? dara?n|denke? dran|vergiss nicht)\b(?: bitte)?(?:\W+dass\b)?)",
    re.IGNORECASE,
)


def is_own_words(fact: str, said: str) -> bool:
    """Tell whether each sentence of the fact is a whole statement of the person's.

    Only articles and a leading "remember that" may differ: any other word could be a negation.
    """
    statements = [words for sentence in _SENTENCE.split(said) for words in _statements(sentence)]
    claims = [words for sentence in _SENTENCE.split(fact) if (words := _words(sentence))]
    return bool(claims) and all(claim in statements for claim in claims)


def _statements(sentence: str) -> list[_Words]:
    """Return the ways in which a sentence may be repeated."""
    request = _REQUEST.match(sentence)
    if request is None:
        return [] if sentence.rstrip().endswith(_QUESTION_MARKS) else [_words(sentence)]
    words = _words(sentence[request.end() :])
    if not request[0].lower().endswith("dass"):
        return [words]
    # After "dass" the verb comes last.
    return [[*words[:at], words[-1], *words[at:-1]] for at in range(len(words))]


def _words(text: str) -> _Words:
    # A sign, such as a minus, is part of what was said.
    parts = re.findall(r"[^\W_]+|(?<!\w)-(?=\d)|[<>]", text)
    return [word for part in parts if not (word := words_of(part) or frozenset(part)) <= _ARTICLES]
