"""Names, rooms and aliases that Claude proposes, and a person ticks."""
