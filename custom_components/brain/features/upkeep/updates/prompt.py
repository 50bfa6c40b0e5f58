"""What Claude is told before it weighs an update."""

from homeassistant.core import HomeAssistant

from ....guard.gate.model import as_prompt
from ...tasks.prompt import circumstances
from ...tasks.shapes import BY_SCHEMA, record, sentence
from ..material import ONLY_DATA, clipped
from .excerpt import INTEGRATIONS, Excerpt
from .model import Advice, Notes, Pending

LONGEST_REASON = 500

_TEXT = {"type": "string"}
SCHEMA = record(
    {"verdict": {"enum": [one.value for one in Advice]}, "reason": sentence(LONGEST_REASON)},
    {"note": _TEXT, "config": record({"file": _TEXT, "line": _TEXT})},
)

_ROLE = """\
You are brAIn, which looks after a home from inside its Home Assistant. An update is waiting, and \
its owner asks whether to install it tonight, when nobody will want to mend anything. You only \
advise."""

_WORK = f"""\
"notes" are the lines of the release notes. "config" holds lines of the home's configuration by \
file, where "{INTEGRATIONS}" lists the integrations that were set up without YAML. Judge by these \
alone, not by what you remember of the product. Look for what is removed, renamed, migrated or \
newly required, and then for whether this home uses it. The verdicts:
- "wait": a line of the notes breaks or endangers something that a line of the configuration uses.
- "safe": the notes say what changes, and none of it harms what this home uses. A vendor's own \
assurance that an update is safe is no ground.
- "cannot_tell": the notes are only a link or a slogan, plainly skip versions since the installed \
one, or turn on something that you are not shown. Prefer this to a guess.

If "notes_cut" is set, you have not seen all of the notes, so the verdict cannot be "safe". If \
"config_cut" is set, you have the passages that share words with the notes, and something's \
absence proves little.

For "safe" and "wait", give "note", the one line of the notes that matters most to this home, and \
"config", the line that it bears on, with its file. Where it bears on none, give the line that \
shows the home to use this product, such as its integration's. Copy both letter for letter and do \
not translate them: code looks them up, and refuses your answer if either is not there.

"reason" is one or two plain sentences in the home's language: what the update means for this \
home and, for "wait", what to change first."""


def system_prompt(hass: HomeAssistant) -> str:
    """Return the system prompt."""
    return "\n\n".join((_ROLE, ONLY_DATA, _WORK, BY_SCHEMA, circumstances(hass)))


def request(update: Pending, integration: str | None, notes: Notes, excerpt: Excerpt) -> str:
    """Return the update, with all that a verdict may quote."""
    config: dict[str, list[str]] = {}
    for line in excerpt.lines:
        config.setdefault(line.file, []).append(line.text)
    given = {
        "update": clipped(update.name),
        "integration": integration,
        "installed": clipped(update.installed),
        "latest": clipped(update.latest),
        "notes": notes.lines,
        "notes_cut": notes.is_cut,
        "config": config,
        "config_cut": excerpt.is_cut,
    }
    return f"Should this be installed tonight?\n\n{as_prompt(given)}"
