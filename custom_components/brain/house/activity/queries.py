"""Reads rows with their contexts through the recorder's own models. All of it blocks."""

from collections.abc import Collection
from typing import Any

from homeassistant.components.recorder.db_schema import (
    EventData,
    Events,
    EventTypes,
    StateAttributes,
    States,
    StatesMeta,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import session_scope
from sqlalchemy import Select, func, null, or_, select
from sqlalchemy.orm import aliased


def recorded_between(hass: HomeAssistant, start: float, end: float) -> tuple[float, float] | None:
    """Return the times of the first and the last state of a period."""
    at = States.last_updated_ts
    with session_scope(hass=hass, read_only=True) as session:
        first = session.scalar(select(func.min(at)).where(at >= start, at < end))
        last = session.scalar(select(func.max(at)).where(at >= start, at < end))
    return (first, last) if first and last else None


def recorded_states(
    hass: HomeAssistant, ids: Collection[str], start: float, end: float, most: int, *, whole: bool
) -> list[Any]:
    """Return each entity's last row before a period, and the period's newest changes.

    A row is the time, the context's three ids, the entity, the state, the attributes if `whole`,
    and when the state last changed if that was earlier. History leaves contexts out; the logbook
    drops attributes and a context's script.
    """
    at, older = States.last_updated_ts, aliased(States)
    context = (States.context_id_bin, States.context_parent_id_bin, States.context_user_id_bin)
    text = select(StateAttributes.shared_attrs).filter_by(attributes_id=States.attributes_id)
    attributes = text.scalar_subquery() if whole else null()
    told = (StatesMeta.entity_id, States.state, attributes, States.last_changed_ts)
    rows: Select[Any] = select(at, *context, *told)
    rows = rows.select_from(StatesMeta).where(StatesMeta.entity_id.in_(ids))
    last = select(older.state_id).where(older.metadata_id == StatesMeta.metadata_id)
    last = last.where(older.last_updated_ts < start).order_by(older.last_updated_ts.desc())
    before = rows.join(States, States.state_id == last.limit(1).scalar_subquery())
    during = rows.join(States, States.metadata_id == StatesMeta.metadata_id)
    if not whole:
        during = during.where(or_(States.last_changed_ts.is_(None), States.last_changed_ts == at))
    during = during.where(at >= start, at < end).order_by(at.desc(), States.state_id.desc())
    with session_scope(hass=hass, read_only=True) as session:
        return [*session.execute(before), *session.execute(during.limit(most)).all()[::-1]]


def recorded_events(
    hass: HomeAssistant,
    types: Collection[str],
    start: float,
    end: float,
    most: int,
    *,
    mentioning: str = "",
) -> list[Any]:
    """Return the newest events as the time, the context's three ids, type and data."""
    at = Events.time_fired_ts
    context = (Events.context_id_bin, Events.context_parent_id_bin, Events.context_user_id_bin)
    rows = select(at, *context, EventTypes.event_type, EventData.shared_data).select_from(Events)
    rows = rows.join(EventTypes).outerjoin(EventData).where(EventTypes.event_type.in_(types))
    if mentioning:
        rows = rows.where(EventData.shared_data.contains(mentioning, autoescape=True))
    rows = rows.where(at >= start, at < end).order_by(at.desc(), Events.event_id.desc())
    with session_scope(hass=hass, read_only=True) as session:
        return list(session.execute(rows.limit(most)))[::-1]
