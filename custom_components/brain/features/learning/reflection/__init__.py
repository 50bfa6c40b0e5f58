"""Picks facts out of what people say to brAIn."""
