"""The audit and the watch for errors do notice what they are there for."""

import pytest

from .browser import HASS, SCREENS, audit, both_releases, go, violations

SOUND = """
    <p>Some text with <a href="/brain">a link</a> in it.</p>
    <label style="display: block; height: 44px"><input type="checkbox"> Choose</label>
    <input aria-label="Name" style="height: 44px; font-size: 16px">
    <pre tabindex="0" style="overflow: auto">{long}</pre>
"""
FAULTS = {
    "sticks out": "<p>{long}</p>",
    "scrolls sideways": '<div tabindex="0" style="overflow: auto">{long}</div>',
    "small target": '<button style="width: 44px; height: 40px">Go</button>',
    "small text in a field": '<input aria-label="Name" style="height: 44px; font-size: 15px">',
    "axe button-name": '<button style="width: 44px; height: 44px"></button>',
    "axe color-contrast": '<p style="color: #bbb; background: #fff">Faint</p>',
}


def plant(page, markup):
    """Put the markup in a shadow root of its own, inside the panel's."""
    page.locator("brain-panel main").evaluate(
        """(main, markup) => {
            main.querySelector("brain-planted")?.remove();
            const planted = document.createElement("brain-planted");
            planted.attachShadow({ mode: "open" }).innerHTML = markup;
            main.prepend(planted);
        }""",
        markup.replace("{long}", "m" * 300),
    )


def test_the_audit_fails_on_each_kind_of_fault(page):
    go(page, "/brain/findings")
    page.wait_for_function("() => customElements.get('brain-dialog')")
    plant(page, SOUND)
    audit(page)

    for kind, markup in FAULTS.items():
        for where in (markup, f'<brain-dialog heading="Planted">{markup}</brain-dialog>'):
            plant(page, where)
            found = violations(page)
            assert any(one.startswith(kind) and "planted" in one for one in found), (where, found)

    wide_and_dark = "@media (width > 1000px) and (prefers-color-scheme: dark)"
    plant(page, f"{SOUND}<style>{wide_and_dark} {{ label {{ zoom: 0.9 }} }}</style>")
    with pytest.raises(AssertionError, match=r"small target: <input> .* \[1440 dark\]"):
        audit(page, SCREENS)


def test_errors_are_heard_and_a_guest_is_no_administrator(guest, errors):
    go(guest, "/dashboard-house")
    assert guest.evaluate(f"{HASS}.user.is_admin") is False
    assert errors == []

    # Home Assistant's front end would also write the error to the house's log.
    guest.goto("about:blank")
    with guest.expect_event("pageerror"):
        guest.evaluate("console.error('logged'); setTimeout(() => { throw new Error('thrown') })")

    assert "logged" in errors[0]
    assert "thrown" in errors[1]
    errors.clear()


@both_releases
def test_the_panel_opens_without_an_error(page):
    go(page, "/brain/findings")

    page.get_by_role("heading", name="brAIn", exact=True).wait_for()
    assert page.evaluate(f"{HASS}.user.is_admin") is True
