"""What the checks read beyond states, registries and references: a module for each source."""
