"""The engine's end of the conversation."""

import json
import os
import pickle
import sys
from typing import Any, NoReturn

from .wire import Job, Past


class Pipe:
    """Takes standard output for itself, so that nothing else can print into it."""

    def __init__(self) -> None:
        self._out = os.fdopen(os.dup(1), "w", encoding="ascii")
        os.dup2(2, 1)
        self.job: Job = pickle.load(sys.stdin.buffer)

    def fetch(self, entity_ids: list[str]) -> dict[str, Past]:
        """Return the histories of those entities that have one. It blocks."""
        self._send({"need": entity_ids})
        pasts: dict[str, Past] = pickle.load(sys.stdin.buffer)
        return pasts

    def end(self, **message: Any) -> NoReturn:
        """Send the last message and exit. An exception would be caught by the script that runs."""
        self._send(message)
        os._exit(0)

    def _send(self, message: dict[str, Any]) -> None:
        self._out.write(f"{json.dumps(message, default=str, skipkeys=True)}\n")
        self._out.flush()
