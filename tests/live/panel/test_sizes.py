"""What the browser fetches of brAIn's, against the budgets."""

import gzip

from .browser import go

EVERY_PAGE_BYTES = 30_000
FIRST_LOAD_BYTES = 150_000


def test_a_dashboard_and_the_first_load_keep_to_their_budgets(page, integration):
    urls = set()
    page.on("request", lambda request: urls.add(request.url))

    def fetched():
        names = [url.partition("/brain_static/")[2] for url in urls if "/brain_static/" in url]
        return {one: len(gzip.compress((integration / "www" / one).read_bytes())) for one in names}

    go(page, "/dashboard-house")
    page.wait_for_function(
        "() => customElements.get('brain-findings-card') && customElements.get('brain-status-card')"
    )
    dashboard = fetched()
    for pane in ("welcome", "findings"):
        go(page, f"/brain/{pane}")
        page.locator(f"brain-{pane}-pane").wait_for(state="attached")
    panel = fetched()
    go(page, "/brain/ask")
    page.get_by_text("Connect Claude to start").wait_for()
    with_chat = fetched()

    assert 0 < sum(dashboard.values()) <= EVERY_PAGE_BYTES, dashboard
    assert sum(dashboard.values()) < sum(panel.values()) <= FIRST_LOAD_BYTES, panel
    assert sum(panel.values()) < sum(with_chat.values()) <= FIRST_LOAD_BYTES, with_chat
