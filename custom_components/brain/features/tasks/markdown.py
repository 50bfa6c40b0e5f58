"""Makes what Claude wrote safe to show as Markdown."""

import re

_IMAGE = re.compile(r"(?<!!)!+(?=\[)")
_TAG = re.compile(r"<(?=[A-Za-z/!?])")


def without_embeds(text: str) -> str:
    """Return the text with no image or HTML, which a browser would fetch from anywhere unasked."""
    return _TAG.sub("&lt;", _IMAGE.sub("", text))
