"""Runs an automation against recorded history, on Home Assistant's own engine."""
