"""The one way to change the house: preview, guard, journal, apply, verify, and undo."""
