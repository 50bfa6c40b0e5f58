"""Writes the parts of the manual that are made from the code."""
