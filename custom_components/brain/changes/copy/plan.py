"""Plans the change that one sync's edited files come to."""

from collections.abc import Sequence
from dataclasses import dataclass
import re

from homeassistant.core import HomeAssistant

from ...base.errors import BrainError, InvalidRequestError
from ...base.texts import Message
from ...house.files.reader import CONFIGURATION, MACROS
from ..file import read_file
from ..splice.document import BOM
from .checking import async_check_entry, check_syntax
from .layout import CODE_FOLDERS, Layout
from .loading import Loaded, Place, tags_in
from .merging import merge
from .parts import Difference, Entry
from .rows import blueprint_of, row_of
from .shelf import Text, text_of
from .step import EditFile, async_runs

_BARE_LINE_FEED = re.compile(r"(?<!\r)\n")
_FOLDER_RELOADS = {
    "blueprints": ("automation.reload", "script.reload", "template.reload"),
    MACROS: ("homeassistant.reload_custom_templates",),
}


@dataclass(frozen=True, slots=True)
class Edit:
    """A file as the copy was given it, and as it is now. None is no file."""

    file: str
    base: str | None
    text: str | None


@dataclass(frozen=True, slots=True)
class Planned:
    """The steps, and what will not be in effect after them."""

    steps: list[EditFile]
    needs_restart: list[str]


def as_it_was_written(base: str | None, text: str) -> str:
    """Give a text back the byte order mark and the line ends that a tool has dropped."""
    if base and "\r\n" in base and not _BARE_LINE_FEED.search(base):
        text = _BARE_LINE_FEED.sub("\r\n", text)
    return BOM + text.removeprefix(BOM) if base and base.startswith(BOM) else text


async def async_plan(hass: HomeAssistant, layout: Layout, edits: Sequence[Edit]) -> Planned:
    """Return the steps that make these edits to the files as they are now, or raise."""
    planner = await hass.async_add_executor_job(_Planner, layout, edits)
    for file, entry in planner.to_validate:
        await async_check_entry(hass, file, entry)
    unloaded = set()
    for step in planner.steps:
        for row in step.old:
            row["runs"] = async_runs(hass, row)
        for row in step.new:
            reloads = hass.services.has_service(row["domain"], "reload")
            row["runs"] = reloads and row["key"] is not None
            if not reloads:
                unloaded.add(row["domain"])
    return Planned(planner.steps, sorted(unloaded))


