"""Compare and alter stored JSON, whatever it is about."""

import json

MAPS = {
    *("before", "after", "arguments", "asked", "attributes", "by_id", "calls", "config", "data"),
    *("errors", "figures", "files", "given", "histories", "jobs", "left_at", "made", "marks"),
    *("masks", "moves", "new", "old", "open", "outlying", "placeholders", "plans", "readings"),
    *("rechecks", "records", "reports", "resolved", "results", "rules", "seen", "shown"),
    *("studied", "taken_in", "trips", "updates", "windows", "wondered", "last", "items"),
}
"""The objects whose keys are ids or the user's own, and no fields."""
OPAQUE = {"after", "arguments", "asked", "before", "config", "data", "new", "old", "shown"}
OF_THE_WRITE = {"format", "size", "stamp"}
"""Fields that tell of the file, and not of what is in it."""
UNKNOWN = {"from_a_later_release": {"key": [1]}}


def journal_files(root):
    return [path for path in (root / ".brain/journal").iterdir() if path.suffix != ".diff"]


def add_unknown_fields(storage, root):
    """Give each stored record a field more, and the entry a setting and a kind of subentry."""
    for key, stored in storage.items():
        if key == "brain.notes":
            stored["data"] |= UNKNOWN
        elif key.startswith("brain."):
            stored["data"] = _widened(stored["data"])
    for path in (*journal_files(root), *root.glob(".cache/brain/*/*.json")):
        path.write_text(json.dumps(_widened(json.loads(path.read_bytes()))))
    (entry,) = storage["core.config_entries"]["data"]["entries"]
    entry["minor_version"] += 1
    for part in (entry["data"], entry["options"], *(one["data"] for one in entry["subentries"])):
        part.update(UNKNOWN)
    strange = {"subentry_id": "later", "subentry_type": "later", "title": "Later", "data": {}}
    entry["subentries"].append(entry["subentries"][0] | strange)


def _widened(value, name=""):
    if isinstance(value, list):
        return [_widened(one) for one in value]
    if not isinstance(value, dict) or name in OPAQUE:
        return value
    if name in MAPS:
        return {key: _widened(one) for key, one in value.items()}
    return {key: _widened(one, key) for key, one in value.items()} | UNKNOWN


def values_in(data):
    """Return every text and number, wherever it stands, but for those that say nothing."""
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in OF_THE_WRITE]
    if isinstance(data, list):
        return {value for one in data for value in values_in(one)}
    return {data} if data else set()


def lost(before, after, path):
    """Return the place of each value that `before` has and `after` lacks. It may have more."""
    if isinstance(before, dict) and isinstance(after, dict):
        return [
            place
            for key, value in before.items()
            if key not in OF_THE_WRITE
            for place in (
                lost(value, after[key], f"{path}/{key}") if key in after else [f"{path}/{key}"]
            )
        ]
    if isinstance(before, list) and isinstance(after, list) and after:
        closest = (min((lost(one, other, path) for other in after), key=len) for one in before)
        return [place for places in closest for place in places]
    return [] if before == after else [path]
