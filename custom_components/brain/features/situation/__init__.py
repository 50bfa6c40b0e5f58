"""What the house is doing now."""
