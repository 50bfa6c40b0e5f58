"""Keeps card runs, labelled by how their findings ended, for `scripts/eval` to replay."""
