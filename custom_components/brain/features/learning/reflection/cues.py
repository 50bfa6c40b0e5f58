"""Tells by code whether something that was said may be worth a run."""

import re

SHORTEST_STATEMENT = 4
SHORTEST_ELSEWHERE = 8
"""In words, for a language that has no cues here. Commands are shorter."""
SHORTEST_UNSPACED = 16
"""In characters, for a language that is written without spaces."""

_KNOWN = ("en", "de")
_UNSPACED = ("ja", "th", "zh")
_QUESTION_MARKS = ("?", "\N{FULLWIDTH QUESTION MARK}", "\N{ARABIC QUESTION MARK}")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_WORD = re.compile(r"[^\W_]+")


def _any_of(phrases: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{phrases})\b")


_TEACHES = _any_of(
    r"(?<!do you )(?<!don t )(?<!not )(?<!\bi )(?<!can t )remember(?! to\b| when\b| what\b| if\b|$)"
    r"|(?:don t|do not|never) forget(?! to\b)|(?:keep|bear) in mind|make a note|note that"
    r"|from now on|for the future|for future reference|(?:we|i) call|(?:we|i) prefer"
    r"|merke? (?:bitte )?dir|dir (?:\w+ ){0,2}merken|vergiss (?:bitte )?(?:nicht|nie)"
    r"|denk d(?:a)?ran dass|ab (?:jetzt|sofort)|von (?:nun|jetzt) an|in zukunft|künftig"
    r"|wir nennen|nennen wir|ich nenne|nenne ich|ich bevorzuge|wir bevorzugen"
)
_LASTING = _any_of(
    r"always|never|usually|normally|every (?:night|morning|evening|week|\w*day)|because|prefers?"
    r"|favou?rite|allergic|(?:is|are|s) called|(?:i|we) (?:mean|meant|hate|don t like)"
    r"|immer|nie|niemals|meistens|normalerweise|jeden (?:abend|morgen|\w*tag)|weil|lieber"
    r"|liebsten|lieblings\w+|allergisch|heisst|heissen|ich (?:meine|meinte|hasse)"
)
_ASKS_OR_ORDERS = re.compile(
    r"(?:(?:please|hey|ok|okay|and|now|bitte|und|jetzt) )*"
    r"(?:turn|switch|set|dim|open|close|lock|unlock|play|pause|stop|start|add|put|make|tell|show"
    r"|remind|what|when|where|who|which|why|how|is|are|was|do|does|did|can|could|would|will"
    r"|i (?:want|need|d like)|schalte?|mache?|stelle?|dimme?|öffne|schliesse?|fahre?|spiele?"
    r"|stoppe?|starte|setze?|füge|sage?|zeige?|erinnere|wann|wo|wer|welche[mnrs]?|warum|wie|ist"
    r"|sind|hat|gibt|kannst|könntest|ich (?:will|möchte|brauche))\b"
)
_STATES = _any_of(
    r"i|we|is|are|has|have|likes?|sleeps?|works?|belongs?|ich|wir|ist|sind|hat|haben|mag|schläft"
    r"|arbeitet|gehört"
)


def plainly_teaches(words: str) -> bool:
    """Tell whether a message asks for something to be kept, or as good as."""
    return any(_TEACHES.search(_plain(one)) for one in _SENTENCE_END.split(words))


def may_teach(words: str, language: str) -> bool:
    """Tell whether something spoken is more than a command, a question or a short reply."""
    language = language.partition("-")[0]
    said = (one for one in _SENTENCE_END.split(words.strip()) if not one.endswith(_QUESTION_MARKS))
    return plainly_teaches(words) or any(_is_statement(_plain(one), language) for one in said)


def _is_statement(sentence: str, language: str) -> bool:
    if language in _UNSPACED:
        return len(sentence) >= SHORTEST_UNSPACED
    length = len(sentence.split())
    if language not in _KNOWN:
        return length >= SHORTEST_ELSEWHERE
    if length < SHORTEST_STATEMENT:
        return False
    return bool(
        _LASTING.search(sentence)
        or (_STATES.search(sentence) and not _ASKS_OR_ORDERS.match(sentence))
    )


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold()))
