"""Data of a given size, and the key of a refusal."""

from contextlib import contextmanager

from homeassistant.exceptions import HomeAssistantError
import pytest


def nested(levels, key="a"):
    value = {}
    for _ in range(levels - 1):
        value = {key: value}
    return value


@contextmanager
def refused(key, limit=""):
    with pytest.raises(HomeAssistantError) as caught:
        yield
    assert caught.value.translation_key == key
    assert caught.value.translation_placeholders.get("limit", "") == str(limit)
