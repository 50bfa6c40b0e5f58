"""What is said to the CLI."""

from collections.abc import AsyncIterator, Sequence

from .protocol import PDF_TYPE, Attachment, JsonObject


async def user_message(
    text: str, attachments: Sequence[Attachment] = ()
) -> AsyncIterator[JsonObject]:
    """Yield one message, in the form in which the SDK takes more than text."""
    blocks = [*map(_block, attachments), {"type": "text", "text": text}]
    message = {"role": "user", "content": blocks if attachments else text}
    yield {"type": "user", "message": message, "parent_tool_use_id": None}


def _block(attachment: Attachment) -> JsonObject:
    source = {"type": "base64", "media_type": attachment.media_type, "data": attachment.data}
    return {"type": "document" if attachment.media_type == PDF_TYPE else "image", "source": source}
