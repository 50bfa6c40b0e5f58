"""Read-only knowledge of the house."""
