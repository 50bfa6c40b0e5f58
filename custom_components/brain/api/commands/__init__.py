"""The `brain` and `ha` commands. Importing a family declares its commands."""

from ...base.families import import_families
from .dispatch import Dispatcher

import_families(__name__)

__all__ = ["Dispatcher"]
