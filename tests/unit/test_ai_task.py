"""The AI Task entity, through the real shim and CLI to a scripted API."""

import asyncio
import base64
import io

from homeassistant.components import ai_task
from homeassistant.components.conversation.chat_log import DATA_CHAT_LOGS
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import llm
from PIL import Image
import pytest

from custom_components.brain.base import limits
from custom_components.brain.base.caller import Face, Reach
from tests.support.scripted_api import say, structured

from .watching import context_of_a_run, watch_specs

ENTITY = "ai_task.brain_system_ai_task"
TASK = {"entity_id": ENTITY, "task_name": "freezer", "instructions": "Is it warm?"}
PDF = b"%PDF-1.4\n"
LIMIT = limits.ATTACHED_BYTES


@pytest.fixture
def generate(home):
    home.hass.config.media_dirs = {"local": str(home.root / "media")}

    async def generate(*files, **data):
        for number, content in enumerate(files):
            home.write(f"media/{number}.png", content)
            media = f"media-source://media_source/local/{number}.png"
            data.setdefault("attachments", []).append(
                {"media_content_id": media, "media_content_type": "image/png"}
            )
        return await home.call("ai_task.generate_data", response=True, **TASK | data)

    return generate


async def test_text_is_returned_and_logged(home, paired, api, generate):
    await home.start(data=paired)
    api.script = lambda _: say("It is cold.")

    result = await generate()

    assert result["data"] == "It is cold."
    log = home.hass.data[DATA_CHAT_LOGS][result["conversation_id"]]
    assert [(one.role, one.content) for one in log.content[1:]] == [
        ("user", "Is it warm?"),
        ("assistant", "It is cold."),
    ]


async def test_a_structure_is_asked_for_and_checked(home, paired, api, generate):
    await home.start(data=paired)
    structure = {
        "warmer": {"required": True, "description": "Than usual", "selector": {"boolean": None}},
        "sensor": {"selector": {"entity": {"domain": "sensor"}}},
        "format": {"selector": {"select": {"options": ["a", "b"], "multiple": True}}},
        "since": {"selector": {"time": None}},
        "rule": {"selector": {"template": None}},
        "lasted": {"selector": {"duration": None}},
    }
    data = {"warmer": True, "sensor": "sensor.freezer", "since": "07:30", "rule": "{{ 1 }}"}
    data |= {"format": ["a"], "lasted": {"hours": 2}}

    api.script = lambda _: structured(data)
    assert (await generate(structure=structure))["data"] == data
    assert "Than usual" in api.requests[0].text

    api.script = lambda _: structured(data | {"sensor": "light.freezer"})
    with pytest.raises(HomeAssistantError, match=r"light\.freezer.*\[schema\]"):
        await generate(structure=structure)


async def test_images_and_pdfs_are_read_up_to_the_limit(home, paired, api, generate):
    await home.start(data=paired)
    Image.new("RGB", (8, 8), "red").save(picture := io.BytesIO(), "JPEG")
    document = PDF.ljust(LIMIT - len(picture.getvalue()))

    await generate(picture.getvalue(), document)

    (image,), (pdf,) = (api.requests[0].blocks(kind) for kind in ("image", "document"))
    assert image["source"]["media_type"] == "image/jpeg"
    assert base64.b64decode(pdf["source"]["data"]) == document


@pytest.mark.parametrize(
    ("files", "data", "key"),
    [
        ([b"wifi: correct-horse"], {}, "attachment_type"),
        ([b""], {}, "attachment_type"),
        ([PDF.ljust(LIMIT), PDF], {}, "attachments_too_large"),
        ([PDF] * (limits.ATTACHMENTS + 1), {}, "attachments_too_large"),
        ([], {"instructions": " "}, "prompt_length"),
    ],
)
async def test_what_cannot_be_sent_is_refused(home, generate, files, data, key):
    await home.start()

    with pytest.raises(ServiceValidationError) as raised:
        await generate(*files, **data)

    assert raised.value.translation_key == key


async def test_tools_from_elsewhere_are_refused(home):
    await home.start()
    assist = next(api for api in llm.async_get_apis(home.hass) if api.id == "assist")

    with pytest.raises(ServiceValidationError, match="tools of its own"):
        await ai_task.async_generate_data(home.hass, **TASK, llm_api=assist)


async def test_each_call_has_its_own_callers_reach(home, generate, hass_admin_user):
    await home.start()
    specs = watch_specs(home)
    guest = await home.hass.auth.async_create_user("Guest", group_ids=["system-users"])

    calls = (generate(user=user, instructions=user.name) for user in (guest, hass_admin_user))
    await asyncio.gather(*calls, return_exceptions=True)

    assert {spec.prompt: (spec.caller.reach, spec.caller.user_id) for spec in specs} == {
        guest.name: (Reach.USER, guest.id),
        hass_admin_user.name: (Reach.HOUSE, hass_admin_user.id),
    }
    assert {(spec.caller.face, spec.caller.read_only) for spec in specs} == {(Face.AI_TASK, True)}

    context = context_of_a_run(home.hass, specs[0])
    with pytest.raises(Unauthorized):
        await ai_task.async_generate_data(home.hass, **TASK, context=context)
    with pytest.raises(HomeAssistantError, match=r"\[no_shim\]"):
        await ai_task.async_generate_data(home.hass, **TASK)


async def test_it_is_off_with_the_automation_setting(home, generate):
    await home.start(options={"enable_automation_integration": False})

    with pytest.raises(HomeAssistantError, match=r"\[paused\]"):
        await generate()
