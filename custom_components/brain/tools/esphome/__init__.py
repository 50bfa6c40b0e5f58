"""The ESPHome tools."""

from ...base.families import import_families

import_families(__name__)
