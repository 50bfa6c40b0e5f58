"""A manual of the house for those who live in it."""
