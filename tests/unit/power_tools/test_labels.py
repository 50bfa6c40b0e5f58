"""The tools for labels."""

from homeassistant.components.config.label_registry import SUPPORTED_LABEL_THEME_COLORS
import pytest
import voluptuous as vol

from custom_components.brain.power_tools.labels import THEME_COLORS

from .flat import flat_fixture  # noqa: F401 - a fixture

TARGETS = {
    "entity_id": "binary_sensor.smoke",
    "device_id": ["plug", "socket"],
    "area_id": "kitchen",
}


def carried(flat):
    smoke, kitchen = flat.entity("binary_sensor.smoke"), flat.area("kitchen")
    return [e.labels for e in (smoke, flat.device("plug"), flat.device("socket"), kitchen)]


def test_the_colors_are_home_assistants():
    assert set(THEME_COLORS) == SUPPORTED_LABEL_THEME_COLORS


@pytest.mark.parametrize("color", ["deep-purple", "#ff8800"])
async def test_create_label(flat, color):
    use = await flat.use(
        "create_label", name="Away", color=color, icon="mdi:car", description="Out"
    )

    label = flat.labels.async_get_label("away")
    assert use.answer == {"label_id": "away"}
    assert (label.color, label.icon, label.description) == (color, "mdi:car", "Out")
    await use.undo()


@pytest.mark.parametrize(
    ("tool", "data", "expected"),
    [
        ("rename_label", {"name": "Alarm"}, ("Alarm", "red", "mdi:alert", "Vital")),
        ("update_label", {"color": "blue"}, ("Safety", "blue", "mdi:alert", "Vital")),
        (
            "update_label",
            {"color": None, "icon": None, "description": None},
            ("Safety", None, None, None),
        ),
    ],
)
async def test_editing_a_label(flat, tool, data, expected):
    use = await flat.use(tool, label_id="safety", **data)

    label = flat.labels.async_get_label("safety")
    assert (label.name, label.color, label.icon, label.description) == expected
    await use.undo()


async def test_delete_label(flat):
    use = await flat.use("delete_label", label_id="safety")

    counts = {"entities_labeled": 1, "devices_labeled": 2, "areas_labeled": 1}
    assert use.answer == {"label_id": "safety", "name": "Safety", **counts}
    assert flat.labels.async_get_label("safety") is None
    assert carried(flat) == [set()] * 4
    await use.undo()


@pytest.mark.parametrize(
    ("tool", "expected"), [("add_label", {"safety", "spare"}), ("remove_label", set())]
)
async def test_labelling(flat, tool, expected):
    use = await flat.use(tool, label_id=["safety", "spare"], **TARGETS)

    assert carried(flat) == [expected] * 4
    await use.undo()


async def test_refusals(flat):
    await flat.refuses("name_taken", "create_label", name="safety")
    await flat.refuses("name_taken", "rename_label", label_id="spare", name="Safety")
    await flat.refuses("nothing_to_update", "update_label", label_id="spare")
    await flat.refuses("unknown_label", "rename_label", label_id="nope", name="Other")
    await flat.refuses("unknown_label", "update_label", label_id="nope", color="red")
    await flat.refuses("unknown_label", "delete_label", label_id="nope")
    with pytest.raises(vol.Invalid):
        await flat.call("create_label", name="Odd", color="mauve")


@pytest.mark.parametrize("tool", ["add_label", "remove_label"])
async def test_refusals_to_label(flat, tool):
    good = {"label_id": ["safety", "spare"], **TARGETS}

    await flat.refuses("label_needs_target", tool, label_id="safety", entity_id=[])
    await flat.refuses("unknown_label", tool, **good | {"label_id": ["safety", "spare", "nope"]})
    await flat.refuses("unknown_entity", tool, **good | {"entity_id": "sensor.nope"})
    await flat.refuses("unknown_device", tool, **good | {"device_id": "nope"})
    await flat.refuses("unknown_area", tool, **good | {"area_id": "nope"})


async def test_undo_keeps_a_label_that_a_person_added_since(flat):
    response = await flat.call("delete_label", label_id="safety")
    flat.entities.async_update_entity("binary_sensor.smoke", labels={"spare"})

    await flat.undo(response)

    assert flat.entity("binary_sensor.smoke").labels == {"safety", "spare"}


async def test_a_label_that_a_person_has_since_used_is_not_taken_back(flat):
    response = await flat.call("create_label", name="Away")
    flat.devices.async_update_child_device(flat.ids["socket"], labels={"away"})

    await flat.refuses_undo(response)
