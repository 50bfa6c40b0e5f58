"""Chromium against the sample house.

Every run builds frontend/src into a copy of the integration of its own, so
`scripts/test tests/live/panel/test_x.py` needs no build first and does not touch the tree.

    house      the sample house on the newest release, with a brAIn that is new for each module
    page       a blank tab, signed in as the owner; see `go` and `audit` in browser.py
    guest      the same as someone who is no administrator
    open_page  makes more of them: open_page(language="de", width=1440, admin=False)
    errors     what the tabs have logged or thrown; anything left in it fails the test

Modules share one house, whose YAML files are put back after each. Mark a module with
`pytestmark = pytest.mark.own_house` if it neglects the house or changes it otherwise for good, and
a test with `@both_releases` for `--all` to run it on the oldest release too; brAIn is added anew
for such tests. Mark it `with_claude` to have brAIn paired with the real shim, `shim`, whose CLI
talks to the scripted `api`. A test that restarts Home Assistant boots its own, with
`new_config` and `open_tab`.
"""

from contextlib import ExitStack, contextmanager
import shutil
import subprocess

from playwright.sync_api import expect, sync_playwright
import pytest

from devtools.environments import ROOT
from devtools.home_assistant import run_home_assistant, wait_for
from devtools.sample_house import build_sample_house
from devtools.shim import run_shim
from devtools.toolchain import LIGHT_BROWSER, chromium
from tests.support.logs import LOGGED_BY_NEGLECT, complaints
from tests.support.scripted_api import ScriptedAPI

from .browser import PATIENCE_MS, add_guest, sign_in, watch


@pytest.fixture(scope="package")
def integration(tmp_path_factory):
    """Return a copy of the integration, with a fresh build of the front end."""
    copy = tmp_path_factory.mktemp("built") / "brain"
    shutil.copytree(ROOT / "custom_components/brain", copy, ignore=shutil.ignore_patterns("www"))
    subprocess.run([ROOT / "scripts/build", "--into", copy / "www"], check=True)
    return copy


@pytest.fixture(scope="package")
def new_config(integration, tmp_path_factory):
    """Return what writes a sample house, for a test that boots and restarts one itself."""

    def write():
        config = tmp_path_factory.mktemp("house")
        build_sample_house(config)
        link = config / "custom_components/brain"
        link.unlink()
        link.symlink_to(integration)
        return config

    return write


@pytest.fixture(scope="package")
def shared_house(new_config):
    """Return what gives a release's house, booted when it is first asked for."""
    houses = {}
    with ExitStack() as stack:

        def of(release):
            if release not in houses:
                running = run_home_assistant(new_config(), environment=release)
                houses[release] = stack.enter_context(running)
            return houses[release]

        yield of


@contextmanager
def borrowed(house):
    files = {path: path.read_bytes() for path in house.config.rglob("*.yaml")}
    yield house
    for entry in house.ws("config_entries/get", domain="brain"):
        house.request("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")
    if changed := {path: was for path, was in files.items() if path.read_bytes() != was}:
        for path, was in changed.items():
            path.write_bytes(was)
        house.call("homeassistant.reload_all")


@pytest.fixture(scope="module")
def api():
    with ScriptedAPI() as api:
        yield api


@pytest.fixture(scope="module")
def shim(api, tmp_path_factory):
    # Signed out, the terminal's CLI would look up Anthropic's hosts.
    env = api.env | {"HTTPS_PROXY": api.env["ANTHROPIC_BASE_URL"]}
    with run_shim(tmp_path_factory.mktemp("shim"), env=env) as shim:
        yield shim


@pytest.fixture(scope="module")
def house(request, shared_house, new_config):
    release = getattr(request, "param", "newest")
    pairing = {}
    if request.node.get_closest_marker("with_claude"):
        shim = request.getfixturevalue("shim")
        pairing = {"shim_url": shim.url, "shim_token": shim.token}
    if request.node.get_closest_marker("own_house"):
        running = run_home_assistant(new_config(), environment=release)
    else:
        running = borrowed(shared_house(release))
    with running as house:
        earlier = len(complaints(house.log))
        house.add_brain(**pairing)
        wait_for(lambda: house.state("sensor.brain_findings_open_findings"))
        house.call("brain.check", response=True)
        yield house
    lines = complaints(house.log)[earlier:]
    assert [line for line in lines if not any(map(line.__contains__, LOGGED_BY_NEGLECT))] == []


@pytest.fixture(scope="package")
def launch():
    """Playwright's event loop occupies the thread, so it ends before any other folder's tests."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # Without the second, WebRTC would find no network here, and no test could see it leak.
        flags = ["--disable-gpu", "--allow-loopback-in-peer-connection"]
        # Playwright's driver can crash when a sandboxed frame moves from one process to another.
        flags.append("--disable-site-isolation-trials")
        yield lambda path: playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="package")
def browser(launch):
    return launch(shutil.which(LIGHT_BROWSER) or chromium())


@pytest.fixture
def errors():
    heard = []
    yield heard
    assert heard == []


@pytest.fixture
def open_tab(browser, errors):
    """Return what opens a tab on any house."""
    with ExitStack() as stack:

        def open_one(house, *, admin=True, language="en", width=390, touch=False):
            context = browser.new_context(
                base_url=house.url,
                viewport={"width": width, "height": 844},
                locale=language,
                has_touch=touch,
                service_workers="block",
            )
            stack.callback(context.close)
            context.set_default_timeout(PATIENCE_MS)
            sign_in(context, house.url, house.token if admin else add_guest(house))
            page = context.new_page()
            stack.enter_context(watch(page, errors))
            return page

        yield open_one


@pytest.fixture
def open_page(house, open_tab):
    return lambda **options: open_tab(house, **options)


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def guest(open_page):
    return open_page(admin=False)
