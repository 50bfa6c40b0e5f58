"""Where Node and Chromium are. Standard library only: scripts/setup uses it."""

from pathlib import Path
import shutil

FRONTEND = Path(__file__).resolve().parents[2] / "frontend"
# Ubuntu's `chromium` is a snap, which comes last because it cannot read every folder.
BROWSERS = ("google-chrome-stable", "google-chrome", "chromium", "chromium-browser")
MAC_BROWSER = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def chromium() -> str | None:
    """Return the path of Chrome or Chromium, if there is one."""
    return next(filter(None, map(shutil.which, (*BROWSERS, MAC_BROWSER))), None)
