"""Finds out whether brAIn itself works: for free, with real round trips, or by a rehearsal."""
