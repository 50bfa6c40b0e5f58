"""The shape of a reply."""

from enum import StrEnum

from ....findings.model import Severity
from ...learning.answers import FACT, GUESS
from ...tasks.shapes import Json, record, sentence, several
from ..charts.chart import ATTRIBUTES, LONGEST_DAYS, MOST_SERIES, Aggregate, Bucket, Kind

FEWEST_HIGHLIGHTS, MOST_HIGHLIGHTS = 3, 6
MOST_TAGS = 4
MOST_ENTITIES = 60
MOST_FINDINGS = 3
MOST_FACTS = 3
LONGEST_HTML = 40_000
LONGEST_ID = 255
SEVERITIES = (Severity.SERIOUS, Severity.WARNING, Severity.INFO)
"""What is critical rings a phone at night, and that is for code to say."""


def _one_of(*values: StrEnum | str) -> Json:
    return {"type": "string", "enum": list(map(str, values))}


ID = sentence(LONGEST_ID)
_SUBJECT = {"subject": {"type": "string"}}
_SERIES = record(
    {"id": ID, "label": sentence(40), "aggregate": _one_of(*Aggregate)},
    {"state": sentence(60), "attribute": _one_of(*ATTRIBUTES)},
)
_CHART = record(
    {
        "kind": _one_of(*Kind),
        "days": {"type": "integer", "minimum": 1, "maximum": LONGEST_DAYS},
        "bucket": _one_of(*Bucket),
        "series": several(_SERIES) | {"minItems": 1, "maxItems": MOST_SERIES},
    }
)
_HIGHLIGHT = record({"label": sentence(40), "value": sentence(24)}, {"note": sentence(80)})
_FINDING = record(
    {
        "title": sentence(120),
        "detail": sentence(600),
        "severity": _one_of(*SEVERITIES),
        "entity_id": ID,
    }
)

EXPLANATION = record({"title": sentence(80), "summary": sentence(1500), "entities": several(ID)})


def card(*, with_charts: bool) -> Json:
    """Return the schema of a card. Its visual has a caption and one thing more."""
    visuals = ({"chart": _CHART} if with_charts else {}) | {"html": sentence(LONGEST_HTML)}
    return record(
        {
            "title": sentence(80),
            "summary": sentence(600),
            "highlights": several(_HIGHLIGHT)
            | {"minItems": FEWEST_HIGHLIGHTS, "maxItems": MOST_HIGHLIGHTS},
            "visual": record({"caption": sentence(160)}, visuals)
            | {"minProperties": 2, "maxProperties": 2},
            "tags": several(sentence(24)),
            "entities": several(ID),
        },
        {
            "findings": several(_FINDING),
            "facts": several(record(FACT | _SUBJECT)),
            "guesses": several(record(GUESS | _SUBJECT)),
        },
    )
