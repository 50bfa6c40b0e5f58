"""The files that the tables are read from."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[3]
PACKAGE = ROOT / "custom_components/brain"
ENGLISH = json.loads((PACKAGE / "translations/en.json").read_text(encoding="utf-8"))
