"""The measurements. Importing a module registers its measurement."""

from ....base.families import import_families

import_families(__name__)
