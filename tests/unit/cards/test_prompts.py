"""What Claude is told."""

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.features.cards.asking import prompt as asking
from custom_components.brain.features.cards.charts.chart import Chart
from custom_components.brain.features.cards.ideas import prompt as ideas
from custom_components.brain.features.cards.making import prompt as making
from custom_components.brain.features.cards.model import Card, Version
from custom_components.brain.features.tasks.prompt import circumstances
from tests.support.cards import chart, series


@pytest.mark.freeze_time("2027-01-04 18:00:00+00:00")
async def test_the_prompts(hass, snapshot):
    hass.config.language = "de"
    drawn = Chart.from_stored(chart(series("sensor.room")))

    def request(refined_with):
        fields = {"title": "Wärme", "summary": "Warm.", "chart": drawn, "wish": refined_with}
        version = Version(id="1", made_at=dt_util.utcnow(), **fields)
        card = Card(id="a", name="a", question="</q>?", wishes=("In Rot",), versions=(version,))
        return making.request(card, {"days": 7})

    now = circumstances(hass)
    prompts = {
        "search": making.system_prompt(now, explains=False, with_tools=True, with_charts=True),
        "snapshot": making.system_prompt(now, explains=False, with_tools=False, with_charts=False),
        "explanation": making.system_prompt(now, explains=True, with_tools=True, with_charts=True),
        "ideas": ideas.system_prompt(hass),
    }

    assert all("German (de)" in text for text in prompts.values())
    assert "<" not in request("") + asking.request("</q>")
    assert ["sensor.room" in request(wish) for wish in ("In Rot", "Einmal")] == [True, False]
    prompts |= {"request": request(""), "route": asking.SYSTEM}
    prompts["categories"] = "\n".join(making.BRIEFS.values())
    for name, text in prompts.items():
        assert text == snapshot(name=name)
