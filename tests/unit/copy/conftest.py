"""A house whose working copy is kept by the real shim, and edited as a shell would."""

from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest

from custom_components.brain.base.caller import TERMINAL, Caller, Face, Reach
from tests.unit.home import CONFIGURATION, Home, automation

PERSON = Caller(
    face=Face.TERMINAL,
    reach=Reach.FULL,
    read_only=False,
    run_id="terminal",
    user_id=None,
    words="",
    conversation=TERMINAL,
)
SECRET = "hunter2-hunter2"
AUTOMATIONS = (
    "# The hall\n"
    + automation("hall", "light.hall")
    + "# The porch\n"
    + automation("porch", "light.porch")
    + automation("night", "lock.door", "lock.lock")
)
FILES = {
    "configuration.yaml": CONFIGURATION
    + """\
homeassistant:
  packages: !include_dir_named packages
input_boolean:
  guest: {name: Guest}
template:
  - sensor:
      - {name: Answer, unique_id: answer, state: "{{ 41 }}"}
      - {name: Locked, state: "{{ states('lock.door') }}"}
lovelace:
  dashboards:
    my-wall: {mode: yaml, filename: boards/wall.yaml, title: Wall}
""",
    "automations.yaml": AUTOMATIONS,
    "packages/garden.yaml": "script:\n  water:\n    sequence: [{delay: 1}]\n",
    "packages/secrets.yaml": "inner: also-a-secret\n",
    "boards/wall.yaml": "views:\n  - cards: []\n",
    "custom_templates/tools.jinja": "{% macro one() %}1{% endmacro %}\n",
    "blueprints/script/wait.yaml": (
        "blueprint: {name: Wait, domain: script, input: {what: {}}}\n"
        "sequence: [{action: homeassistant.turn_on, target: {entity_id: !input what}}]\n"
    ),
    "esphome/plug.yaml": "esphome: {name: !lambda plug}\n",
    "esphome/secrets.yaml": "wifi: wifi-password\n",
    "esphome/.esphome/build.yaml": "a: 1\n",
    "themes/dark.css": "a {}\n",
    "secrets.yaml": f"password: {SECRET}\n",
    ".storage/auth": "{}",
}


@dataclass
class Copy:
    home: Home
    root: Path

    @property
    def engine(self):
        return self.home.runtime.shell.copy

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def real(self, name):
        return (self.home.root / name).read_bytes().decode()

    def write(self, name, text):
        (path := self.root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())

    def swap(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new).encode())

    def names(self):
        files = (path for path in self.root.rglob("*") if not path.is_dir())
        return {str(path.relative_to(self.root)) for path in files}

    async def sync(self, caller=PERSON, **options):
        return await self.engine.async_sync(caller, **options)

    async def lands(self):
        """Sync, and return the id of the change."""
        remark = await self.sync()
        assert remark.problem == ""
        assert "brain undo" in remark.note
        return list(self.home.runtime.changes.journal.entries)[-1]

    async def stopped(self):
        """Sync, see that the house is untouched and the copy like it again, and return why."""
        before = _contents(self.home.root)
        problem = (await self.sync()).problem
        assert _contents(self.home.root) == before
        shown = _contents(self.root).items()
        assert {name for name, data in shown if before.get(name) != data} <= {"CLAUDE.md"}
        assert (await self.sync()).problem == ""
        return problem

    async def undo(self, change_id):
        await self.home.call("brain.undo", response=True, change_id=change_id)


def _contents(root):
    files = {str(path.relative_to(root)): path for path in root.rglob("*.*") if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if name[0] != "."}


async def start(home, data):
    for name, text in FILES.items():
        home.write(name, text)
    home.add_states("light.hall", "light.porch", "light.shed", "lock.door")
    home.add_actions("lock.lock", "lock.unlock")
    options = {"protected_entities": ["lock.door"]}
    await home.start(data=data, options=options, load=("input_boolean", "template"))


@pytest.fixture
async def copy(home, paired, tmp_path):
    await start(home, paired)
    copy = Copy(home, tmp_path / "shim/workspace")
    assert (await copy.sync()).note == ""
    return copy
