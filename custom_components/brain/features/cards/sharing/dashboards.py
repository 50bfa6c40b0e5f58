"""Puts a card on a dashboard, and tells whether it is on one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.components.lovelace.dashboard import LovelaceConfig
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ....base.errors import InvalidRequestError
from ....base.texts import Message, Texts
from ....changes.changes import Changes, Plan, Response
from ....changes.execution import async_digest
from ....changes.tables.dashboards import DASHBOARD_CONFIGS, async_dashboard
from ....house.references.live_sources import DEFAULT_DASHBOARD
from ...tasks.shapes import Json
from ..model import Card

CARD_TYPE = "custom:brain-insight-card"


@dataclass(frozen=True, slots=True)
class Place:
    """A view to which a card can be added."""

    url_path: str
    view: int
    dashboard_title: str | None
    view_title: str | None


def card_config(card: Card) -> Json:
    """Return the dashboard card that shows it."""
    return {"type": CARD_TYPE, "card": card.id}


async def async_places(hass: HomeAssistant) -> list[Place]:
    """Return each view that takes a card, of the dashboards that are kept in storage."""
    places = []
    for url_path, board in _dashboards(hass):
        stored = await DASHBOARD_CONFIGS.async_read(hass, url_path)
        title = (board.config or {}).get("title")
        for index, view in enumerate(_views(stored["config"]) if stored else ()):
            if _takes_a_card(view):
                places.append(Place(url_path, index, title, view.get("title") or view.get("path")))
    return places


async def async_place(
    hass: HomeAssistant,
    changes: Changes,
    texts: Texts,
    card: Card,
    where: tuple[str, int],
    context: Context,
    digest: str | None,
) -> Response:
    """Preview the card at the end of a view. Given the preview's `digest`, add it."""
    url_path, index = where

    async def plan() -> Plan:
        stored = await DASHBOARD_CONFIGS.async_read(hass, url_path)
        views = list(_views(stored["config"])) if stored else []
        if not stored or index >= len(views) or not _takes_a_card(views[index]):
            raise InvalidRequestError("card_no_such_view")
        views[index] = _with_card(views[index], card_config(card))
        config = stored["config"] | {"views": views}
        steps = await DASHBOARD_CONFIGS.async_updating(hass, url_path, config=config)
        if digest not in (None, now := await async_digest(hass, steps)):
            raise InvalidRequestError("proposal_outdated")
        return Plan(steps, preview={"digest": now})

    title = Message("card_placed", {"card": card.title})
    return await changes.async_make(
        texts.say(title), plan, context, dry_run=digest is None, wording=title
    )


async def async_is_for_everyone(hass: HomeAssistant, card_id: str) -> bool:
    """Tell whether a card is on a dashboard that is not for administrators alone."""
    for _, board in _dashboards(hass):
        if not (board.config or {}).get("require_admin"):
            with suppress(HomeAssistantError):
                config = await board.async_load(False)
                if await hass.async_add_executor_job(_holds, config, card_id):
                    return True
    return False


def _dashboards(hass: HomeAssistant) -> Iterator[tuple[str, LovelaceConfig]]:
    data = hass.data.get(LOVELACE_DATA)
    for url_path, board in list(data.dashboards.items()) if data else ():
        if async_dashboard(hass, url_path or DEFAULT_DASHBOARD) is board:
            yield url_path or DEFAULT_DASHBOARD, board


def _views(config: Json) -> list[Any]:
    views = config.get("views")
    return views if isinstance(views, list) and "strategy" not in config else []


def _key_of(view: Json) -> str:
    return "sections" if view.get("type") == "sections" or view.get("sections") else "cards"


def _takes_a_card(view: object) -> bool:
    if not isinstance(view, dict) or "strategy" in view:
        return False
    present = view.get(_key_of(view)) or []
    # A panel shows its first card and no other.
    is_panel = view.get("type") == "panel" or view.get("panel")
    return isinstance(present, list) and not (is_panel and present)


def _with_card(view: Json, card: Json) -> Json:
    key = _key_of(view)
    added = {"type": "grid", "cards": [card]} if key == "sections" else card
    return view | {key: [*(view.get(key) or []), added]}


def _holds(node: object, card_id: str) -> bool:
    if isinstance(node, dict):
        if node.get("type") == CARD_TYPE and node.get("card") == card_id:
            return True
        node = list(node.values())
    return isinstance(node, list) and any(_holds(one, card_id) for one in node)
