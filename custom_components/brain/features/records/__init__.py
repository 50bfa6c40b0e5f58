"""Keeps the runs that nobody watched, to be read beside the conversations."""
