"""Tells people of findings: once, at a decent hour, and again if it is critical."""
