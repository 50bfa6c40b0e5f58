"""What must never stand in Home Assistant's log."""

from pathlib import Path
import re

COMPLAINT = re.compile(
    r" ERROR |Traceback|deprecat|blocking call|Detected that|never retrieved", re.IGNORECASE
)
# Home Assistant logs every action that fails, also when a test wanted it to.
EXPECTED = re.compile(r"\[homeassistant\.components\.websocket_api\.http\.connection\].*\[\w+\]$")
# aiohttp's own, when a tab is closed while a large frame is being compressed for it.
TAB_CLOSED = re.compile(
    r".*ClientConnectionResetError exception in shielded future.*\nTraceback.*\n"
    r"(?=.*aiohttp/_websocket/writer\.py)"
)
LOGGED_BY_NEGLECT = ("weekly_laundry_report", "Put the bins out", "low_battery_list.yaml")


def complaints(log: Path) -> list[str]:
    lines = TAB_CLOSED.sub("", log.read_text()).splitlines()
    return [line for line in lines if COMPLAINT.search(line) and not EXPECTED.search(line)]
