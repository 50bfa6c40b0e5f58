"""Capturing card runs, through the real shim and CLI."""

import errno
import json

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.redaction import Redactor
from custom_components.brain.features.capture import captures, document, recording
from custom_components.brain.features.capture.scrubbing import Scrubber
from custom_components.brain.features.capture.shelf import Shelf
from tests.support.scripted_api import OUTPUT_TOKENS, fail, hang, structured
from tests.unit.home import Refused
from tests.unit.runs.support import configure, until

from .conftest import (
    BOILER,
    FREEZER,
    OTHERS,
    PUMP,
    ROOM,
    answer,
    files,
    finding,
    looking,
    newest,
    raising,
)

HOME = (48.137154, -11.576124)


async def rows(desk):
    return (await desk.ws("capture/list"))["captures"]


async def test_a_run_is_captured_only_when_asked_for_and_as_it_was_sent(desk, home, subscribe):
    await desk.start(model="opus")
    await desk.ws("memory/teach", text="The room is a nursery")
    await desk.ask("How warm is the room?")
    assert (desk.failure, files(home), await rows(desk)) == (None, [], [])

    await configure(home, capture=True)
    events = await subscribe("capture")
    desk.api.script = looking(raising(ROOM), ROOM, "sensor.gone")
    before = len(desk.api.requests)
    await desk.do("regenerate")

    capture, (spec, sent) = newest(home), (desk.specs[-1], desk.api.requests[before:])
    (run,) = capture["runs"]
    assert (capture["format"], capture["version"], capture["error"]) == ("brain-capture", 1, None)
    assert (run["model"], run["system"], run["schema"]) == ("opus", spec.system, spec.schema)
    assert (run["request"], run["answer"]) == (desk.given, raising(ROOM))
    assert "nursery" in run["remembered"]
    assert json.dumps(run["remembered"])[1:-1] in sent[0].text
    assert [(one["arguments"]["entity_id"], one["is_error"]) for one in run["calls"]] == [
        (ROOM, False),
        ("sensor.gone", True),
    ]
    assert [one["result"] for one in run["calls"]] == sent[2].tool_results
    assert run["output_tokens"] == OUTPUT_TOKENS * len(sent)
    assert "get_entity_state" in run["tools"]
    assert "call_service" not in run["tools"]
    assert await desk.ws("capture/get", capture_id=capture["id"]) == capture
    row = {"id": capture["id"], "at": capture["at"], "title": "Room temperatures", "error": None}
    row |= {"findings": 1, "labelled": 0, "bytes": files(home)[0].stat().st_size}
    assert await events() == [{"captures": listed, "problem": None} for listed in ([], [row])]
    assert files(home)[0].stat().st_mode & 0o077 == 0

    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert files(home) == []


async def test_no_secret_token_coordinate_or_image_is_written(desk, home):
    home.write("secrets.yaml", "wifi: correct-horse-battery")
    await home.hass.config.async_update(latitude=48.137154, longitude=-11.576124)
    await desk.start(capture=True)
    await desk.ws("memory/teach", text="The shed is at 52.52001, 13.40495")
    hidden = ["correct-horse-battery", "48.137154", "11.576124", "52.52001", "sk-ant-api03-made-up"]
    said = " and ".join([*hidden[:3], "52.52001, 13.40495", hidden[4], "the pantry"])
    home.hass.states.async_set(PUMP, "on", {"note": said})
    html = f'<p>{said}</p><img src="data:image/png;base64,iVBORw0KGgo=">'
    card = raising(visual=html, title=hidden[0]) | {"findings": [finding(PUMP) | {"title": said}]}
    desk.api.script = looking(card, PUMP)

    await desk.ask(f"Is it {said}?")

    text, (run,) = files(home)[0].read_text(), newest(home)["runs"]
    assert [one for one in (*hidden, "iVBORw0KGgo") if one in text] == []
    for kept in (run["request"]["question"], run["calls"][0]["result"], str(run["answer"])):
        assert "the pantry" in kept
    assert "The shed is at [secret]" in run["remembered"]
    assert (await rows(desk))[0]["title"] == "[secret]"


