"""CLAUDE.md, from which the chat and the terminal know the house."""
