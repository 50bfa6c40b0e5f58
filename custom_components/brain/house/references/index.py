"""Builds the index, walking only what has changed since the last time."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
import logging

from ..files.nodes import reads_as
from ..files.reader import ConfigReader
from .collector import Argument, Collector, Sink
from .live_sources import LiveSources
from .model import Call, Owner, OwnerKind, Reference, References, Use
from .source import Source
from .yaml_sources import yaml_sources

_LOGGER = logging.getLogger(__name__)

_NAMELESS = "names:"

type _Key = tuple[OwnerKind, str]
type _Keyed = dict[_Key, tuple[Owner, _Walked]]


@dataclass(frozen=True, slots=True)
class _Walked:
    source: Source
    """Held so that no other object can take the identity of its inputs."""
    references: list[Reference]
    calls: list[Call]
    made: set[str]
    parameters: dict[str, Sink]
    arguments: list[Argument]


class IndexBuilder:
    """Turns sources into `References`. It blocks, and serves one thread at a time."""

    def __init__(self, reader: ConfigReader) -> None:
        self._reader = reader
        self._earlier: dict[object, _Walked] = {}
        self._current: dict[object, _Walked] = {}
        self._last: tuple[LiveSources, References] | None = None

    def build(self, live: LiveSources) -> References:
        """Read the files and return the index as it is now: the same object, if it is the same."""
        last, self._last = self._last, None
        self._reader.begin()
        if last is None or last[0] != live or not self._reader.is_as_before():
            last = (live, self._rebuild(live))
        self._last = last
        return last[1]

    def _rebuild(self, live: LiveSources) -> References:
        self._earlier, self._current = self._current, {}
        try:
            written = self._keyed(
                [*yaml_sources(self._reader), *live.dashboards_in(self._reader), *live.stored], {}
            )
            running = self._keyed(live.running, written)
        finally:
            self._earlier = {}
        scripts = {
            key: walked.parameters
            for (kind, key), (_, walked) in {**running, **written}.items()
            if kind is OwnerKind.SCRIPT
        }
        made: set[str] = set()
        owners = []
        for key, (owner, walked) in written.items():
            loaded, as_loaded = running.pop(key, (owner, walked))
            whole = _finish(owner, loaded.entity_id, walked, scripts, made)
            if as_loaded is not walked:
                whole = _with_running(whole, _finish(loaded, None, as_loaded, scripts, made))
            owners.append(whole)
        owners += [_finish(o, o.entity_id, walked, scripts, made) for o, walked in running.values()]
        return References(owners, frozenset(made), self._reader.unreadable)

    def _keyed(self, sources: Iterable[Source], written: _Keyed) -> _Keyed:
        keyed: _Keyed = {}
        seen: dict[_Key, int] = {}
        for source in sources:
            owner = source.owner
            _, twin = written.get((owner.kind, owner.key), (None, None))
            walked = self._walk(source, twin)
            key = owner.key or _fingerprint(walked.references)
            seen[owner.kind, key] = count = seen.get((owner.kind, key), 0) + 1
            if count > 1:
                key = f"{key}#{count}"
            keyed[owner.kind, key] = (
                owner if key == owner.key else replace(owner, key=key),
                walked,
            )
        return keyed

    def _walk(self, source: Source, twin: _Walked | None) -> _Walked:
        """Walk a source, unless that was done before or `twin`, from a file, says the same."""
        identity = source.identity
        if (walked := self._earlier.get(identity)) is None:
            if twin and _says_the_same(twin.source, source):
                return twin
            walked = _walked(source)
        self._current[identity] = walked
        return walked


def _says_the_same(written: Source, loaded: Source) -> bool:
    config, *blueprint = written.inputs
    return written.walk is loaded.walk and not any(blueprint) and reads_as(config, *loaded.inputs)


def _walked(source: Source) -> _Walked:
    try:
        found = source.walked()
        references = found.references
    except Exception:
        # One configuration of a shape that nobody foresaw must not blind every check.
        _LOGGER.exception("Cannot read the %s %s", source.owner.kind, source.owner.name)
        found, references = Collector(None), []
        found.call(Call(None, open_target=True))
    return _Walked(source, references, found.calls, found.made, found.parameters, found.arguments)


def _fingerprint(references: list[Reference]) -> str:
    ids = sorted({reference.id for reference in references if reference.use is Use.LIVE})
    return f"{_NAMELESS}{sha256(' '.join(ids).encode()).hexdigest()[:12]}"


def _finish(
    owner: Owner,
    entity_id: str | None,
    walked: _Walked,
    scripts: dict[str, dict[str, Sink]],
    made: set[str],
) -> Owner:
    """Give the owner its references, with those that the scripts it calls make of its data."""
    made |= walked.made
    references = walked.references
    if walked.arguments:
        found = Collector(owner.location)
        for argument in walked.arguments:
            if sink := scripts.get(argument.script, {}).get(argument.name):
                sink(found, argument.value)
        made |= found.made
        surer = {(reference.id, reference.location) for reference in found.references}
        references = [r for r in references if (r.id, r.location) not in surer] + found.references
    return replace(owner, entity_id=entity_id, references=references, calls=walked.calls)


def _with_running(written: Owner, loaded: Owner) -> Owner:
    """Add what the loaded config needs and its file does not show.

    That is an id behind `!secret`, or one that was edited out and has not been reloaded.
    """
    known = {reference.id for reference in written.references if reference.use is Use.LIVE}
    hidden = [
        replace(reference, around=written.location, only_loaded=True)
        for reference in loaded.references
        if reference.use is Use.LIVE and reference.id not in known
    ]
    calls = list(dict.fromkeys([*written.calls, *loaded.calls]))
    return replace(
        written,
        name=loaded.name if written.key.startswith(_NAMELESS) else written.name,
        references=[*written.references, *hidden],
        calls=calls,
    )
