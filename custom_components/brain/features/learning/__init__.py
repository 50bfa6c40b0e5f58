"""How facts come to be in memory without being typed in."""
