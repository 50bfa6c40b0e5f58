"""Build the release files, and try them as a stranger would."""
