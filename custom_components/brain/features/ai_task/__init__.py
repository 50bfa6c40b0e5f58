"""Turns what Home Assistant's AI Task hands over into a task."""
