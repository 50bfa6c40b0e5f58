"""Frames that are too large or too deep, in both directions."""

# ruff: noqa: F811

from custom_components.brain.base import limits

from ..test_link import ask, peer  # noqa: F401
from .shapes import nested, refused


async def test_a_frame_that_is_too_large_costs_only_its_own_run(home, peer, monkeypatch):
    await home.start(data=peer.data)
    assert await ask(home) == {"response": "Yes."}
    monkeypatch.setattr(limits, "FRAME_BYTES", limits.MIB)
    monkeypatch.setattr(limits, "SCHEMA", 2 * limits.MIB)

    with refused("frame_too_large", 1):
        await ask(home, schema={"description": "x " * (limits.MIB // 2)})

    assert await ask(home) == {"response": "Yes."}
    assert peer.sockets.qsize() == 1


async def test_a_call_that_is_too_deep_or_gives_too_much_is_answered(
    home, peer, monkeypatch, caplog
):
    await home.start(data=peer.data)
    peer.frames = []
    asking = home.hass.async_create_background_task(ask(home), "ask")
    run, socket = (await peer.heard.get())["run"], await peer.sockets.get()

    async def call(name, arguments):
        frame = {"type": "tool.call", "run": run, "call": "1", "name": name}
        await socket.send_json(frame | {"arguments": arguments})
        return await peer.heard.get()

    assert "more than 100 levels deep" in (await call("get_areas", nested(900)))["text"]
    assert not (await call("get_all_states", {}))["is_error"]
    monkeypatch.setattr(limits, "FRAME_BYTES", 300)
    assert "Ask for less" in (await call("get_all_states", {}))["text"]
    await socket.send_json({"type": "run.done", "run": run, "text": "Done."})

    assert await asking == {"response": "Done."}
    assert "Traceback" not in caplog.text
