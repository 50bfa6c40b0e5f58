"""Insight cards, as a person goes through them."""

from datetime import datetime, time, timedelta
import re
import threading
from zoneinfo import ZoneInfo

from playwright.sync_api import expect
import pytest

from tests.support.cards import HIGHLIGHTS, answering, chart, is_routing, reply, series
from tests.support.scripted_api import call_tool, structured

from .browser import audit, go, show

pytestmark = [pytest.mark.own_house, pytest.mark.with_claude]

ROOMS = ["sensor.living_room_temperature", "sensor.bedroom_temperature"]
METER = "sensor.washing_machine_energy"
MARKUP = "<img src=x onerror=alert(1)> **rooms**"
IN_THEME = """plot => plot.painted.options.scales.y.ticks.color
    === getComputedStyle(plot.shadowRoot.querySelector(".frame")).color"""
HEARD_WHILE_EMPTY = """frame => new Promise(done => {
    frame.onload = () => done(dispatchEvent(new MessageEvent("message", {data: 1})));
    frame.srcdoc = "<p>No inner frame yet</p>";
})"""
DASHBOARD = "dashboard-house"


@pytest.fixture(scope="module", autouse=True)
def past(house):
    house.call("sample_house.remember", response=True)


@pytest.fixture(autouse=True)
def no_cards(house):
    yield
    for card in house.ws("brain/cards/list")["cards"]:
        house.ws("brain/cards/delete", card_id=card["id"])


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def ask(page, sentence):
    page.get_by_label("Ask about your house").fill(sentence)
    page.keyboard.press("Enter")


def plotted(scope):
    """Return the values that Chart.js has drawn, a list for each series."""
    plot = scope.locator("brain-plot").element_handle()
    read = (
        "plot => plot.painted?.canvas && plot.painted.data.datasets.map(d => d.data.map(p => p.y))"
    )
    return plot.owner_frame().wait_for_function(read, arg=plot).json_value()


def recorded(house, ids, kind, count):
    """Return what Home Assistant's own command gives for each of the last days."""
    now = datetime.now(ZoneInfo(house.ws("get_config")["time_zone"]))
    days = [datetime.combine(now - timedelta(ago), time(), now.tzinfo) for ago in range(count)]
    fields = {"start_time": days[-1].isoformat(), "statistic_ids": ids, "period": "day"}
    found = house.ws("recorder/statistics_during_period", **fields)
    rows = [{row["start"] / 1000: row[kind] for row in found[one]} for one in ids]
    assert all(len(one) >= count - 1 for one in rows)
    return [pytest.approx([one.get(d.timestamp()) for d in days[::-1]], abs=1e-4) for one in rows]


def test_a_question_becomes_a_card_which_is_refined_and_put_on_a_dashboard(house, page, guest, api):
    before, written = house.ws("lovelace/config", url_path=DASHBOARD), threading.Event()

    def script(request):
        if is_routing(request):
            return structured({"route": "card"})
        if not request.tool_results:
            return call_tool("get_entity_state", {"entity_id": ROOMS[0]})
        written.wait(60)
        return structured(reply(chart(*map(series, ROOMS))))

    api.script = script
    go(page, "/brain/insights")
    expect(page.get_by_text("Where does the energy go?")).to_be_visible()
    audit(page)
    card = page.locator("brain-insight-item")

    ask(page, f"How warm are the {MARKUP}?")
    expect(card).to_contain_text("Claude is looking into it · 1 look-up")
    audit(page)
    written.set()
    expect(card).to_contain_text("The living room is the warmest room.")
    expect(card).to_contain_text(MARKUP)
    assert plotted(card) == recorded(house, ROOMS, "mean", 7)
    card.get_by_text("Figures").click()
    expect(card.locator(".figures li")).to_have_count(7)
    show(page, 1440, 900, "dark")
    page.wait_for_function(IN_THEME, arg=(plot := card.locator("brain-plot").element_handle()))
    plot.evaluate("plot => plot.style.display = 'none'")
    show(page, 1440, 900, "light")
    plot.evaluate("plot => plot.style.display = ''")
    page.wait_for_function(IN_THEME, arg=plot)
    audit(page)

    bars = chart(series(METER, "change"), kind="bar", days=14)
    api.script = answering(reply(bars, title="Washing"))
    press(card, "Refine")
    page.get_by_label("What should be different?").fill("Show the washing instead")
    audit(page)
    page.keyboard.press("Enter")
    expect(card.get_by_role("heading")).to_have_text("Washing")
    assert "Show the washing instead" in api.requests[-1].text
    washing = recorded(house, [METER], "change", 14)
    assert plotted(card) == washing

    press(card, "Earlier versions")
    history = page.locator("brain-history-dialog")
    expect(history).to_contain_text("Room temperatures")
    assert plotted(history) == recorded(house, ROOMS, "mean", 7)
    audit(page)
    press(history, "Close")

    press(card, "Share")
    expect(page.locator("brain-share-dialog")).to_contain_text("type: custom:brain-insight-card")
    audit(page)
    press(page, "Add…")
    expect(page.locator("brain-diff")).to_contain_text("custom:brain-insight-card")
    assert house.ws("lovelace/config", url_path=DASHBOARD) == before
    press(page, "Apply")
    expect(page.locator("brain-toast")).to_contain_text("Added to the dashboard")

    go(guest, f"/{DASHBOARD}")
    placed = guest.locator("brain-insight-card")
    placed.scroll_into_view_if_needed()
    assert plotted(placed) == washing
    expect(placed).not_to_contain_text("How warm")
    go(page, "/brain/changes")
    page.locator("brain-change-row").get_by_text("Add the card “Washing”").click()
    press(page, "Undo…")
    press(page.locator("brain-undo-dialog"), "Undo the change")
    expect(guest.locator("brain-insight-card")).to_have_count(0)
    assert house.ws("lovelace/config", url_path=DASHBOARD) == before


