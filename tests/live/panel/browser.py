"""What the panel's tests do with a tab."""

from contextlib import contextmanager, suppress
import json
from pathlib import Path
import re
import secrets

from playwright.sync_api import TimeoutError as BrowserTimeoutError
import pytest

from devtools.toolchain import FRONTEND
from tests.support.extent import RELEASES, repeated

PATIENCE_MS = 20_000
SCHEME_TRIES = 4
SETTLING_TRIES, SETTLING_MS = 3, 500
PHONE, DESK = (390, 844), (1440, 900)
SCREENS = [(*PHONE, "light"), (*PHONE, "dark"), (*DESK, "dark"), (*DESK, "light")]
AUDITED = repeated(*SCREENS)
AXE = FRONTEND / "node_modules/axe-core/axe.min.js"
AUDIT = Path(__file__).with_name("audit.js")
HASS = "document.querySelector('home-assistant')?.hass"

both_releases = pytest.mark.parametrize("house", RELEASES, indirect=True)


def add_guest(house):
    """Make a user who is no administrator, and return a token of theirs."""
    login = {"username": f"guest_{secrets.token_hex(4)}", "password": secrets.token_hex(8)}
    user = house.ws("config/auth/create", name="Guest", group_ids=["system-users"])["user"]
    house.ws("config/auth_provider/homeassistant/create", user_id=user["id"], **login)
    client = {"client_id": f"{house.url}/"}
    start = {"redirect_uri": client["client_id"], "handler": ["homeassistant", None]}
    flow = house.post("/auth/login_flow", client | start)
    code = house.post(f"/auth/login_flow/{flow['flow_id']}", client | login)["result"]
    grant = client | {"grant_type": "authorization_code", "code": code}
    return house.request("POST", "/auth/token", data=grant)["access_token"]


def sign_in(context, url, token):
    """Leave a token where Home Assistant's login page would."""
    tokens = {"hassUrl": url, "clientId": f"{url}/", "access_token": token, "expires": 2**48}
    context.add_init_script(
        f"if (location.origin === {json.dumps(url)})"
        f" localStorage.hassTokens = {json.dumps(json.dumps(tokens))}"
    )


@contextmanager
def watch(page, errors):
    """Add to `errors` what the tab logs as an error or throws."""

    def logged(message):
        source = message.location["url"]
        # Home Assistant fetches other integrations' logos from the internet.
        if message.type == "error" and "/api/brands/" not in source:
            errors.append(f"{message.text} ({source})")

    page.on("console", logged)
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    yield
    if not page.is_closed():
        # Events reach Python only while it waits for the browser.
        page.evaluate("0")


def forgive_outage(errors):
    """Drop what the browser and Home Assistant's own app log while the server is away."""
    errors[:] = [
        line
        for line in errors
        if "/brain_static/" in line and not re.search("ERR_CONNECTION|Failed to fetch", line)
    ]


def go(page, path):
    """Go to a path: at first by loading it, and later as a link inside Home Assistant does."""
    if page.url == "about:blank":
        page.goto(path, timeout=3 * PATIENCE_MS)
        page.wait_for_function(f"() => {HASS}?.states && {HASS}.user", timeout=3 * PATIENCE_MS)
        page.locator("#ha-launch-screen").wait_for(state="detached")
        return
    page.evaluate(
        """path => {
            history.pushState(null, "", path);
            dispatchEvent(new CustomEvent("location-changed"));
        }""",
        path,
    )


def violations(page):
    """Return what is wrong with brAIn's elements as they are shown now, one line each."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    return page.evaluate(AUDIT.read_text())


def lasting_violations(page):
    """Look again after a pause, as the terminal takes its new size only once resizing has ended."""
    for _ in range(SETTLING_TRIES):
        if not (found := violations(page)):
            break
        page.wait_for_timeout(SETTLING_MS)
    return found


def show(page, width, height, scheme):
    page.set_viewport_size({"width": width, "height": height})
    follows = f"() => {HASS}.themes.darkMode === {json.dumps(scheme == 'dark')}"
    # On a busy machine, Home Assistant's app now and then misses the change. Make it again.
    for _ in range(SCHEME_TRIES):
        page.emulate_media(color_scheme=scheme)
        with suppress(BrowserTimeoutError):
            page.wait_for_function(follows, timeout=PATIENCE_MS / SCHEME_TRIES)
            return
        page.emulate_media(color_scheme="light" if scheme == "dark" else "dark")
        page.evaluate("() => new Promise(requestAnimationFrame)")
    pytest.fail(f"Home Assistant did not turn {scheme}")


def audit(page, screens=AUDITED):
    """Assert that brAIn's elements are fit for each of the screens.

    Nothing scrolls sideways or sticks out, targets have 44 px, text fields 16 px, and axe finds
    nothing serious. Only a `pre` that the keyboard can reach may scroll sideways.
    """
    before = page.viewport_size
    found = {}
    for width, height, scheme in screens:
        show(page, width, height, scheme)
        for line in lasting_violations(page):
            found.setdefault(line, []).append(f"{width} {scheme}")
    show(page, **before, scheme="light")
    assert not found, "\n".join(f"{line} [{', '.join(where)}]" for line, where in found.items())
