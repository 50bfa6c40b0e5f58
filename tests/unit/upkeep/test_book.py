"""The house book and its page, through the real shim and CLI."""

from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest

from custom_components.brain.base.redaction import Redactor
from custom_components.brain.features.upkeep.book import prompt, sources
from custom_components.brain.memory.model import Lesson
from tests.unit.home import Refused, automation
from tests.unit.learning.conftest import given

DUSK = automation("dusk", "light.hall")
SAID = "The hall light comes on at dusk."
MARKUP = "<script>alert(1)</script>"


def book(*texts, source="s1", title="Lights"):
    statements = [{"text": text, "sources": [source]} for text in texts]
    return {"chapters": [{"title": title, "statements": statements}]}


async def test_it_is_first_written_on_a_press_and_then_weekly_if_the_house_changed(desk, wake):
    desk.entity("light.hall")
    await desk.start(DUSK)
    desk.answers(book(SAID))
    assert await wake(0, 5) == 0

    written = await desk.press("book")
    statement = {"text": SAID, "sources": ["Automation: dusk"]}
    assert written["book"]["chapters"] == [{"title": "Lights", "statements": [statement]}]
    await desk.restart()
    assert await desk.read("book") == written

    desk.entity("light.hall", state="off")
    assert await wake(7, 5) == 0
    await desk.home.set_automations(DUSK + automation("dawn", "light.hall"))
    assert [await wake(13, 5), await wake(14, 5), await wake(21, 5)] == [0, 1, 0]

    await desk.home.set_automations(DUSK)
    await desk.set(daily_budget_usd=0)
    assert await wake(28, 5) == 0
    assert (await desk.press("book"))["book"]["at"] > written["book"]["at"]
    await desk.set(daily_budget_usd=5)
    await desk.ws("upkeep/book/delete")
    assert (await wake(40, 5), (await desk.read("book"))["book"]) == (0, None)


async def test_a_bad_reply_leaves_the_last_book(desk):
    await desk.start(DUSK)
    good = await desk.press("book", book(SAID))
    assert good["error"] is None

    for bad, said in (
        (book(SAID, source="s99"), "“s99”"),
        (book(), "nothing that could go into the book"),
        ({"chapters": [{"title": "A", "statements": [{"text": SAID}]}]}, "was not in the form"),
    ):
        after = await desk.press("book", bad)
        assert said in after["error"]
        assert after["book"] == good["book"]


async def test_an_empty_house_costs_nothing(desk):
    await desk.start()

    assert "nothing to write about" in (await desk.press("book"))["error"]
    assert desk.specs == []


async def test_claude_is_told_what_is_gone_and_what_a_room_is_called_now(desk, hass):
    desk.entity("light.hall", "Hall light")
    ar.async_get(hass).async_update(desk.room("Office"), name="Nursery")
    await desk.start("""
        - alias: Dusk
          triggers: {trigger: event, event_type: sun.down}
          actions:
            action: light.turn_on
            target: {entity_id: [light.hall, light.porch], area_id: office}
        """)

    await desk.press("book", book(SAID))

    told = given(desk.specs[0])["sources"]["s1"]["content"]
    assert "['Hall light (light)', 'light.porch (gone)'], 'area_id': 'Nursery'" in told
    assert "'sun.down'" in told


async def test_no_secret_goes_in_or_comes_out(desk, hass):
    desk.home.write("secrets.yaml", "wifi: correcthorse")
    entry = desk.entity("lock.front", "Front door")
    er.async_get(hass).async_update_entity(entry.entity_id, area_id=desk.room("Hall"))
    await desk.start("""
        - id: keypad
          alias: Keypad
          triggers: {trigger: state, entity_id: sensor.keypad, to: "908172"}
          actions:
            - {action: lock.unlock, target: {entity_id: lock.front}, data: {code: abcde}}
            - {action: notify.all, data: {title: !secret wifi, message: The password is sesame}}
        """)
    for text, confirmed in (
        ("The bins go out on Monday", True),
        ("The spare key is under the gnome", True),
        ("Der Türcode ist eins zwei drei", True),
        ("The cat may be ill", False),
    ):
        lesson = Lesson(text=text, source="service", confirmed=confirmed)
        await desk.home.runtime.memory.async_teach(lesson)
    kept = [SAID, "The door needs a code."]
    dropped = ["Type 4711.", "The PIN is 1 2 3.", "Join correcthorse.", "Das Passwort ist Sonne."]

    state = await desk.press("book", book(*kept, *dropped))

    assert [one["text"] for one in state["book"]["chapters"][0]["statements"]] == kept
    told = given(desk.specs[0])["sources"]
    assert "Front door (lock)" in told["s1"]["content"]
    assert [told["s2"], told["s3"]] == [
        {"fact": "The bins go out on Monday"},
        {"room": "Hall", "content": "Front door (lock)"},
    ]
    for secret in ("correcthorse", "908172", "abcde", "sesame", "gnome", "eins zwei", "be ill"):
        assert secret not in desk.specs[0].prompt