async def test_no_credential_of_an_integration_and_no_rounded_position_is_written(desk, home, shim):
    await home.hass.config.async_update(latitude=52.3731, longitude=4.8922)
    MockConfigEntry(domain="weather_mast", data={"api_key": "f00dcafe1234"}).add_to_hass(home.hass)
    await desk.start(capture=True)
    about = {"picture": "http://mast.example/f00dcafe1234/sky.png", "north": 52.37295, "bar": 4.5}
    home.hass.states.async_set(PUMP, "4.892", about)
    desk.api.script = looking(raising(), PUMP)

    await desk.ask(f"Does {shim.token} fit?")

    text, (run,) = files(home)[0].read_text(), newest(home)["runs"]
    assert [one for one in ("f00dcafe1234", "52.37295", "4.892", shim.token) if one in text] == []
    assert json.loads(run["calls"][0]["result"])["attributes"]["bar"] == 4.5


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("Breite 48,137 und Länge -11,5761.", "Breite [secret] und Länge -[secret]."),
        ("https://maps.example/48.137/-11.576/", "https://maps.example/[secret]/-[secret]/"),
        ("https://maps.example/52.5200/13.4049/", "https://maps.example/[secret]/"),
        ("POINT(13.40495 52.52001) or 52.5200;13.4049", "POINT([secret]) or [secret]"),
        ("48.13 kWh, 48.537 kWh, 1048.137 kWh at 10:02:48.137", None),
    ],
)
def test_positions_in_sentences(said, left):
    assert Scrubber(Redactor(()), HOME).text(said) == (left or said)


def test_figures_are_not_taken_for_coordinates():
    scrub = Scrubber(Redactor(()), HOME)
    figures = '{"mean":[20.12345,21.54321],"note":"from 20.5, 21.5 or 1234.56789, 12.34567"}'

    assert scrub.result(figures) == figures
    assert scrub.result('{"gps":[1.5,2.5],"state":"-33.86882,151.20929"}') == '{"state":"[secret]"}'


async def test_labels_follow_the_answers_and_outlive_a_restart(desk, home):
    def labels():
        return [one["label"] for one in newest(home)["findings"]]

    await desk.start(capture=True)
    home.add_states(*OTHERS)
    desk.says(raising(*OTHERS))
    await desk.ask()
    await configure(home, capture=False)
    assert labels() == [None, None, None]

    await answer(desk, FREEZER, "fixed")
    wrong = await answer(desk, BOILER, "not_a_problem")
    await answer(desk, PUMP, "dismiss")
    assert labels() == ["real", "wrong", None]

    await desk.restart()
    await desk.ws("findings/take_back", finding_ids=[wrong])
    await answer(desk, PUMP, "add_to_list")
    assert labels() == ["real", None, "real"]
    await answer(desk, PUMP, "not_a_problem")
    assert labels() == ["real", None, "wrong"]

    home.runtime.findings.records.ledger.clear()
    await desk.restart()
    assert labels() == ["real", None, "wrong"]
    assert [(row["findings"], row["labelled"]) for row in await rows(desk)] == [(3, 2)]
    counts = {"captures": 1, "findings": 3, "real": 1, "wrong": 1}
    assert home.runtime.captures.counts() == counts | {"bytes": files(home)[0].stat().st_size}


async def test_an_answer_labels_only_the_run_that_filed_the_finding(desk, home):
    await desk.start(capture=True)
    home.add_states(*OTHERS)
    desk.says(raising(FREEZER))
    await desk.ask()
    desk.says(raising(FREEZER, BOILER))
    await desk.do("regenerate")
    await answer(desk, FREEZER, "fixed")
    # As after the fortnight for which an answer stands.
    home.runtime.findings.records.ledger.clear()
    await desk.do("regenerate")
    await answer(desk, FREEZER, "not_a_problem")

    filed = [json.loads(path.read_text())["findings"] for path in files(home)]
    assert [[(one["entity_id"], one["label"]) for one in run] for run in filed] == [
        [(FREEZER, "real")],
        [(BOILER, None)],
        [(FREEZER, "wrong")],
    ]


async def test_a_fallback_and_a_failure_are_captured_and_a_stopped_run_is_not(desk, home):
    await desk.start(capture=True)
    desk.api.script = lambda request: (
        structured(raising()) if "You have no tools" in request.text else fail(400)
    )
    await desk.ask()
    assert [(run["error"], bool(run["tools"])) for run in newest(home)["runs"]] == [
        ("error", True),
        (None, False),
    ]

    desk.says(raising("sensor.made_up"))
    await desk.do("regenerate")
    assert (newest(home)["error"], newest(home)["findings"]) == ("reply_unknown_id", [])

    desk.api.script, asked = lambda _: hang(), len(desk.api.requests)
    await desk.ws("cards/regenerate", card_id=desk.card.id)
    await until(lambda: len(desk.api.requests) > asked)
    await desk.do("stop")
    assert len(files(home)) == 2


