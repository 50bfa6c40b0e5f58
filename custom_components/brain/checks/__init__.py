"""The house checks. Importing a family registers its checks."""

from . import references

__all__ = ["references"]
