"""What brAIn does inside Home Assistant."""

from pathlib import Path
import tempfile

from homeassistant.helpers.storage import STORAGE_DIR

from ....base.run import RunError
from ....base.texts import Message, day_and_time
from ....checks.registry import CHECKS
from ...cards.charts.drawing import has_recorder
from ...health import problems
from ...health.verdict import State as Health
from ..model import Result, State, failed, ok, warning
from ..parts import Parts

_OWN_FOLDERS = (".", STORAGE_DIR, ".brain/journal", ".brain/memory")


async def async_secrets(parts: Parts) -> Result:
    """Read the secrets, without which nothing may leave for Claude."""
    try:
        await parts.house.async_redactor()
    except RunError as error:
        return parts.failure(error, Message("doctor_advice_again"))
    return ok(Message("doctor_secrets_ok"))


async def async_checks(parts: Parts) -> Result:
    """Tell how the last pass went."""
    last, at = parts.checker.last, parts.checker.checked_at
    if at is None:
        return warning(Message("doctor_never_checked"), Message("health_look_checks"))
    if problem := next(problems.of_checks(last), None):
        return failed(problem.reason, problem.switch)
    if last.unreadable:
        says = Message("doctor_unreadable", {"files": ", ".join(last.unreadable)})
        return warning(says, Message("doctor_advice_unreadable"))
    counts = {"ran": len(CHECKS) - len(last.skipped), "all": len(CHECKS)}
    return ok(Message("doctor_checks_ok", {**counts, "time": day_and_time(at)}))


async def async_recorder(parts: Parts) -> Result:
    """See that there is a history."""
    if not has_recorder(parts.hass):
        return warning(Message("doctor_no_recorder"), Message("doctor_advice_recorder"))
    return ok(Message("doctor_recorder_ok"))


async def async_memory(parts: Parts) -> Result:
    """Read the document."""
    facts = await parts.memory.async_facts()
    if error := parts.memory.error:
        return parts.failure(error, Message("doctor_advice_again"))
    waiting = sum(fact.pending for fact in facts)
    if error := parts.learning.last_error:
        return warning(parts.reason(error), Message("doctor_advice_memory"))
    return ok(Message("doctor_memory_ok", {"filed": len(facts) - waiting, "waiting": waiting}))


async def async_disk(parts: Parts) -> Result:
    """Write a file that has no name, wherever brAIn saves."""
    root = Path(parts.hass.config.config_dir)
    if stuck := await parts.hass.async_add_executor_job(_unwritable, root):
        folder = {"folder": stuck}
        return failed(Message("doctor_unwritable", folder), Message("doctor_advice_disk"))
    return ok(Message("doctor_disk_ok"))


def _unwritable(root: Path) -> str | None:
    """Leave the path to the config folder out, as it may hold a login."""
    for folder in filter(Path.exists, (root / name for name in _OWN_FOLDERS)):
        try:
            with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
                file.write(bytes(4096))
        except OSError:
            return str(folder.relative_to(root.parent))
    return None


async def async_work(parts: Parts) -> Result:
    """Tell what the health sensor knows of runs and jobs. The rest has lines of its own."""
    found = [
        problem
        for problem in parts.health.verdict.problems
        if problem.state is Health.DEGRADED and problem.code != "checks_not_run"
    ]
    if not found:
        return ok(Message("doctor_work_ok"))
    first, *more = found
    return Result(State.FAILED, first.reason, first.switch, tuple(one.reason for one in more))
