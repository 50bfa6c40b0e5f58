"""Whether an update that waits is safe for this house."""
