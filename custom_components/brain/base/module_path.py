"""Where a Python process of our own finds its modules."""

from pathlib import Path
import sys


def module_path() -> list[str]:
    """Return Home Assistant's own path, less the house's config folder. It blocks."""
    places = [Path(one).resolve() for one in sys.path if one]
    return [str(one) for one in places if not (one / "custom_components").exists()]
