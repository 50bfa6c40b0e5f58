"""The error log and the health of the radios, traced to a few causes."""
