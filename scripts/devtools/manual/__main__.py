"""Rewrite the stale pages, and name them."""

import sys

from .pages import stale
from .sources import ROOT

try:
    for path, text in stale().items():
        path.write_text(text, encoding="utf-8")
        print(path.relative_to(ROOT))
except ValueError as error:
    sys.exit(str(error))
