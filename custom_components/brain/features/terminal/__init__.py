"""The Classic terminal: its viewers, the sessions of Claude Code in it, and the hand-over."""
