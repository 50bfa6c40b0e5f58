"""The words of a search: how they are compared, and which mean the same."""

import re
import unicodedata

OUTDOOR_STEMS = "outdoor outside exterior aussen draussen terrace terrass balcon balkon"
"""They mean the open air even inside a compound."""
OUTDOOR_PLACES = "garden garten patio porch"
"""A compound of one of these may have a roof, as a Wintergarten has."""
OUTDOOR_WORDS = "yard deck ext"
"""Too short to look for inside a compound."""

_WORD = re.compile(r"[^\W_]+")
_UMLAUT_SPELLED_OUT = re.compile(r"(?<=[aou])e")
_ENDINGS = ("", "s", "es", "n", "en", "e", "er")
_SHORTEST_HEAD, _SHORTEST_TAIL = 3, 4


def words_of(text: str) -> frozenset[str]:
    """Split text into words, so that Küche, Kueche and kuche are one."""
    text = text.casefold()
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return frozenset(_WORD.findall(_UMLAUT_SPELLED_OUT.sub("", text)))


_STOP_WORDS = words_of(
    "a all an and are at behind beside by for from in is my near next of on our that the this to "
    "alle am auf bei beim das dem der des die ein eine für hinter im ist mein meine mit neben "
    "und unser unsere vom von vor zum zur"
)
# A line that holds a domain or a device class finds its entities whatever they are called.
_ALIKE = [
    words_of(line)
    for line in (
        "light lamp bulb lighting licht lampe leuchte beleuchtung",
        "switch plug socket outlet schalter steckdose stecker",
        "cover blind shade shutter rollo rollladen rolladen rollläden jalousie",
        "cover curtain drape vorhang vorhänge gardine",
        "cover awning markise",
        "climate thermostat heating heater radiator aircon heizung heizkörper klima klimaanlage",
        "fan ventilator lüfter lüftung",
        "lock schloss schlösser",
        "player speaker stereo music lautsprecher musik",
        "tv television telly fernseher",
        "vacuum hoover staubsauger saugroboter",
        "camera cam kamera",
        "alarm alarmanlage",
        "weather forecast wetter",
        "calendar kalender",
        "todo list liste",
        "scene szene",
        "script skript",
        "automation automatisierung",
        "valve ventil",
        "mower mäher mähroboter",
        "temperature thermometer temp temperatur",
        "humidity feuchte feuchtigkeit luftfeuchtigkeit",
        "motion occupancy presence bewegung bewegungsmelder präsenz",
        "door tür",
        "window fenster",
        "battery batterie akku",
        "power leistung",
        "energy consumption energie verbrauch",
        "smoke rauch rauchmelder",
        "moisture leak leck wassermelder",
        "sofa couch settee",
        "fridge refrigerator kühlschrank",
    )
]
_SYNONYMS = {
    word: frozenset[str]().union(*(group for group in _ALIKE if word in group))
    for words in _ALIKE
    for word in words
}


def terms_of(query: str) -> dict[str, frozenset[str]]:
    """Return each word worth looking for, with its synonyms. Sofalampe is Sofa and Lampe."""
    words = words_of(query)
    words = words - _STOP_WORDS or words
    return {term: _synonyms(term) for word in words for term in _parts(word)}


def _synonyms(word: str) -> frozenset[str]:
    stems = (word.removesuffix(ending) for ending in _ENDINGS)
    return next((_SYNONYMS[stem] for stem in stems if stem in _SYNONYMS), frozenset())


def _parts(word: str) -> tuple[str, ...]:
    if not _synonyms(word):
        for cut in range(_SHORTEST_HEAD, len(word) - _SHORTEST_TAIL + 1):
            if _synonyms(word[cut:]):
                return word[:cut], word[cut:]
    return (word,)
