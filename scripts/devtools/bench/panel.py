"""Scrolls through a thousand findings in Chromium, at a phone's width."""

from pathlib import Path
from statistics import median
import sys
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from ..home_assistant import HomeAssistantProcess, run_home_assistant
from ..sample_house import build_sample_house
from ..toolchain import chromium
from .table import row

FINDINGS = 1000
FRAMES = 300
STEP_PIXELS = 60
"""A brisk flick: 3,600 pixels a second."""
LATE = 1.5
"""A frame that takes this many times an idle one's length has missed its turn."""
MOST_LATE_PERCENT = 5
SCROLL = Path(__file__).with_name("scroll.js")
AUTOMATION = """\
- id: bench_{n}
  alias: Lamp {n} at dusk
  triggers: {{trigger: event, event_type: dusk_{n}}}
  actions: {{action: light.turn_on, target: {{entity_id: light.gone_{n}}}}}
"""


def _frames(page: Page, step: int) -> list[float]:
    options = {"step": step, "frames": FRAMES}
    lengths: list[float] = page.locator("brain-panel main").evaluate(SCROLL.read_text(), options)
    return lengths


def _scroll(page: Page, name: str, step: int, idle: float) -> bool:
    frames = _frames(page, step)
    late = 100 * sum(frame > LATE * idle for frame in frames) / len(frames)
    return row(name, late, "%", MOST_LATE_PERCENT, f"(longest {max(frames):.0f} ms)")


def _open(page: Page, house: HomeAssistantProcess) -> None:
    page.goto(f"{house.url}/brain/findings")
    page.fill("input[name=username]", house.username)
    page.fill("input[name=password]", house.password)
    page.keyboard.press("Enter")
    page.locator("brain-finding").first.wait_for()


def _measure(page: Page) -> list[bool]:
    cards, main = page.locator("brain-finding"), page.locator("brain-panel main")
    idle = median(_frames(page, 0))
    print(f"{FINDINGS} findings; an idle frame takes {idle:.1f} ms")
    met = [_scroll(page, "late frames, from the top", STEP_PIXELS, idle)]
    while cards.count() < FINDINGS:
        main.evaluate("main => main.scrollTo(0, main.scrollHeight)")
    met.append(_scroll(page, "late frames, all drawn", -STEP_PIXELS, idle))
    dismiss = cards.nth(FINDINGS - 1).get_by_role("button", name="Dismiss")
    dismiss.focus()
    began = perf_counter()
    page.keyboard.press("Enter")
    page.locator("brain-toast p").wait_for()
    print(f"  An answer is confirmed after {(perf_counter() - began) * 1000:.0f} ms")
    return met


def main() -> int:
    """Measure."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_sample_house(config := Path(folder), faults=False)
        with (config / "automations.yaml").open("a", encoding="utf-8") as file:
            file.writelines(AUTOMATION.format(n=n) for n in range(FINDINGS))
        with run_home_assistant(config) as house:
            house.add_brain()
            found = house.call("brain.check", response=True)["findings"]
            if len(found) != FINDINGS:
                raise RuntimeError(f"The house has {len(found)} findings")
            browser = playwright.chromium.launch(executable_path=chromium())
            page = browser.new_page(viewport={"width": 390, "height": 844})
            _open(page, house)
            return 0 if all(_measure(page)) else 1


if __name__ == "__main__":
    sys.exit(main())
