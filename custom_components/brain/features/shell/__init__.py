"""Home Assistant's end of every shell: the working copy, permissions and commands."""