class _Planner:
    """It blocks."""

    def __init__(self, layout: Layout, edits: Sequence[Edit]) -> None:
        self._before = layout
        edited = {edit.file: self._restored(edit) for edit in edits}
        self._after = layout.with_files(edited)
        texts = {edit.file: self._merged(edit, edited[edit.file]) for edit in edits}
        self._texts = {file: text for file, text in texts.items() if self._differs(file, text)}
        if any(texts[file] is not edited[file] for file in texts):
            self._after = layout.with_files(texts)
        self._is_entangled = self._check_whole()
        self._differences = {file: self._difference(file) for file in self._texts}
        self.to_validate = [
            (file, entry)
            for file, difference in self._differences.items()
            for entry in difference.new
            if not tags_in(entry.config) and blueprint_of(entry) not in self._texts
        ]
        self.steps = [self._step(file) for file in sorted(self._texts)]

    def _restored(self, edit: Edit) -> Text | None:
        return None if edit.text is None else Text(as_it_was_written(edit.base, edit.text))

    def _current(self, file: str) -> Text | None:
        return self._before.files.get(file) or self._before.shelf.get(file)

    def _differs(self, file: str, text: Text | None) -> bool:
        current = self._current(file)
        return (current and current.mark) != (text and text.mark)

    def _places(self, file: str) -> list[Place]:
        places = (*self._before.places.get(file, ()), *self._after.places.get(file, ()))
        return list(dict.fromkeys(places))

    def _merged(self, edit: Edit, text: Text | None) -> Text | None:
        file, shelf = edit.file, self._before.shelf
        is_listed = self._before.admits(file) or self._after.admits(file)
        if not is_listed or shelf.real_name(file) is None:
            raise BrainError("file_off_limits", file=file)
        current = self._current(file)
        if current is None and read_file(shelf.root, file) is not None:
            raise BrainError("file_off_limits", file=file)
        places, ours = self._places(file), text_of(text)
        if text:
            check_syntax(file, current, text, is_included=bool(places))
        elif file == CONFIGURATION:
            raise InvalidRequestError("copy_needed", file=file)
        merged = merge(file, places, edit.base, ours, text_of(current))
        return text if merged is None or merged == ours else Text(merged)

    def _check_whole(self) -> bool:
        """Raise at a fault between files. Return whether something hidden may now count."""
        for file, target in sorted(self._after.dangling - self._before.dangling):
            raise InvalidRequestError("copy_dangling", file=file, target=target)
        was_unread, unread = self._before.unread(), self._after.unread()
        for file, key, name in sorted(unread - was_unread):
            raise InvalidRequestError(key, file=file, name=name)
        before, after = self._before.claims(), self._after.claims()
        for claim, count in after.items():
            if count > max(1, before[claim]):
                files = ", ".join(sorted(self._texts))
                raise InvalidRequestError("copy_taken", name=claim[-1], files=files)
        is_read_now = any(self._after.files.get(file) for file, _, _ in was_unread - unread)
        return is_read_now or any(count > max(1, after[claim]) for claim, count in before.items())

    def _difference(self, file: str) -> Difference:
        if not (places := self._places(file)):
            return Difference()
        sides = (self._current(file), self._texts[file])
        before, after = ((side and side.loaded) or Loaded(exists=False) for side in sides)
        return Difference.between(before, after, places)

    def _step(self, file: str) -> EditFile:
        difference, current, text = self._differences[file], self._current(file), self._texts[file]
        every = self._differences.values()
        olds = {(entry.domain, entry.key) for one in every for entry in one.old}
        news = {(entry.domain, entry.key) for one in every for entry in one.new}
        domains = {entry.domain for entry in (*difference.old, *difference.new)} | difference.others
        reloads = {
            f"{domain}.reload_core_config" if domain == "homeassistant" else f"{domain}.reload"
            for domain in domains
        }
        hold = self._hold(file, difference)
        return EditFile(
            file=file,
            before=text_of(current),
            after=text_of(text),
            reload=sorted({*reloads, *_FOLDER_RELOADS.get(file.partition("/")[0], ())}),
            places=[list(place) for place in self._places(file)],
            old=[row_of(e, self._before, stays=(e.domain, e.key) in news) for e in difference.old],
            new=[row_of(e, self._after, stays=(e.domain, e.key) in olds) for e in difference.new],
            tapped=sorted(difference.tapped),
            hold=hold.to_stored() if hold else None,
        )

    def _hold(self, file: str, difference: Difference) -> Message | None:
        if difference.tag:
            return Message("hold_tag", {"tag": difference.tag})
        current = self._current(file)
        if (
            difference.others
            or self._is_entangled
            or not self._places(file)
            or file.partition("/")[0] in CODE_FOLDERS
            or (current and current.loaded is None)
            or self._has_another_name(file)
            or any(map(self._uses_unknown_blueprint, difference.new))
        ):
            return Message("hold_file", {"file": file})
        return None

    def _has_another_name(self, file: str) -> bool:
        """Tell whether a link gives the file a second place, at which it has not been judged."""
        real_name = self._after.shelf.real_name
        real = real_name(file) or ""
        return (real != file and self._after.admits(real)) or any(
            name != file and real_name(name) == real for name in self._after.files
        )

    def _uses_unknown_blueprint(self, entry: Entry) -> bool:
        if (name := blueprint_of(entry)) is None:
            return False
        return (text := self._after.files.get(name)) is None or text.loaded is None
