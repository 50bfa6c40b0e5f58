"""Short visits to a shim, for setting brAIn up and for removing it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
import logging

from homeassistant.core import HomeAssistant

from ..base.run import RunError
from .connection import Connection, ShimAddress

_LOGGER = logging.getLogger(__name__)


@asynccontextmanager
async def _visit(hass: HomeAssistant, address: ShimAddress) -> AsyncIterator[Connection]:
    connection = await Connection.async_open(hass, address)
    serving = hass.async_create_background_task(connection.async_serve(), "brain shim visit")
    try:
        yield connection
    finally:
        serving.cancel()
        await asyncio.wait([serving])


async def async_pair(hass: HomeAssistant, address: ShimAddress, api_key: str | None) -> None:
    """See that the shim accepts us, and hand it the API key. We keep no copy."""
    async with _visit(hass, address) as connection:
        if api_key:
            await connection.async_request("key.set", key=api_key)


async def async_unpair(hass: HomeAssistant, address: ShimAddress) -> None:
    """Have the shim forget the API key, if it can be reached."""
    try:
        async with _visit(hass, address) as connection:
            await connection.async_request("key.set", key=None)
    except RunError as error:
        _LOGGER.warning("The shim at %s may still hold the API key (%s)", address.url, error.code)
