"""The house checks. Importing a family registers its checks."""

from ..base.families import import_families

import_families(__name__)
