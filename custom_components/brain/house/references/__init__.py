"""The reference index: who names what, and where."""
