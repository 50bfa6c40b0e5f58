"""Reads an answer that begins with yes or no."""

# ruff: noqa: RUF001

from dataclasses import dataclass
import re

from ..base.errors import InvalidRequestError

# The first word of each is the one that an error suggests.
_WORDS = {
    "en": ("yes yeah yep correct", "no nope"),
    "af": ("ja", "nee"),
    "ar": ("نعم", "لا"),
    "bg": ("да", "не"),
    "ca": ("sí si", "no"),
    "cs": ("ano jo", "ne"),
    "da": ("ja jo", "nej"),
    "de": ("ja jawohl jep genau stimmt richtig", "nein nee nö falsch"),
    "el": ("ναι", "όχι οχι"),
    "es": ("sí si", "no"),
    "et": ("jah", "ei"),
    "fi": ("kyllä joo", "ei"),
    "fr": ("oui ouais", "non"),
    "he": ("כן", "לא"),
    "hr": ("da", "ne"),
    "hu": ("igen", "nem"),
    "id": ("ya iya", "tidak bukan"),
    "is": ("já", "nei"),
    "it": ("sì si", "no"),
    "ja": ("はい", "いいえ"),
    "ko": ("네 예", "아니요 아니오"),
    "lt": ("taip", "ne"),
    "lv": ("jā", "nē"),
    "nb": ("ja jo", "nei"),
    "nl": ("ja", "nee"),
    "nn": ("ja jo", "nei"),
    "pl": ("tak", "nie"),
    "pt": ("sim", "não nao"),
    "ro": ("da", "nu"),
    "ru": ("да", "нет"),
    "sk": ("áno ano hej", "nie"),
    "sl": ("da ja", "ne"),
    "sr": ("да da", "не ne"),
    "sv": ("ja jo", "nej"),
    "th": ("ใช่", "ไม่ ไม่ใช่"),
    "tr": ("evet", "hayır"),
    "uk": ("так", "ні"),
    "vi": ("có vâng đúng", "không"),
    "zh": ("是 是的 对 對", "不 不是 否"),
}
_BREAK = r'\s,.;:!"、。，！–—'
# The first word, what follows it up to the next, and the rest.
_ANSWER = re.compile(rf"[\s\"'¡]*([^{_BREAK}]+)((?:[{_BREAK}]|-(?!\d))*)(.*)", re.DOTALL)
_NO_ANSWER = re.compile(
    r"(?:one|idea|clue|doubt|problem|sé|se|lo s[eé]|wiem|tudom|vem|znam|tiedä|nicht|no|nein)\b",
    re.IGNORECASE,
)
"""After these the first word was not an answer: "no idea", "nie wiem", "stimmt nicht"."""


@dataclass(frozen=True, slots=True)
class Said:
    """A yes or a no, and what followed it."""

    yes: bool
    reason: str


def yes_or_no(answer: str, language: str) -> Said:
    """Read an answer in this language or in English, or raise."""
    own = _WORDS.get(language.partition("-")[0], _WORDS["en"])
    found = _ANSWER.fullmatch(answer)
    if found and not (found[2].isspace() and _NO_ANSWER.match(found[3])):
        for words in (own, _WORDS["en"]):
            for yes, spellings in zip((True, False), words, strict=True):
                if found[1].casefold() in spellings.casefold().split():
                    return Said(yes, found[3].strip())
    raise InvalidRequestError("not_yes_or_no", yes=own[0].split()[0], no=own[1].split()[0])
