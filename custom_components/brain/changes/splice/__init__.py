"""Adds, replaces or removes one entry of a YAML file, and leaves every other byte alone."""
