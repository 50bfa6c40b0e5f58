"""Where the built front end lies, and where it is served."""

import json
from pathlib import Path
from typing import Final

STATIC: Final = "/brain_static"
BUILT: Final = Path(__file__).parents[1] / "www"


def entry_points(*names: str) -> list[str]:
    """Return the addresses of these scripts. It blocks."""
    # Copying one release over another leaves the old scripts lying there.
    files = json.loads((BUILT / "entries.json").read_text(encoding="utf-8"))
    return [f"{STATIC}/{files[name]}" for name in names]
