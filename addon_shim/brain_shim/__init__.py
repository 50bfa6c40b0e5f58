"""Runs the Claude Code CLI on behalf of the brAIn integration."""