async def test_a_secret_with_a_double_quote_is_masked_too(desk):
    desk.home.write("secrets.yaml", """wifi: 'correct"horse'""")
    await desk.start("""
        - alias: Guests
          triggers: {trigger: state, entity_id: sensor.guests}
          actions: {action: notify.all, data: {message: !secret wifi}}
        """)

    await desk.press("book", book(SAID))

    assert "'message': '[secret]'" in desk.specs[0].prompt
    assert "horse" not in desk.sent


async def test_the_page_is_there_for_its_token_alone_until_revoked(desk, hass_client_no_auth):
    await desk.start(DUSK.replace("alias: dusk", f"alias: '{MARKUP}'"))
    with pytest.raises(Refused, match="upkeep_no_book"):
        await desk.ws("upkeep/book/publish")
    await desk.press("book", book(SAID, MARKUP, title=MARKUP))
    client = await hass_client_no_auth()
    assert (await client.get("/api/brain/book/None")).status == 404

    path = (await desk.ws("upkeep/book/publish"))["path"]
    await desk.restart()
    page = await client.get(path)

    text = await page.text()
    assert SAID in text
    assert (text.count("&lt;script&gt;"), text.count("<script")) == (4, 0)
    policy = page.headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'none'", "sandbox"} <= set(policy)
    assert "noindex" in page.headers["X-Robots-Tag"]
    assert page.headers["Cache-Control"] == "no-store"
    assert (await desk.ws("upkeep/book/publish"))["path"] == path
    for wrong in (path[:-1], f"{path}x", f"{path[:-1]}ü"):
        assert (await client.get(wrong)).status == 404
    assert (await client.post(path)).status == 405

    await desk.ws("upkeep/book/revoke")
    assert (await client.get(path)).status == 404
    await desk.restart()
    assert (await client.get(path)).status == 404
    again = (await desk.ws("upkeep/book/publish"))["path"]
    assert [(await client.get(one)).status for one in (path, again)] == [404, 200]
    await desk.hass.config_entries.async_unload(desk.home.entry.entry_id)
    assert (await client.get(again)).status == 404


async def test_the_page_does_not_repeat_a_fact(desk, hass_client_no_auth):
    await desk.start()
    lesson = Lesson(text="Keep it warm for Mia's asthma", source="service", confirmed=True)
    await desk.home.runtime.memory.async_teach(lesson)

    assert "asthma" in str(await desk.press("book", book("Leave the heating on.")))

    path = (await desk.ws("upkeep/book/publish"))["path"]
    text = await (await (await hass_client_no_auth()).get(path)).text()
    assert "Leave the heating on.<small>brAIn&#x27;s memory</small>" in text
    assert "asthma" not in text


async def test_a_large_house_fits_the_prompt_with_every_kind_of_source(desk, hass):
    await desk.start(claude=False)
    er.async_get(hass).async_update_entity(desk.entity("light.a").entity_id, area_id=desk.room("A"))
    configs = {f"automation.a{n}": {"description": "words " * 1000} for n in range(500)}
    desk.home.add_states(*configs)

    chosen = sources.sources_of(desk.home.runtime.house.async_glance(), configs, [], Redactor(()))

    assert {one.kind for one in chosen.given} == {"automation", "room"}
    assert chosen.left_out == 501 - len(chosen.given) > 0
    assert len(prompt.request(dict(enumerate(chosen.given)))) < sources.SOURCE_CHARACTERS
