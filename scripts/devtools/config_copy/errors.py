"""Why a configuration cannot be copied."""


class ConfigError(Exception):
    """The folder is not a configuration that Home Assistant could read. One line says why."""
