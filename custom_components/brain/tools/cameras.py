"""The tool that looks through a camera."""

from io import BytesIO

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.importlib import async_import_module
from PIL import Image, ImageOps
import voluptuous as vol

from ..base.caller import Reach
from ..base.settings import CAMERAS
from ..base.tool import Attachment, Effect, ToolError
from .reading import ENTITY, async_visible_state, has_entity, whole_number
from .registry import Arguments, ToolContext, tool

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP")


def _scaled(content: bytes, longest: int) -> Attachment:
    """Encode it anew even if it is small enough, which leaves its GPS tags behind."""
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as image:
            image.thumbnail((longest, longest))
            upright = ImageOps.exif_transpose(image).convert("RGB")
    except OSError, ValueError, Image.DecompressionBombError:
        raise ToolError("The camera sent nothing that can be read as a photo. Say so.") from None
    upright.info.clear()
    upright.save(encoded := BytesIO(), "JPEG", quality=80)
    return Attachment("image/jpeg", encoded.getvalue())


async def _async_look(hass: HomeAssistant, entity_id: str, longest: int) -> Attachment:
    # Its libraries are only sure to be installed in a house that has a camera.
    camera = await async_import_module(hass, "homeassistant.components.camera")
    image = await camera.async_get_image(hass, entity_id)
    return await hass.async_add_executor_job(_scaled, image.content, longest)


@tool(
    "Look through a camera: a snapshot image of now.",
    Effect.READ,
    Reach.VOICE,
    {**ENTITY, vol.Optional("max_dim", default=1024): whole_number(64, 1568)},
    offered_if=has_entity(Platform.CAMERA),
)
async def get_camera_snapshot(context: ToolContext, arguments: Arguments) -> object:
    """With nobody present, look only through the ticked cameras, and only so often."""
    if not context.caller.cameras:
        raise ToolError("This run may not look through cameras. Go on without.")
    entity_id = async_visible_state(context, arguments["entity_id"], Platform.CAMERA).entity_id
    if context.caller.attended:
        return await _async_look(context.hass, entity_id, arguments["max_dim"])
    if entity_id not in context.settings[CAMERAS]:
        raise ToolError(
            "An unattended run may look only through the cameras that are ticked in brAIn's "
            "settings, and this one is not. Say so."
        )
    async with context.looks.async_spend():
        return await _async_look(context.hass, entity_id, arguments["max_dim"])
