"""A harmless copy of someone's own configuration, for brAIn to check. See docs/demo.md."""

from .artefacts import wave_away_artefacts
from .build import LAUNCHER, Copy, copy_config
from .errors import ConfigError

__all__ = ["LAUNCHER", "ConfigError", "Copy", "copy_config", "wave_away_artefacts"]
