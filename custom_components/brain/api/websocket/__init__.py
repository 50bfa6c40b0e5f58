"""The `brain/*` WebSocket commands. Importing a family declares its commands."""

from ...base.families import import_families
from .registry import async_register_commands

import_families(__name__)

__all__ = ["async_register_commands"]
