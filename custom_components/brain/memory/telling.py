"""A fact as others read it."""

from typing import Any

from .model import Fact


def told(fact: Fact) -> dict[str, Any]:
    """Return a fact as a model reads it."""
    return {"text": fact.text} if fact.confirmed else {"text": fact.text, "unconfirmed": True}


def described(fact: Fact) -> dict[str, Any]:
    """Return a fact with its id and origin, as JSON data."""
    return {
        "id": fact.id,
        "text": fact.text,
        "section": fact.section.value,
        "subject": {"kind": fact.subject.kind.value, "id": fact.subject.id},
        "entities": sorted(fact.entities),
        "source": fact.source,
        "at": fact.at.isoformat(),
        "confidence": fact.confidence.value,
        "confirmed": fact.confirmed,
        "expires": fact.expires.isoformat() if fact.expires else None,
        "pending": fact.pending,
    }
