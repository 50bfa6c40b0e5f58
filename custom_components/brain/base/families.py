"""Lets a package of self-registering modules grow without a list of them."""

from importlib import import_module
from pkgutil import iter_modules


def import_families(package: str) -> None:
    """Import every module of a package, from its `__init__`. Core imports us off the event loop."""
    for module in iter_modules(import_module(package).__path__):
        import_module(f"{package}.{module.name}")
