"""Types and services that every other layer shares."""
