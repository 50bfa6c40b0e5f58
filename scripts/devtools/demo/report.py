"""What the demo prints."""

from collections.abc import Iterator, Mapping
from pathlib import Path
import textwrap
from typing import Any

from homeassistant.const import __version__

from ..config_copy import Copy
from ..home_assistant import HomeAssistantProcess

WIDTH = 100
ABOUT_SAMPLE_HOUSE = (
    f"Starting Home Assistant {__version__} with the sample house.\n"
    "It has a few planted faults, and five weeks of simulated history."
)
LIMITS = (
    "Nothing in the copy reaches your devices or accounts, and no automation or script runs. So"
    " this check cannot know which devices are online, or whether an integration still provides"
    " what the registries list. It may take for missing an action or entity that only appears"
    " while an integration runs, such as those of pyscript or AppDaemon."
)
NO_REGISTRY = (
    "The folder has no .storage/core.entity_registry, so every entity, device and area that was"
    " set up in the user interface will look missing."
)
SIGNED_IN = """\
Claude uses your ANTHROPIC_API_KEY. To try it, run this under Developer tools > Actions:

  action: brain.ask
  data:
    question: Which lights are on?"""
NOT_SIGNED_IN = (
    "Claude is not signed in. The checks do not need it; for brain.ask, set ANTHROPIC_API_KEY."
)


def say(text: str) -> None:
    """Print a block at once, also into a pipe."""
    print(text, end="\n\n", flush=True)


def about_copy(source: Path, copy: Copy) -> str:
    """Say what is being checked, and what such a check cannot know."""
    paragraphs = [f"Starting Home Assistant {__version__} with a copy of {source}.", _wrap(LIMITS)]
    if copy.left_out:
        paragraphs.append(_wrap(f"Replaced by stand-ins: {', '.join(copy.left_out)}."))
    if not copy.has_registry:
        paragraphs.append(_wrap(NO_REGISTRY))
    return "\n\n".join(paragraphs)


def findings(response: Mapping[str, Any]) -> str:
    """Lay out the response of `brain.check`."""
    found = response["findings"]
    count = {0: "no problems", 1: "1 problem"}.get(len(found), f"{len(found)} problems")
    heading = f"brAIn found {count} in {response['duration_ms']:.0f} ms."
    blocks = ("\n".join(_finding(number, each)) for number, each in enumerate(found, 1))
    return "\n\n".join([heading, *blocks])


def invitation(home: HomeAssistantProcess, *, signed_in: bool) -> str:
    """Say how to get in, and how to stop."""
    login = (
        f"Address:  {home.url}\n"
        f"Username: {home.username}\n"
        f"Password: {home.password}\n"
        f"Files:    {home.config}"
    )
    return "\n\n".join(
        [
            login,
            f"Open brAIn in the sidebar, or go to {home.url}/brain.",
            SIGNED_IN if signed_in else NOT_SIGNED_IN,
            "Press Ctrl-C to stop. The files are then deleted.",
        ]
    )


def _finding(number: int, finding: Mapping[str, Any]) -> Iterator[str]:
    marker = f"{number}. "
    indent = " " * len(marker)
    yield f"{marker}[{finding['severity']}] {finding['title']}"
    yield from (_wrap(line, indent) for line in finding["detail"].splitlines())
    places = [
        place["file"] if place["line"] is None else f"{place['file']}:{place['line']}"
        for place in finding["locations"]
    ]
    # Each is printed unless the detail has already given it.
    facts = {
        "Missing": finding["missing"],
        "Where": places,
        "Found in": [finding["entity_id"]],
        "Source": [finding["source"]],
    }
    for label, values in facts.items():
        if any(value and value not in finding["detail"] for value in values):
            yield f"{indent}{label}: {', '.join(values)}"


def _wrap(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
