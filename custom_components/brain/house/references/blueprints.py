"""Fills a blueprint in. An input keeps its place in the file of whoever gave it."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..files.nodes import Tagged, as_dict
from ..files.reader import ConfigReader
from .collector import Collector
from .fields import selector_sink
from .templates import evaluate


def load_blueprint(reader: ConfigReader, domain: str, config: Mapping[str, Any]) -> Any:
    """Return the blueprint that the config uses, if it uses one and that can be read."""
    path = as_dict(config.get("use_blueprint")).get("path")
    return reader.load(f"blueprints/{domain}/{path}") if isinstance(path, str) else None


def filled_in(config: dict[str, Any], blueprint: Any) -> dict[str, Any]:
    """Return the config as Home Assistant runs it."""
    if not isinstance(blueprint, dict):
        return config
    inputs = {name: declared.get("default") for name, declared in _declared(blueprint)}
    inputs |= _given(config)
    body = {key: value for key, value in blueprint.items() if key != "blueprint"}
    return {**_substitute(body, inputs), **config}


def note_inputs(found: Collector, config: Mapping[str, Any], blueprint: Any) -> None:
    """Note the ids among the inputs by their selectors, however the blueprint then uses them."""
    if "use_blueprint" not in config:
        return
    selectors = {name: declared.get("selector") for name, declared in _declared(blueprint)}
    for name, given in _given(config).items():
        # Steps are walked where the blueprint puts them; only there is a disabled one known.
        if as_dict(selectors.get(name)).keys() & {"action", "condition", "trigger"}:
            continue
        value = evaluate(found, given, {})
        if sink := selector_sink(selectors.get(name)):
            sink(found, value)


def _given(config: Mapping[str, Any]) -> dict[str, Any]:
    return as_dict(as_dict(config.get("use_blueprint")).get("input"))


def _declared(blueprint: Any) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, declared in as_dict(
        as_dict(as_dict(blueprint).get("blueprint")).get("input")
    ).items():
        section = as_dict(declared).get("input")
        for inner_name, inner in (
            section if isinstance(section, dict) else {name: declared}
        ).items():
            yield inner_name, as_dict(inner)


def _substitute(config: Any, inputs: Mapping[str, Any]) -> Any:
    if isinstance(config, Tagged) and config.tag == "!input":
        return inputs.get(config.name)
    if isinstance(config, dict):
        return {key: _substitute(value, inputs) for key, value in config.items()}
    if isinstance(config, list):
        return [_substitute(item, inputs) for item in config]
    return config
