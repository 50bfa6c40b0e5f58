"""Fixes for findings: previewed, applied on a press, checked again and undone."""
