"""Tools over the actions of the Minecraft, label printer and BRight add-ons."""

from ...base.families import import_families

import_families(__name__)
