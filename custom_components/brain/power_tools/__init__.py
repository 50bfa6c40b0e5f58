"""The admin actions that edit Home Assistant. Importing a family registers its tools."""

from ..base.families import import_families

import_families(__name__)
