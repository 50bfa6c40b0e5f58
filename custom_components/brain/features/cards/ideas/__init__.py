"""Cards that the house could have, and has not."""
