"""The container's options, from the Supervisor's file or from the environment."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
import json
from pathlib import Path
from typing import Any

LOG_LEVELS = ("debug", "info", "warning", "error")
PREFIX = "BRAIN_"


class OptionError(Exception):
    """Its text says what to correct."""


@dataclass(frozen=True, kw_only=True)
class Options:
    """The keys and defaults of `config.yaml`."""

    access_share: bool = True
    access_media: bool = True
    access_backup: bool = False
    access_addon_configs: bool = False
    access_addons: bool = False
    persistent_apt_packages: tuple[str, ...] = ()
    persistent_pip_packages: tuple[str, ...] = ()
    log_level: str = "info"


def read_options(file: Path, environment: Mapping[str, str]) -> Options:
    """Return the file's options. Without the file, each is `BRAIN_` and its key in capitals."""
    try:
        given = json.loads(file.read_bytes())
    except FileNotFoundError:
        given = None
    except ValueError as error:
        raise OptionError(f"{file} is not JSON: {error}.") from None
    if not isinstance(given, dict | None):
        raise OptionError(f"{file} does not hold a JSON object.")
    values: dict[str, Any] = {}
    for option in fields(Options):
        if given is not None:
            name, value = option.name, given.get(option.name)
        else:
            name = PREFIX + option.name.upper()
            value = environment.get(name, "").strip() or None
        if value is not None:
            values[option.name] = _parse(name, value, option.default)
    return Options(**values)


def _parse(name: str, value: object, default: object) -> object:
    if isinstance(default, tuple):
        words = value.split() if isinstance(value, str) else value
        if not (isinstance(words, list) and all(isinstance(word, str) for word in words)):
            raise OptionError(f"{name} must be a list of names, not {value!r}.")
        return tuple(word.strip() for word in words if word.strip())
    choices = ("true", "false") if isinstance(default, bool) else LOG_LEVELS
    if (word := str(value).lower()) not in choices:
        raise OptionError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return word == "true" if isinstance(default, bool) else word
