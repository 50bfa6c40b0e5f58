"""Wonders why something was done by hand."""
