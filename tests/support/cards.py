"""What a scripted Claude says when it is asked for an insight card."""

from .scripted_api import structured

HIGHLIGHTS = [
    {"label": "Warmest", "value": "21.4 °C", "note": "the living room"},
    {"label": "Coldest", "value": "17.2 °C"},
    {"label": "Spread", "value": "4.2 °C"},
]


def series(entity_id, aggregate="mean", **more):
    label = entity_id.replace(":", ".").partition(".")[2].replace("_", " ").capitalize()
    return {"id": entity_id, "label": label, "aggregate": aggregate} | more


def chart(*rows, kind="line", days=7, bucket="day"):
    return {"kind": kind, "days": days, "bucket": bucket, "series": list(rows)}


def reply(visual="<p>A table</p>", **more):
    """Return a card with a chart or, given text, with that as its HTML."""
    return {
        "title": "Room temperatures",
        "summary": "The living room is the warmest room.",
        "highlights": HIGHLIGHTS,
        "visual": {
            "caption": "Mean by day",
            "html" if isinstance(visual, str) else "chart": visual,
        },
        "tags": ["Climate"],
        "entities": [],
    } | more


def is_routing(request):
    return "Say which kind it is" in request.text


def answering(answer, route="card"):
    """Return a script that routes any sentence, and gives one answer to everything else."""
    return lambda request: structured({"route": route} if is_routing(request) else answer)
