"""What `Record` steps can edit. Importing a module here registers its tables."""

from ...base.families import import_families

import_families(__name__)
