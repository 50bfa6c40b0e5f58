"""Music Assistant's tools, which speak its WebSocket API."""

from ...base.families import import_families

import_families(__name__)
