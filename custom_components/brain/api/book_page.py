"""Serves the house book to whoever has its token."""

from http import HTTPStatus

from aiohttp import web
from homeassistant.components.http import KEY_HASS, HomeAssistantView

from ..base.const import DOMAIN
from ..base.errors import InvalidRequestError
from ..base.texts import Texts
from ..features.upkeep.book.page import HEADERS, page_of
from ..runtime import async_get_runtime

# Under /api, Home Assistant's service worker neither answers in its place nor keeps a copy.
BOOK_URL = f"/api/{DOMAIN}/book/{{token}}"


class BookPage(HomeAssistantView):
    """A wrong token, a revoked one and a brAIn that is not running all look the same."""

    url = BOOK_URL
    name = f"api:{DOMAIN}:book"
    requires_auth = False

    async def get(self, request: web.Request, token: str) -> web.Response:
        """Return the page."""
        hass = request.app[KEY_HASS]
        try:
            book = async_get_runtime(hass).upkeep.book.published_under(token)
        except InvalidRequestError:
            book = None
        if book is None:
            return web.Response(status=HTTPStatus.NOT_FOUND, headers=HEADERS)
        texts = Texts(hass)
        await texts.async_load(book.language)
        return web.Response(text=page_of(book, texts), content_type="text/html", headers=HEADERS)
