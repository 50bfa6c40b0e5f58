"""A family home for the demo and the live tests. docs/demo.md says how to add to it."""

from .build import build_sample_house, write_example_memory
from .faults import PLANTED, Fault

__all__ = ["PLANTED", "Fault", "build_sample_house", "write_example_memory"]
