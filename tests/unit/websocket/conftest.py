import pytest


@pytest.fixture
def subscribe(home, hass_ws_client, hass_access_token):
    """Return what subscribes to `brain/<name>`, and gives a function for the events since."""

    async def subscribe(name, token=hass_access_token, **fields):
        client = await hass_ws_client(home.hass, token)
        await client.send_json_auto_id({"type": f"brain/{name}/subscribe", **fields})
        assert (await client.receive_json())["success"]

        async def events():
            await home.settle()
            await client.send_json_auto_id({"type": "ping"})
            heard = []
            while (reply := await client.receive_json())["type"] != "pong":
                heard.append(reply["event"].get("data"))
            return heard

        return events

    return subscribe
