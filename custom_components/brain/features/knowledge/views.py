"""Each measurement's view, in the order in which people are shown them."""

from collections.abc import Mapping
from typing import Any

from .habits import HabitView
from .readings import BaselineView, TrendView
from .rooms import RoomView
from .routines import ApplianceView, ClosureView, RhythmView
from .view import View

VIEWS: Mapping[str, type[View[Any]]] = {
    view.kind.name: view
    for view in (
        BaselineView,
        RoomView,
        RhythmView,
        ApplianceView,
        ClosureView,
        HabitView,
        TrendView,
    )
}