async def test_the_oldest_go_and_so_do_results_that_have_no_room(desk, home, monkeypatch):
    monkeypatch.setattr(captures, "MAX_CAPTURES", 2)
    await desk.start(capture=True)
    await desk.ask()
    await desk.do("regenerate")
    second = files(home)[1]
    desk.api.script = looking(raising(), ROOM)
    await desk.do("regenerate")
    assert [files(home)[0], len(files(home))] == [second, 2]

    result = newest(home)["runs"][0]["calls"][0]["result"]
    monkeypatch.setattr(recording, "MAX_RESULT_BYTES", len(result) * 1.5)
    monkeypatch.setattr(captures, "MAX_BYTES", files(home)[1].stat().st_size * 1.5)
    desk.api.script = looking(raising(), ROOM, ROOM)
    await desk.do("regenerate")
    assert [one["result"] for one in newest(home)["runs"][0]["calls"]] == [result, None]
    assert [row["id"] for row in await rows(desk)] == [path.stem for path in files(home)]
    assert len(files(home)) == 1


async def test_a_failure_of_capture_fails_no_card(desk, home, caplog):
    home.write(".cache/brain/capture", "a file where the folder should be")
    await desk.start(capture=True)
    home.runtime.cards.refresher.readers.insert(0, lambda made: 1 / 0)
    desk.says(raising(ROOM))

    await desk.ask()

    assert (desk.failure, desk.card.title, await rows(desk)) == (None, "Room temperatures", [])
    assert await answer(desk, ROOM, "fixed")
    assert "Cannot capture" in caplog.text
    assert "could not be passed on" in caplog.text
    assert "(File exists)" in (await desk.ws("capture/list"))["problem"]

    (home.root / ".cache/brain/capture").unlink()
    await desk.do("regenerate")
    assert ((await desk.ws("capture/list"))["problem"], len(files(home))) == (None, 1)


async def test_a_label_that_finds_the_disk_full_is_still_handed_on(desk, home, shared, monkeypatch):
    def full(shelf, capture):
        raise OSError(errno.ENOSPC, "No space left on device")

    await desk.start(capture=True)
    desk.says(raising(ROOM))
    await desk.ask()
    one = {"capture_id": files(home)[0].stem}
    with monkeypatch.context() as patch:
        patch.setattr(Shelf, "write", full)
        await answer(desk, ROOM, "fixed")

    listed, copy = await desk.ws("capture/list"), await desk.ws("capture/export", **one)
    assert (listed["captures"][0]["labelled"], "No space" in listed["problem"]) == (1, True)
    assert document.load((shared / copy["path"]).read_bytes()).findings[0].label == "real"
    assert newest(home)["findings"][0]["label"] is None
    await desk.restart()
    assert newest(home)["findings"][0]["label"] == "real"


async def test_export_and_delete(desk, home, shared):
    home.write(".cache/brain/capture/0-foreign.json", "[]")
    await desk.start(capture=True)
    await desk.ask()
    foreign, file = files(home)
    one = {"capture_id": file.stem}
    assert [row["id"] for row in await rows(desk)] == [file.stem]

    (shared / "brain").symlink_to(home.root)
    with pytest.raises(Refused, match="share_not_written"):
        await desk.ws("capture/export", **one)
    assert not (home.root / "corpus").exists()
    (shared / "brain").unlink()
    copy = shared / "brain/corpus" / file.name
    assert await desk.ws("capture/export", **one) == {"path": str(copy)}
    assert copy.read_bytes() == file.read_bytes()

    for name in ("get", "export", "delete"):
        with pytest.raises(Refused, match="no_such_capture"):
            await desk.ws(f"capture/{name}", capture_id=f"../capture/{file.stem}")
    file.write_text("{")
    with pytest.raises(Refused, match="capture_unreadable"):
        await desk.ws("capture/get", **one)
    await desk.ws("capture/delete", **one)
    assert (files(home), await rows(desk), copy.exists()) == ([foreign], [], True)


@pytest.mark.parametrize("access_share", ["off"])
async def test_with_the_share_folder_off_only_a_download_is_left(desk, home, shared):
    await desk.start(capture=True)
    await desk.ask()
    one = {"capture_id": files(home)[0].stem}

    with pytest.raises(Refused, match="no_share_folder"):
        await desk.ws("capture/export", **one)

    assert list(shared.iterdir()) == []
    assert await desk.ws("capture/get", **one) == newest(home)
