"""The chat: conversations with Claude Code, and the records of background runs."""
