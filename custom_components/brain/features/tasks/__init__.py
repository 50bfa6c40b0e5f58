"""Runs that an automation or a person asks for through an action."""
