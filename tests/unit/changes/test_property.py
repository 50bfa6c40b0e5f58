"""Any sequence of changes, undone, gives the house back."""

from contextlib import suppress

from homeassistant.exceptions import ServiceValidationError
from hypothesis import given, seed, settings, strategies as st
import yaml

from custom_components.brain.changes.splice.document import Document, Shape

from .state import everything, furnish

IDS = st.sampled_from(["one", "two", "three", "7", "yes"])
LIGHTS = st.sampled_from([f"light.{name}" for name in "abcyz"])
PLACES = st.sampled_from(["hall", "loft"])
# Braces would make templates, which Home Assistant may rightly refuse.
TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="{"), max_size=12)
AWKWARD = TEXT | st.text(" \n#:-'\"|&*a", max_size=8)


def config(key, text, light):
    step = {"event": "e", "event_data": {"entity_id": light, "text": text}}
    return {"id": key, "triggers": [{"trigger": "event", "event_type": "e"}], "actions": [step]}


def call(action, **fields):
    return st.tuples(st.just(f"brain.{action}"), st.fixed_dictionaries(fields))


CALLS = st.one_of(
    call("save_automation", config=st.builds(config, IDS, AWKWARD, LIGHTS)),
    call("remove_automation", id=IDS),
    call(
        "change_entity_id", entity_id=LIGHTS, new_entity_id=LIGHTS, update_references=st.booleans()
    ),
    call("replace_entity", entity_id=LIGHTS, new_entity_id=LIGHTS),
    *(call(f"create_{kind}", name=PLACES) for kind in ("area", "floor", "label")),
    *(call(f"delete_{kind}", **{f"{kind}_id": PLACES}) for kind in ("area", "floor", "label")),
    call("add_entity_to_area", area_id=PLACES, entity_id=LIGHTS),
    call("add_area_to_floor", area_id=PLACES, floor_id=PLACES),
    call("add_label", label_id=PLACES, entity_id=LIGHTS),
    call("rename_entity", entity_id=LIGHTS, name=PLACES),
    call("hide_entity", entity_id=LIGHTS),
)


def sequences():
    """Draw them all first: Hypothesis reseeds the generator that gives registry entries ids."""
    drawn = []

    @seed(1)
    @settings(max_examples=40, deadline=None, database=None)
    @given(st.lists(CALLS, min_size=8, max_size=25))
    def draw(calls):
        drawn.append(calls)

    draw()
    return drawn


async def test_any_sequence_of_changes_is_undone(home):
    await furnish(home)
    original, made = await everything(home), set()
    for calls in sequences():
        changes = []
        for action, data in calls:
            with suppress(ServiceValidationError):
                changes.append(await home.call(action, response=True, **data))
                made.add(action)
        for change in reversed(changes):
            if "change_id" in change:
                await home.call("brain.undo", change_id=change["change_id"])

        assert await everything(home) == original, calls
    assert len(made) >= 13


@seed(1)
@settings(max_examples=500, deadline=None, database=None)
@given(
    edits=st.lists(st.tuples(IDS, st.none() | AWKWARD), min_size=1, max_size=6),
    comment=st.sampled_from(["", "# c\n", "\n  # c\n\n"]),
    line_end=st.sampled_from(["\n", "\r\n"]),
)
def test_a_spliced_file_means_what_was_put_in(edits, comment, line_end):
    text = f"{comment}- id: one\n  text: a\n{comment}- id: two\n  text: b\n{comment}"
    text, model = text.replace("\n", line_end), {"one": "a", "two": "b"}
    for key, value in edits:
        document = Document("f", (), Shape.LIST, text)
        if value is not None:
            text = document.with_entry(key, document.spelt(key, {"id": key, "text": value}))
            model[key] = value
        elif model.pop(key, None) is not None:
            text = document.with_entry(key, None)

        assert (yaml.safe_load(text) or []) == [{"id": k, "text": v} for k, v in model.items()]
        assert text.count("# c") == 3 * comment.count("# c")
