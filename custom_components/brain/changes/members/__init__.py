"""Takes members out of groups, scenes and other lists, in YAML or in storage."""
