"""How each room cools."""

from typing import override

from homeassistant.helpers import area_registry as ar

from ...base.texts import Message
from ...house.measurements.kinds.rooms import Rooms
from ...house.measurements.thermal.model import Room
from .view import Detail, Line, Plot, View


class RoomView(View[Room]):
    """A typical night against the model."""

    kind = Rooms

    @override
    def name(self, subject: str) -> str:
        area = ar.async_get(self.hass).async_get_area(subject)
        return area.name if area else subject

    @override
    def entity_id(self, subject: str, item: Room) -> str | None:
        return item.sensor

    @override
    def summary(self, item: Room) -> str:
        figures = {"rate": self.amount(item.loss_rate, item.unit), "hours": _hours(item)}
        return self.say(Message("known_room", figures))

    @override
    async def async_detail(self, subject: str, item: Room) -> Detail:
        sensors = {
            "inside": super().name(item.sensor),
            "outside": super().name(item.outdoor_sensor),
        }
        lines = [Message("known_room_constant", {"hours": _hours(item)})]
        if item.gain:
            lines.append(Message("known_room_gain", {"gain": self.amount(item.gain, item.unit)}))
        lines.append(Message("known_room_basis", {"nights": item.nights, **sensors}))
        outdoors = sum(one.outdoors for one in item.curve) / len(item.curve)
        title = Message("known_night", {"outdoors": self.amount(outdoors, item.unit)})
        plot = Plot(
            title=self.say(title),
            unit=item.unit,
            lines=[
                Line(self.say(Message("known_measured")), [(p.at, p.measured) for p in item.curve]),
                Line(
                    self.say(Message("known_model")), [(p.at, p.modelled) for p in item.curve], True
                ),
            ],
        )
        return Detail(lines=[self.say(line) for line in lines], plot=plot)


def _hours(room: Room) -> str:
    return str(round(room.time_constant))