def test_a_refused_reply_leaves_the_card_and_a_deletion_is_undone(page, api):
    lights = [
        series(f"light.{one}", "hours", state="on") for one in ("porch_lantern", "bedside_lamp")
    ]
    api.script = answering(reply(chart(*lights, kind="totals")))
    go(page, "/brain/insights")
    press(page.locator("li", has_text="Which lights burn longest"), "Add card")
    card = page.locator("brain-insight-item")
    expect(card.locator(".totals li")).to_have_count(2)
    expect(card.get_by_label("Keep up to date")).to_be_checked()

    api.script = answering(reply(chart(series("sensor.sauna")), title="Sauna"))
    press(card, "Regenerate")
    expect(card).to_contain_text("it names sensor.sauna, which this house does not have")
    expect(card.get_by_role("heading")).to_have_text("Room temperatures")
    audit(page)

    press(card, "Delete")
    expect(card).to_have_count(0)
    press(page.locator("brain-toast"), "Undo")
    expect(card).to_have_count(1)


def test_a_published_card_is_a_page_until_it_is_taken_down(house, page, browser, api):
    api.script = answering(reply(chart(*map(series, ROOMS), kind="stacked"), title=MARKUP))
    go(page, "/brain/insights")
    ask(page, "How warm is it?")
    press(page, "Share")
    press(page, "Publish")
    address = page.get_by_role("link", name="Open the page").get_attribute("href")
    audit(page)

    with browser.new_context(base_url=house.url) as nobody:
        (tab := nobody.new_page()).goto(address)
        expect(tab.get_by_role("heading")).to_have_text(MARKUP)
        assert plotted(tab) == recorded(house, ROOMS, "mean", 7)
        tab.goto(address.replace(".card.html", ".html"))
        assert len(plotted(tab)) == 2
        assert "warmest" not in tab.content()

        press(page, "Take it down")
        expect(page.get_by_role("button", name="Publish", exact=True)).to_be_visible()
        assert nobody.request.get(address).status == 404


def test_a_question_that_was_taken_for_a_fact_is_forgotten_and_becomes_a_card(house, page, api):
    heat = """<style>.hot { fill: #000 }</style><div style="min-height: 100vh">
        <svg viewBox="0 0 300 40"><rect width="150" height="40" fill="gold"/>
        <text class="hot" x="9" y="25">Hot</text><text x="160" y="25">Plain</text></svg>
        <table><tr><td>Wohnzimmer</td><td>0 %</td></tr></table></div>"""
    long = [{"label": "Most", "value": "Geschirrspülmaschine"}, *HIGHLIGHTS]
    api.script = answering(reply(heat, highlights=long), route="fact")
    go(page, "/brain/insights")

    ask(page, "Power by device")
    expect(page.locator("brain-ask-bar")).to_contain_text("Remembered: Power by device")
    audit(page)
    press(page, "I meant a card")

    frame = page.locator("brain-frame iframe")
    text = frame.content_frame.locator("iframe").content_frame.get_by_text("Hot")
    expect(text).to_have_css("fill", "rgb(0, 0, 0)")
    expect(frame).to_have_css("height", re.compile(r"^\d\dpx"))
    assert house.state("sensor.brain_memory_facts_learned")["state"] == "0"
    audit(page)
    frame.evaluate(HEARD_WHILE_EMPTY)


def test_the_dashboard_card_has_an_editor(house, page, api, errors):
    api.script = answering(reply(chart(series(METER, "change"), kind="bar", days=2, bucket="hour")))
    go(page, "/brain/insights")
    ask(page, "How warm is it?")
    expect(page.locator("brain-plot")).to_be_visible()
    house.ws("lovelace/dashboards/create", url_path="dashboard-new", title="New")
    view = {"type": "sections", "path": "home", "sections": [{"type": "grid", "cards": []}]}
    house.ws("lovelace/config/save", url_path="dashboard-new", config={"views": [view]})

    page.goto("/dashboard-new/home?edit=1")
    page.get_by_role("button", name="Add card").click()
    page.get_by_role("tab", name="By card").click()
    page.locator("hui-card-picker input").first.fill("brAIn insight")
    page.locator("hui-card-picker .card", has_text="brAIn insight").locator(".overlay").click()
    expect(page.locator("hui-form-editor")).to_contain_text("Room temperatures")
    page.locator("hui-form-editor ha-switch").click()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Done").click()

    card = page.locator("hui-view brain-insight-card")
    expect(card).to_contain_text("Mean by day")
    expect(card).not_to_contain_text("warmest")
    assert len(plotted(card)[0]) == 2 * 24
    audit(page)
    # The picker previews Home Assistant's own cards with pictures from the internet.
    errors[:] = [line for line in errors if "demo.home-assistant.io" not in line]


def test_an_idea_is_found_and_becomes_a_card_in_german(open_page, api):
    idea = {"name": MARKUP, "question": "Wie warm?", "evidence": "21 °C", "entities": ROOMS}
    api.script = answering({"ideas": [idea]})
    go(page := open_page(language="de"), "/brain/ideas")

    press(page, "Ideen suchen")
    offer = page.locator("li", has_text="Wie warm?")
    expect(offer).to_contain_text(MARKUP)
    audit(page)
    inside = series("climate.thermostat", attribute="current_temperature")
    api.script = answering(reply(chart(inside, series(METER, "change"), days=3, bucket="hour")))
    press(offer, "Karte anlegen")
    press(page.locator("brain-toast"), "Zeigen")

    assert len(plotted(page.locator("brain-insight-item"))) == 2
    audit(page)
