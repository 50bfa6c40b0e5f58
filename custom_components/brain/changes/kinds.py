"""Every kind of step, for reading the journal."""

from typing import Any

from ..base.formats import rebuilt
from ..base.step import Step
from . import tables
from .adjustment import Adjustment
from .copy.step import EditFile
from .esphome.device_file import DeviceFile
from .esphome.secrets import FreshKey, RemoveSecret, SetSecret
from .file import WriteFile
from .operation import Operation
from .record import Record
from .repoint.step import Repoint
from .splice.step import Splice

__all__ = ["KINDS", "step_from_stored", "tables"]

KINDS: dict[str, type[Step]] = {
    kind.kind: kind
    for kind in (
        *(Adjustment, EditFile, Operation, Record, Repoint, Splice, WriteFile),
        *(DeviceFile, FreshKey, RemoveSecret, SetSecret),
    )
}


def step_from_stored(row: dict[str, Any]) -> Step:
    """Rebuild a step from `Step.to_stored`."""
    return rebuilt(KINDS[row["kind"]], row)
