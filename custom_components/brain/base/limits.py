"""The limits on size, nesting and rate that people can meet. docs/limits.md is made from this."""

from dataclasses import dataclass
from enum import StrEnum

MIB = 1024 * 1024


class Unit(StrEnum):
    """What a limit counts."""

    NUMBER = ""
    BYTES = "bytes"
    CHARACTERS = "characters"
    LEVELS = "levels"
    VALUES = "values"
    SECONDS = "seconds"
    HOURLY = "an hour"


@dataclass(frozen=True, slots=True)
class Limit:
    """A row of the manual."""

    name: str
    value: int
    unit: Unit
    beyond: str
    """What happens to whatever goes over it."""


class Group(list[Limit]):
    """The limits that one table of the manual shows."""

    def add(self, name: str, value: int, unit: Unit = Unit.NUMBER, beyond: str = "Refused") -> int:
        """List a limit, and return its value."""
        self.append(Limit(name, value, unit, beyond))
        return value


_UNREAD = "The file is not read, and a finding names it"
_LEFT_OUT = "The rest is left out of the copy"
_PUT_BACK = "The edit is refused and put aside"

OF_REQUESTS = _ = Group()
REQUEST_DEPTH = _.add("Lists and mappings inside each other", 100, Unit.LEVELS)
REQUEST_VALUES = _.add("Items in all the lists and mappings of a request", 100_000, Unit.VALUES)
REQUEST_TEXT = _.add("All the text of a request", 4_000_000, Unit.CHARACTERS)
IDS = _.add("Ids in the fields of a request", 20_000)
ID = _.add("One id, or a text that lists several", 10_000, Unit.CHARACTERS)
PROMPT = _.add("A prompt, a question or a chat message", 100_000, Unit.CHARACTERS)
SPOKEN = _.add("A request to a voice agent", 4000, Unit.CHARACTERS)
FACT = _.add("A fact for the memory", 500, Unit.CHARACTERS)
ATTACHMENTS = _.add("Attachments of an AI Task", 20)
# In base64 this leaves over 1 MiB of a frame for the prompt, the schema and the tools.
ATTACHED_BYTES = _.add("Those attachments in all", 11 * MIB, Unit.BYTES)
FRAME_BYTES = _.add("A message to the shim", 16 * MIB, Unit.BYTES, "Not sent; the link stays up")

OF_CALLS = _ = Group()
TASKS_HOURLY = _.add(
    "`brain.ask`, `brain.run_task`, `brain.send_prompt` and AI Tasks together", 300, Unit.HOURLY
)
CHECKS_HOURLY = _.add("Calls of `brain.check`", 600, Unit.HOURLY)
CALLS_HOURLY = _.add("Calls of any other one action, such as a Power Tool", 6000, Unit.HOURLY)
CALLS_AT_ONCE = _.add("Calls of one action that have not returned", 200)
TOOL_CALLS_HOURLY = _.add(
    "Tool calls of one run or terminal session", 2000, Unit.HOURLY, "Claude is told to stop"
)
TASK_TURNS = _.add("Turns of a task", 200, beyond="Claude is told to answer with what it has")
WAITING_RUNS = _.add("Runs that wait for their turn", 20, beyond="The last in line is `busy`")
WAITING_MESSAGES = _.add("Messages that wait in one chat", 10)

OF_FILES = _ = Group()
FILE_BYTES = _.add("A configuration file", 16 * MIB, Unit.BYTES, _UNREAD)
# Above REQUEST_DEPTH, so that whatever is saved can be read again from its place in a file.
YAML_DEPTH = _.add("Nesting, through aliases and includes", 120, Unit.LEVELS, _UNREAD)
YAML_VALUES = _.add("Items, with aliases and includes written out", 2_000_000, Unit.VALUES, _UNREAD)
ALIASED_TEXT = _.add("Text that a file's aliases repeat", 16_000_000, Unit.CHARACTERS, _UNREAD)
INCLUDE_DEPTH = _.add("Files that include each other in a chain", 20, beyond=_UNREAD)
COPY_FILES = _.add("Files in the working copy", 5000, beyond=_LEFT_OUT)
COPY_BYTES = _.add("The whole working copy", 32 * MIB, Unit.BYTES, _LEFT_OUT)
COPY_FILE_BYTES = _.add("One file in the working copy", 2 * MIB, Unit.BYTES, "Left out, or refused")
EDITED_FILES = _.add("Files edited in one sync", 100, beyond=_PUT_BACK)
EDITED_BYTES = _.add("Those files in all", 8 * MIB, Unit.BYTES, _PUT_BACK)

OF_TEMPLATES = _ = Group()
SAVED_TEMPLATES = _.add("The templates of an entry that brAIn saves", 100_000, Unit.CHARACTERS)
TEMPLATE = _.add("A template for `render_template`", 10_000, Unit.CHARACTERS)
RENDERED = _.add("Its result", 15_000, Unit.CHARACTERS)
RENDER_SECONDS = _.add("Its rendering", 3, Unit.SECONDS, "Stopped")
TEMPLATE_VALUE = _.add("Characters, items or bits in a value that it makes", 1_000_000)
SCHEMA = _.add("The JSON Schema of an answer", 100_000, Unit.CHARACTERS)
SCHEMA_DEPTH = _.add("Nesting in that schema", 50, Unit.LEVELS)
TRIAL_SECONDS = _.add(
    "Processor time for one pattern in `render_template`, or to check an answer against its schema",
    1,
    Unit.SECONDS,
    "Stopped",
)
