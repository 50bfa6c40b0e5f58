"""The planner of each remedy. Importing a family registers its planners."""

from ....base.families import import_families

import_families(__name__)
