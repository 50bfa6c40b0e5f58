"""`scripts/eval`: scores today's card prompt against a real model."""
