"""Talking a finding through with Claude: in the chat, or by replying to its notification."""
