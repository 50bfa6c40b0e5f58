"""The YAML files, read so that every string knows where it stands."""
