"""Copy the files that a configuration is made of, each with its name and its line numbers."""

from collections.abc import Iterator
from contextlib import suppress
import json
import os
from pathlib import Path
import shutil
from typing import Any

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.yaml import Secrets, load_yaml_dict
import yaml

from .errors import ConfigError

# Where a running Home Assistant, or an add-on, sees the config folder.
MOUNT_POINTS = (Path("/config"), Path("/homeassistant"))
# Found by their place, not through an include.
BY_PLACE = ("blueprints/**/*.yaml", "custom_templates/**/*.jinja")


def copy_yaml(source: Path, config: Path) -> dict[Any, Any]:
    """Copy configuration.yaml and all that it leads to; return it as Home Assistant reads it."""
    copier = _Copier(source, config)
    copier.follow(Path("configuration.yaml"))
    for pattern in BY_PLACE:
        for path in filter(Path.is_file, source.glob(pattern, recurse_symlinks=True)):
            copier.copy(path.relative_to(source))
    content = _load(source, config)
    for filename in _dashboard_files(content):
        # A broken dashboard does not keep Home Assistant from starting.
        with suppress(ConfigError):
            copier.follow(copier.locate(filename, Path("configuration.yaml")))
    return content


class _Copier:
    """Takes and gives paths that are relative to the config folder."""

    def __init__(self, source: Path, config: Path) -> None:
        self._source = source
        self._config = config
        self._followed: set[Path] = set()

    def copy(self, file: Path) -> None:
        """Copy a file's content, so that no link leads back to the source."""
        (self._config / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self._source / file, self._config / file)

    def follow(self, file: Path) -> None:
        """Copy a YAML file, the secrets that it can see, and what it includes."""
        if file in self._followed or not (self._source / file).is_file():
            return
        self._followed.add(file)
        for folder in file.parents:
            self.follow(folder / "secrets.yaml")
        try:
            text = (self._source / file).read_text(encoding="utf-8-sig")
            tagged = _tagged_scalars(text)
        except (yaml.YAMLError, UnicodeDecodeError) as error:
            raise ConfigError(_describe(self._source / file, error)) from error
        for event in reversed(tagged):
            if (value := self._follow_tag(str(event.tag), event.value, file)) != event.value:
                text = _with_value(text, event, value)
        (self._config / file).parent.mkdir(parents=True, exist_ok=True)
        (self._config / file).write_text(text, encoding="utf-8")

    def locate(self, name: str, named_in: Path) -> Path:
        """Return the file or folder that another file names."""
        path = Path(os.path.normpath(self._source / named_in.parent / name))
        for root in (self._source, *MOUNT_POINTS):
            if path.is_relative_to(root):
                return path.relative_to(root)
        raise ConfigError(f"{self._source / named_in} includes {name}, outside the folder.")

    def _follow_tag(self, tag: str, value: str, file: Path) -> str:
        """Copy what a tag needs, and return the value that it must have in the copy."""
        if tag == "!env_var":
            # The copy has none of the owner's variables: the name serves as the default.
            return value if len(value.split()) > 1 else f"{value} {value.lower()}"
        if not tag.startswith("!include"):
            return value
        target = self.locate(value, file)
        for included in [target] if tag == "!include" else self._yaml_under(target):
            self.follow(included)
        return str(target.relative_to(file.parent, walk_up=True))

    def _yaml_under(self, folder: Path) -> Iterator[Path]:
        for parent, folders, names in os.walk(self._source / folder):
            folders[:] = [name for name in folders if not name.startswith(".")]
            for name in names:
                if name.endswith(".yaml") and not name.startswith("."):
                    yield Path(parent, name).relative_to(self._source)


def _tagged_scalars(text: str) -> list[yaml.ScalarEvent]:
    # Home Assistant accepts what either parser does.
    try:
        events = list(yaml.parse(text, yaml.CSafeLoader))
    except yaml.YAMLError:
        events = list(yaml.parse(text, yaml.SafeLoader))
    return [
        each for each in events if isinstance(each, yaml.ScalarEvent) and each.tag and each.value
    ]


def _with_value(text: str, event: yaml.ScalarEvent, value: str) -> str:
    """Give a tagged scalar another value, leaving every later line where it is."""
    assert event.start_mark is not None
    assert event.end_mark is not None
    start, end = event.start_mark.index, event.end_mark.index
    anchor = f"&{event.anchor} " if event.anchor else ""
    breaks = "\n" * text.count("\n", start, end)
    quoted = json.dumps(value, ensure_ascii=False)
    return f"{text[:start]}{anchor}{event.tag} {quoted}{breaks}{text[end:]}"


def _load(source: Path, config: Path) -> dict[Any, Any]:
    main = source / "configuration.yaml"
    try:
        return load_yaml_dict(config / main.name, Secrets(config))
    except RecursionError as error:
        raise ConfigError(f"{main} does not parse: its includes go round in a circle.") from error
    except (HomeAssistantError, ValueError) as error:
        raise ConfigError(_describe(main, error).replace(str(config), str(source))) from error


def _describe(file: Path, error: Exception) -> str:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        # Its full text quotes the line, which may hold a password.
        return f"{file} does not parse: line {error.problem_mark.line + 1}: {error.problem}."
    return f"{file} does not parse: {' '.join(str(error).split())}."


def _dashboard_files(content: dict[Any, Any]) -> Iterator[str]:
    yield "ui-lovelace.yaml"
    match content:
        case {"lovelace": {"dashboards": dict(dashboards)}}:
            for dashboard in dashboards.values():
                if isinstance(dashboard, dict) and "filename" in dashboard:
                    yield str(dashboard["filename"])
