"""The `brain` and `ha` commands: they send their arguments up, and print what comes back.

It runs alone inside the jail, on the standard library.
"""

from http.client import HTTPConnection
import json
import os
import shutil
import subprocess
import sys
import time
from typing import Any
from urllib.parse import urlsplit


def knock(kind: str, body: dict[str, Any]) -> dict[str, Any]:
    """Return the door's answer, or exit with the reason that there is none."""
    headers = {"Authorization": f"Bearer {os.environ.get('BRAIN_DOOR_TOKEN')}"}
    try:
        door = HTTPConnection(urlsplit(os.environ["BRAIN_DOOR"]).netloc)
        door.request("POST", f"/{kind}", json.dumps(body), headers)
        response = door.getresponse()
        text = response.read().decode()
    except (KeyError, OSError):
        sys.exit("This works only in a shell that brAIn has started, while its shim runs.")
    if response.status != 200:
        sys.exit(text)
    answer: dict[str, Any] = json.loads(text)
    return answer


def main() -> None:
    """Ask, and ask again for as long as the answer says how."""
    request: dict[str, Any] = {"argv": sys.argv[1:], "cwd": os.path.realpath(".")}
    request["columns"] = shutil.get_terminal_size().columns
    while True:
        answer = knock("command", request)
        for stream, name in ((sys.stdout, "out"), (sys.stderr, "err")):
            stream.write(answer.get(name, ""))
            stream.flush()
        if program := answer.get("become"):
            os.execvp(program[0], program)
        elif program := answer.get("run"):
            ran = subprocess.run(program, capture_output=True, errors="replace", check=False)
            request["again"] = json.dumps([ran.returncode, ran.stdout, ran.stderr[:2000]])
        elif answer.get("again"):
            time.sleep(1)
            request["again"] = answer["again"]
        else:
            sys.exit(answer.get("code", 1))


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, BrokenPipeError):
        sys.exit(130)
