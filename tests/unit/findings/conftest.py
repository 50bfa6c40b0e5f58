import pytest
from pytest_homeassistant_custom_component.common import async_capture_events


@pytest.fixture
def events(hass):
    names = ("finding", "case", "case_ended")
    return {name: async_capture_events(hass, f"brain_{name}") for name in names}


@pytest.fixture
def repair(home, hass_client):
    """Return what opens an entry in Repairs and takes steps: a menu's option, or a form's input."""

    async def repair(issue_id, *steps):
        client = await hass_client()
        start = {"handler": "brain", "issue_id": issue_id}
        result = await (await client.post("/api/repairs/issues/fix", json=start)).json()
        for step in steps:
            body = {"next_step_id": step} if isinstance(step, str) else step
            reply = await client.post(f"/api/repairs/issues/fix/{result['flow_id']}", json=body)
            result = await reply.json()
        await home.settle()
        return result

    return repair
