"""How the guard says no."""

from ..base.errors import BrainError


class RefusedError(BrainError):
    """The caller may not do this, and nothing was done. The translation key is the reason."""
