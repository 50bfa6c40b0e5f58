"""The action gate: whether what has passed the ladder is also what a person wants."""
