"""What happened in the house, and who or what caused it."""
