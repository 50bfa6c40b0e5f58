"""The terminal's `claude` command: it starts the unmodified CLI, set up as the integration says.

It runs inside the jail, on the standard library.
"""

from contextlib import suppress
import json
import os
from pathlib import Path
import signal
import subprocess
import sys
import threading
from typing import Any

sys.path.append(str(Path(__file__).parents[1]))
from brain_shim.client import knock

TAKEN_BACK = 75
"""The exit code when the integration has ended the session."""
_NO_SESSION = {
    *("auth", "auto-mode", "doctor", "import", "mcp", "plugin", "plugins", "purge", "setup-token"),
    *("install", "update", "upgrade", "-h", "--help", "-v", "--version"),
}


def _skip_dialogs(folder: str, signed_in: bool, environment: dict[str, str]) -> None:
    """Trust the working copy and, if the shim has a credential, do not ask for one."""
    file = Path(environment["CLAUDE_CONFIG_DIR"], ".claude.json")
    before = file.read_text(encoding="utf-8") if file.exists() else "{}"
    config = json.loads(before)
    config.setdefault("projects", {}).setdefault(folder, {})["hasTrustDialogAccepted"] = True
    if signed_in:
        config["hasCompletedOnboarding"] = True
    if key := environment.get("ANTHROPIC_API_KEY"):
        config["customApiKeyResponses"] = {"approved": [key[-20:]], "rejected": []}
    if config != json.loads(before):
        file.parent.mkdir(exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.touch(0o600)
        draft.write_text(json.dumps(config), encoding="utf-8")
        draft.replace(file)


def _hold(cli: subprocess.Popen[bytes], taken_back: threading.Event) -> None:
    """Keep the session's token good, by a request that is answered only to end the session."""
    knock("hold", {})
    taken_back.set()
    cli.terminate()
    cli.send_signal(signal.SIGCONT)
    with suppress(subprocess.TimeoutExpired):
        cli.wait(5)
    cli.kill()


def main(arguments: list[str]) -> None:
    """Run the CLI. With `--if-wanted` alone, the integration may say that there is to be none."""
    plain = bool(arguments) and arguments[0] in _NO_SESSION
    auto = arguments == ["--if-wanted"]
    arguments = [] if auto else arguments
    answer: dict[str, Any] = knock(
        "plain" if plain else "launch", {"arguments": arguments, "auto": auto}
    )
    if "command" not in answer:
        sys.exit(answer.get("problem", "This works only in brAIn's terminal.") or 0)
    os.environ.update(answer["environment"])
    if plain:
        os.execv(answer["command"][0], [*answer["command"], *arguments])
    with suppress(AttributeError, OSError, TypeError, ValueError):
        _skip_dialogs(answer["folder"], answer["signed_in"], answer["environment"])
    signal.signal(signal.SIGINT, lambda *_: None)
    cli, taken_back = subprocess.Popen([*answer["command"], *arguments]), threading.Event()
    threading.Thread(target=_hold, args=(cli, taken_back), daemon=True).start()
    code = cli.wait()
    if taken_back.is_set():
        knock("left", {})
    sys.exit(TAKEN_BACK if taken_back.is_set() else code)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main(sys.argv[2:])
