"""Turns files that were edited in the working copy into the steps of a change."""
